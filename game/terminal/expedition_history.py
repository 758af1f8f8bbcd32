"""Past expeditions and the compendium, in the terminal."""

from functools import partial

from game.content import Content
from game.modes.expedition import cards, compendium, post_mortem, words
from game.modes.expedition.cards import name_in
from game.modes.expedition.outpost import Outpost
from game.storage import replays
from game.storage.expedition import Visit
from game.storage.files import StorageError
from game.storage.history import PastRun
from game.terminal.coach import tell_post_mortem
from game.terminal.expedition_finds import card_text
from game.terminal.prompts import MenuLine, browse, choose_or_back
from game.terminal.telling import tell_end, tell_record
from game.text.lines import listed
from game.text.translate import _, ngettext


def confirms_abandoning() -> bool:
    question = _("The expedition ends here, and goes into the history as lost.")
    return bool(choose_or_back(question, [(_("Abandon the expedition"), True)]))


def tell_result(content: Content, past: PastRun) -> None:
    tables = content.tables
    for _icon, label, value in words.result_figures(past):
        print(f"{label}: {value}")
    for hero in past.heroes:
        skills = [name_in(tables.moves, key) + "+" * (key in hero.improved) for key in hero.skills or ()]
        gear = [name_in(tables.gear, key) for key in hero.loadout.gear]
        told = "; ".join(", ".join(names) for names in (skills, gear) if names)
        print(f"{name_in(tables.fighters, hero.loadout.hero)}: {told}.")
    if past.relics:
        print(f"{_('Relics')}: {listed(name_in(tables.traits, key) for key in past.relics)}.")
    for way in past.mastered:
        print(_("{way}: mastered", way=name_in(tables.ways, way)))
    print(words.line_to_share(content, past))


def read_history(outpost: Outpost) -> PastRun | None:
    """A run to play again, if one is chosen."""
    content = outpost.content
    lines = [(_run_label(content, past), past) for past in reversed(outpost.history.value.runs)]
    if not lines:
        print(_("No expedition has ended yet."))
        return None
    for _icon, label, value in words.record_figures(outpost.history.value):
        print(f"{label}: {value}")
    while past := choose_or_back(_("Which one?"), lines):
        tell_result(content, past)
        if len(tries := outpost.runs_of(past.code)) > 1:
            print(_("Every try at this run, the best first:"))
            print(*(f"  {_run_label(content, each)}" for each in tries), sep="\n")
        choices = [(_("Route and replays"), "route"), (_("Play the same run again"), "again")]
        if not post_mortem.obstacle(outpost.history, past):
            choices.append((_("What cost the run"), "review"))
        while choice := choose_or_back(_("What do you do?"), choices):
            if choice == "again":
                return past
            if choice == "review":
                tell_post_mortem(content, outpost.history, past, outpost.player.data_dir)
            else:
                _read_route(outpost, past)
    return None


def read_compendium(outpost: Outpost) -> None:
    def tell(page: compendium.Page) -> None:
        for entry in page.entries:
            if entry.found or page.id == "ways":  # a way has to be known to be aimed for
                wins = ngettext("{n} run won", "{n} runs won", entry.wins) if entry.wins else ""
                print(card_text(entry.card, wins), entry.card.flavour)
        if left := len(page.entries) - page.found:
            print(_("Still to be found: {n}.", n=left))

    lines: list[MenuLine] = [
        (f"{page.title}: {_('{n} of {most}', n=page.found, most=len(page.entries))}", partial(tell, page))
        for page in compendium.pages(outpost.content, outpost.history.value)
    ]
    browse(_("Compendium"), lines)


def _run_label(content: Content, past: PastRun) -> str:
    day = _("Daily Expedition {day}", day=past.daily.isoformat()) if past.daily else past.day.isoformat()
    return f"{day}. {words.standing_text(content, past)}. {words.plan_text(content, past.plan)}."


def _read_route(outpost: Outpost, past: PastRun) -> None:
    content = outpost.content

    def label(visit: Visit) -> str:
        place = f"{name_in(content.tables.regions, visit.region)}, {words.stop_title(content, visit.node)}"
        taken = listed(cards.find_name(content, find) for find in visit.finds)
        return ". ".join(filter(None, (place, _("{n}% HP", n=visit.health), taken))) + "."

    def replay(number: int) -> None:
        path = outpost.history.replay_path(past.id, number)
        if not path.is_file():
            print(_("No replay is kept of that stop."))
            return
        try:
            record = replays.load(path)
        except StorageError as error:
            outpost.player.warn(error)
        else:
            tell_record(record)
            tell_end(record.last_state())

    lines: list[MenuLine] = [(label(visit), partial(replay, n)) for n, visit in enumerate(past.route)]
    browse(_("Type a battle's number to read its replay."), lines)
