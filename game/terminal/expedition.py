"""An expedition as a conversation. At every menu, 1 is the way forward."""

from collections.abc import Callable
from functools import partial

from game.modes.campaign.obstacles import obstacle_text
from game.modes.campaign.wardrobe import CampaignWardrobe
from game.modes.expedition import advice, camp, cards, events, finds, state, travel, words
from game.modes.expedition.session import ExpeditionSession
from game.modes.journey.words import speaker_name
from game.modes.player import Player
from game.storage.expedition import Node, Phase, Site
from game.terminal.battle import play_battle
from game.terminal.campaign import condition, open_pack, purse
from game.terminal.expedition_finds import (
    INDENT,
    card_text,
    described,
    merchant_lines,
    reward_lines,
    tell_build,
)
from game.terminal.expedition_history import confirms_abandoning, tell_result
from game.terminal.expedition_map import fork_label, read_map, tell_foes, tell_stop
from game.terminal.party import edit_party
from game.terminal.prompts import MenuLine, Word, choose, choose_or_back
from game.terminal.telling import tell_end
from game.text.translate import _, say


def tell_expedition(session: ExpeditionSession, player: Player) -> None:
    """Until it is won or lost. Raises `Left`."""
    try:
        _Guide(session, player).tell()
    finally:
        session.save()  # the time spent at the last menu counts too


class _Guide:
    def __init__(self, session: ExpeditionSession, player: Player) -> None:
        self._session, self._content, self._player = session, session.content, player
        self._region: int | None = None

    def tell(self) -> None:
        session = self._session
        steps: dict[Phase, Callable[[], object]] = {
            Phase.MAP: self._fork,
            Phase.BATTLE: self._battle,
            Phase.REWARD: lambda: self._ask(_("Pick a reward."), reward_lines(session)),
            Phase.LESSON: lambda: self._ask(_("Which skill is improved?"), self._lessons()),
            Phase.CAMP: self._camp,
            Phase.MERCHANT: self._merchant,
            Phase.EVENT: self._event,
            Phase.OUTCOME: self._outcome,
        }
        while session.phase in steps:
            known = finds.mastered(self._content, session.run)
            print()
            steps[session.phase]()
            for way in finds.mastered(self._content, session.run):
                if way not in known:
                    self._tell_mastery(way)
        self._end()

    def _ask(self, question: str, lines: list[MenuLine]) -> None:
        session = self._session
        shortcuts = [
            Word(("m", "map", "mapa"), _("m or map: the region's map."), self._map_in_passing),
            Word(
                ("b", "build", "g", "grupo"),
                _("b or build: the party's skills, relics and ways."),
                partial(tell_build, session),
            ),
        ]
        choose(question, [*lines, (_("Map, build, party and pack"), self._more)], shortcuts)()

    def _map_in_passing(self) -> None:
        read_map(self._session)
        print(_("Type a number from the last menu, or r to repeat it."))

    def _more(self) -> None:
        session = self._session
        lines: list[MenuLine] = [
            (_("Read the map"), partial(read_map, session)),
            (_("Skills, relics and ways"), partial(tell_build, session)),
            (_("Change roles or gear"), partial(edit_party, CampaignWardrobe(session))),
            (_("Pack"), partial(open_pack, session, described)),
            (_("Abandon the expedition"), self._abandon),
        ]
        if act := choose_or_back(_("What do you do?"), lines):
            act()

    def _abandon(self) -> None:
        if confirms_abandoning():
            self._session.do(travel.abandon)

    def _tell_party(self) -> None:
        print(*(condition(self._session.fighter(key)) for key in self._session.run.party), sep="\n")

    def _tell_mastery(self, way: str) -> None:
        content = self._content
        print(_("Masters {way}!", way=cards.name_in(content.tables.ways, way)))
        print(card_text(cards.relic_card(content, content.tables.ways[way].mastery)))

    def _fork(self) -> None:
        session, run = self._session, self._session.run
        if self._region != session.expedition.region:
            self._region, chart = session.expedition.region, state.chart(run)
            name = cards.name_in(self._content.tables.regions, chart.region)
            print(f"{name}.", say(state.region(self._content, run).about))
            print(_("At its end waits: {name}.", name=words.node_name(self._content, chart.nodes[-1])))
            print(_("Between battles you can type map or build."))
        self._tell_party()
        lines: list[MenuLine] = [(fork_label(session, n), partial(self._go, n)) for n in state.ahead(run)]
        self._ask(purse(session) + " " + _("Where to?"), lines)

    def _go(self, node: Node) -> None:
        session = self._session
        tell_stop(session, node)
        if choose_or_back(_("Ready?"), [(_("Fight") if node.band and not node.event else _("Go there"), 1)]):
            session.do(travel.go, node.id)
            if session.phase is Phase.BATTLE:
                session.fight(self._player.clock)

    def _battle(self) -> None:
        session = self._session
        if not (match := session.match):
            print(f"{words.stop_title(self._content, state.here(session.run))}.")
            tell_foes(session, state.here(session.run))
            self._tell_party()
            self._ask(_("Ready?"), [(_("Fight"), partial(session.fight, self._player.clock))])
            return
        play_battle(match, self._player.data_dir, on_change=lambda _match: session.save())
        spoils = words.spoils_notes(self._content, session.run) if match.state.won else []
        session.settle()
        tell_end(match.state)
        for note in spoils:
            print(note.text)

    def _merchant(self) -> None:
        session = self._session
        self._ask(f"{words.site_name(Site.MERCHANT)}. {purse(session)}", merchant_lines(session))

    def _camp(self) -> None:
        session, content, run = self._session, self._content, self._session.run

        def study() -> None:
            if improve := choose_or_back(_("Which skill is improved?"), self._lessons()):
                improve()

        self._tell_party()
        lines: list[MenuLine] = [
            (f"{_('Rest')}. {words.rest_text(content, run)}", partial(session.do, camp.rest))
        ]
        if camp.lessons(content, run):
            lines.append((f"{_('Study')}. {words.study_text(content, run)}", study))
        self._ask(_("How do you spend the night?"), lines)

    def _lessons(self) -> list[MenuLine]:
        session, lines = self._session, list[MenuLine]()
        for hero, skill in advice.worth_improving(self._content, session.run):
            now, then = (
                each._replace(lines=each.lines[:1]) for each in cards.lesson_cards(self._content, skill)
            )
            label = f"{say(session.fighter(hero).look.name)}: {now}{INDENT}"
            label += _("Becomes: {skill}", skill=then)
            lines.append((label, partial(session.do, camp.improve, hero, skill)))
        return lines

    def _event(self) -> None:
        session, content = self._session, self._content
        name = words.node_name(content, state.here(session.run))
        print(f"{name}.", say(events.current(content, session.run).about))
        possible, barred = list[MenuLine](), list[MenuLine]()
        for n, choice in enumerate(events.choices(content, session.run)):
            told = [
                f"{say(choice.entry.text)}. {words.cost_text(content, choice)}".strip(),
                *(f"{words.prospect_text(content, prospect)}." for prospect in choice.prospects),
                *map(card_text, words.choice_cards(content, choice)),
            ]
            if reason := session.refusal(events.choose, n):
                told[0] += " " + _("Unavailable: {reason}", reason=obstacle_text(reason))
                barred.append((INDENT.join(told), partial(print, obstacle_text(reason))))
            else:
                possible.append((INDENT.join(told), partial(session.do, events.choose, n)))
        self._ask(f"{purse(session)} {_('What do you do?')}", possible + barred)

    def _outcome(self) -> None:
        story, gains = words.outcome_text(self._content, self._session.run)
        print(f"{story} ({gains})".strip())
        self._session.do(events.go_on)

    def _end(self) -> None:
        session = self._session
        won, past = session.phase is Phase.WON, session.summary()
        print()
        for speech in self._content.expedition.ending if won else ():
            print(": ".join(filter(None, (speaker_name(self._content, speech), say(speech.text)))))
        tell_result(self._content, past)
        for note in words.unlock_notes(session):
            print(note.text)
        if not (won or words.was_abandoned(past)):
            print(_("In the history, the coach can tell you what cost the run."))
        print(_("Victory") if won else _("Defeat"))
