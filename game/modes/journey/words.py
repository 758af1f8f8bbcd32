"""The Journey in words, for the window and the terminal alike."""

from datetime import datetime

from game.content import Content
from game.content.fields import Entry
from game.content.roads import Speech, StopEntry, StopKind
from game.modes.campaign import party
from game.modes.journey import route, talents
from game.modes.journey.route import Stop
from game.modes.session import Note
from game.storage.run import Run, RunStage
from game.storage.saves import Save
from game.text.lines import listed
from game.text.terms import clock_text, stat_name
from game.text.translate import N_, _, pgettext, say

# Each with its name, what the party does there, and its icon.
_KINDS = {
    StopKind.AMBUSH: (N_("Ambush"), N_("Fight"), "warning"),
    StopKind.ENEMY: (N_("Enemies"), N_("Fight"), "monster"),
    StopKind.CHAMPION: (N_("Champion"), N_("Accept the duel"), "duel"),
    StopKind.PIT: (N_("Fighting pit"), N_("Enter the pit"), "arena"),
    StopKind.BOSS: (N_("Boss"), N_("Fight"), "boss"),
    StopKind.FORK: (N_("Fork"), N_("Read the signpost"), "fork"),
    StopKind.CHEST: (N_("Chest"), N_("Open the chest"), "chest"),
    StopKind.CAMP: (N_("Camp"), N_("Rest"), "camp"),
    StopKind.MERCHANT: (N_("Merchant"), N_("Trade"), "shop"),
    StopKind.COMPANION: (N_("Traveller"), N_("Talk"), "party"),
    StopKind.STORY: (N_("Landmark"), N_("Look closer"), "journey"),
}


def kind_name(kind: StopKind) -> str:
    return _(_KINDS[kind][0])


def kind_verb(kind: StopKind) -> str:
    return _(_KINDS[kind][1])


def kind_icon(kind: StopKind) -> str:
    return _KINDS[kind][2]


def stop_name(stop: Stop) -> str:
    return say(stop.entry.name) or kind_name(stop.entry.kind)


def chapter_title(stop: Stop) -> str:
    return _("Chapter {n}: {name}", n=stop.chapter_number, name=say(stop.chapter.name) or stop.place)


def speaker_name(content: Content, speech: Speech, stop: StopEntry | None = None) -> str:
    """Empty for the narrator."""
    if speech.who is None:
        return ""
    if speech.name:
        return say(speech.name)
    if stop and stop.host and speech.who in stop.figures:
        return say(stop.host)
    entry = content.tables.fighters.get(speech.who)
    return _name(entry, speech.who) if entry else kind_name(StopKind.MERCHANT)


def prize_text(content: Content, stop: StopEntry) -> str:
    """What a pit offers, to read before entering."""
    things = [say(content.gear[key].look.name) for key in stop.loot]
    things += [say(content.scrolls[key].look.name) for key in stop.scrolls]
    return _("Prize: {things}.", things=listed(things + ([gold_text(stop.gold)] if stop.gold else [])))


def gold_text(gold: int) -> str:
    return _("{n} gold", n=gold)


def rest_text() -> str:
    return _("Everyone is fully restored, and the pack is topped up.")


def talents_label(content: Content, run: Run) -> str:
    """What opens the heroes' builds is called after what can be done there."""
    if due := talents.pending(content, run):
        return _("Talents: {n} to pick", n=len(due))
    return _("Retrain talents") if talents.retrainable(content, run) else _("Talents")


def retraining_text(content: Content, run: Run) -> str:
    price = gold_text(talents.retraining_price(content, run))
    return _("At a camp or a merchant, a talent can be changed for {price}.", price=price)


def return_label(content: Content, run: Run) -> str:
    return _("Return to the last camp") if route.last_camp(content, run) else _("Return to the start")


def owed_text(content: Content, run: Run, hero_id: str) -> str:
    """Why a cure shows less than it gives; usually empty."""
    amounts = zip(("hp", "mp"), party.owed(content, run, hero_id), strict=True)
    if owed := [f"{amount} {stat_name(stat)}" for stat, amount in amounts if amount]:
        return _("Lost in other gear, and mended first: {amounts}.", amounts=listed(owed))
    return ""


def spoils_notes(content: Content, run: Run) -> list[Note]:
    """What the stop gave, most important first."""
    spoils, tables = run.spoils, content.tables
    notes = []
    if key := spoils.companion:
        notes.append(Note("party", _("{name} joins the party.", name=_name(tables.fighters[key], key))))
    if spoils.level:
        notes.append(Note("level", _("Everyone reaches level {n}.", n=spoils.level)))
    if key := spoils.role:
        role = content.roles[key].look
        notes.append(Note(role.art, _("New role: {name}.", name=say(role.name)), content.roles[key]))
    for key in spoils.gear:
        piece = tables.gear[key]
        text = _name(piece, key)
        if bearer := spoils.handed.get(key):
            text = _("{hero} takes up {name}.", hero=_name(tables.fighters[bearer], bearer), name=text)
        notes.append(Note(piece.icon or "chest", text, content.gear[key]))
    for key in spoils.scrolls:
        text = _("{name} goes to the grimoire.", name=_name(tables.scrolls[key], key))
        notes.append(Note("scroll", text, content.scrolls[key]))
    for key, count in spoils.items.items():
        item = content.items[key].look
        notes.append(Note(item.art, f"{say(item.name)} ×{count}", content.items[key]))
    if spoils.experience:
        notes.append(Note("star", _("{n} experience", n=spoils.experience)))
    if spoils.gold:
        notes.append(Note("gold", gold_text(spoils.gold)))
    if spoils.met:
        names = listed(_name(tables.fighters[key], key) for key in spoils.met)
        notes.append(Note("bestiary", _("Bestiary: {names}.", names=names)))
    return notes


def ending_figures(content: Content, run: Run) -> list[tuple[str, str, str]]:
    """Icon, label and value."""
    told, monsters = run.chronicle, route.bestiary(content)
    met = sum(key in told.bestiary for key in monsters)
    return [
        ("trophy", _("Battles won"), str(told.victories)),
        ("ko", _("Defeats"), str(told.defeats)),
        ("hourglass", _("Time in battle"), clock_text(told.battle_ms)),
        ("hp", _("Damage taken"), str(told.damage_taken)),
        ("stagger", _("Foes staggered"), str(told.staggers)),
        ("attack", _("Hardest hit"), str(told.best_hit)),
        ("level", stat_name("level"), str(party.level(content, run))),
        ("gold", pgettext("coins", "Gold"), str(run.gold)),
        ("bestiary", _("Bestiary"), f"{met}/{len(monsters)}"),
    ]


def save_summary(content: Content, save: Save) -> tuple[str, str]:
    """A slot's heading and its detail."""
    run, stop = save.run, route.current(content, save.run)
    detail = _(
        "{stop} · level {level} · {percent}% · {date}",
        stop=stop_name(stop),
        level=party.level(content, run),
        percent=route.progress(content, run),
        date=datetime.fromtimestamp(save.saved_at).strftime("%Y-%m-%d %H:%M"),
    )
    return _("Journey complete") if run.stage is RunStage.ENDED else chapter_title(stop), detail


def spare_text(content: Content, save: Save | None, problem: str) -> list[str]:
    """What taking a slot back would bring, a sentence to a line."""
    told = save_summary(content, save) if save and not problem else (problem,)
    return [
        _("Another version of this journey is kept:"),
        *told,
        _("The two change places, and neither is lost."),
    ]


def _name(entry: Entry, key: str) -> str:
    return say(entry.name or key)
