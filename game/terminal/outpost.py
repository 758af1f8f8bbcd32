"""Where expeditions begin, in the terminal: a run under way, a new one, a friend's or the day's."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.content import Content
from game.modes.campaign.obstacles import Denied, Obstacle, obstacle_text, require
from game.modes.expedition import cards, codes, plans, words
from game.modes.expedition.outpost import Outpost
from game.modes.expedition.plan_wardrobe import PlanWardrobe
from game.modes.expedition.session import ExpeditionSession
from game.modes.expedition.slots import ExpeditionSlot
from game.modes.player import Player
from game.storage.expedition import Plan
from game.storage.files import StorageError
from game.storage.run import RunStage
from game.storage.saves import Save
from game.terminal.expedition import tell_expedition
from game.terminal.expedition_finds import card_text
from game.terminal.expedition_history import confirms_abandoning, read_compendium, read_history
from game.terminal.party import edit_party
from game.terminal.prompts import choose, choose_or_back, read_answer
from game.terminal.slots import take_back
from game.text.translate import _

Errand = Callable[[], ExpeditionSession | None]


def play_expedition(player: Player, *, daily: bool = False, code: str | None = None) -> None:
    """One run, to its end. Raises `Left`, or `BadCode` for `code`."""
    session = None
    if daily:
        session = _tried(Outpost(player, print).begin_daily)
    elif code is not None:
        session = _tried(partial(_open_code, Outpost(player, print), code))
    while not session:
        try:
            session = _tried(choose(_("Expedition"), _errands(Outpost(player, print))))
        except codes.BadCode as error:
            print(error)
    print(f"{words.plan_text(session.content, session.expedition.plan)}.")
    print(_("Code: {code}", code=session.expedition.code))
    tell_expedition(session, player)


def _tried(errand: Errand) -> ExpeditionSession | None:
    try:
        return errand()
    except Denied as refusal:
        print(obstacle_text(refusal.reason))
        return None


def _errands(outpost: Outpost) -> list[tuple[str, Errand]]:
    last = outpost.latest()
    lines: list[tuple[str, Errand]] = []
    if last:
        lines.append((f"{_('Continue')}: {_held(outpost, last.save)}", partial(outpost.resume, last)))
    lines += [
        (_("New expedition"), partial(_prepare, outpost)),
        (_("Daily Expedition {day}", day=outpost.player.today().isoformat()), partial(_daily, outpost)),
        (_("Play a run's code"), partial(_ask_code, outpost)),
        (_("History"), partial(_history, outpost)),
        (_("Compendium"), partial(read_compendium, outpost)),
    ]
    if outpost.occupied:
        for slot in outpost.occupied:
            if slot.problem:
                print(_slot_label(outpost, slot))
        saved = (_("Saved expeditions"), partial(_saved, outpost))
        lines.insert(len(lines) if last or outpost.has_room else 0, saved)
    return lines


def _prepare(outpost: Outpost) -> ExpeditionSession | None:
    require(outpost.has_room, Obstacle.NO_ROOM)
    content, wardrobe = outpost.content, PlanWardrobe(outpost.content, outpost.suggested())
    for _icon, point in () if outpost.history.value.runs else words.introduction(content):
        print(point)
    while True:
        plan = wardrobe.plan
        lines = [
            (_("Set out"), "go"),
            (_("Change heroes or roles"), "party"),
            (_("Keepsake: {what}", what=_keepsake_text(outpost.content, plan.keepsake)), "keepsake"),
            (card_text(cards.rank_card(content, plan.rank)), "rank"),
        ]
        match choose_or_back(f"{words.plan_text(content, plan)}.", lines):
            case "go":
                return outpost.begin(plan)
            case "party":
                edit_party(wardrobe)
            case "keepsake":
                wardrobe.plan = _with_keepsake(outpost, plan)
            case "rank":
                wardrobe.plan = _with_rank(outpost, plan)
            case _:
                return None


def _keepsake_text(content: Content, key: str | None) -> str:
    return card_text(cards.relic_card(content, key)) if key else _("Nothing")


def _with_keepsake(outpost: Outpost, plan: Plan) -> Plan:
    for key in plans.every_keepsake(outpost.content):
        if key not in outpost.keepsakes():
            print(
                f"{cards.name_in(outpost.content.tables.traits, key or '')}.",
                words.keepsake_lock(outpost.content, key),
            )
    lines = [
        (_keepsake_text(outpost.content, key), replace(plan, keepsake=key)) for key in outpost.keepsakes()
    ]
    return choose_or_back(_("Which one?"), lines) or plan


def _with_rank(outpost: Outpost, plan: Plan) -> Plan:
    content, highest = outpost.content, outpost.open_rank()
    print(_("Each rank adds its rule to those before it."))
    if highest < len(content.tables.ranks):
        print(words.rank_lock(highest + 1), card_text(cards.rank_card(content, highest + 1)))
    lines = [(card_text(cards.rank_card(content, n)), replace(plan, rank=n)) for n in range(highest + 1)]
    return choose_or_back(_("Which one?"), lines) or plan


def _daily(outpost: Outpost) -> ExpeditionSession | None:
    print(_("The same party, map and dice for everyone today."))
    content = outpost.daily_content
    for past in outpost.daily_runs():
        print(words.standing_text(content, past))
    return outpost.begin_daily() if outpost.daily_slot() or _sets_out(content, outpost.daily_plan()) else None


def _ask_code(outpost: Outpost) -> ExpeditionSession | None:
    print(_("Type or paste the code, or 0 to go back."))
    code = read_answer()
    if code in ("", "0") or not _sets_out(outpost.content, codes.plan_of(outpost.content, code)):
        return None
    return outpost.begin_code(code)


def _history(outpost: Outpost) -> ExpeditionSession | None:
    past = read_history(outpost)
    return outpost.begin_again(past) if past else None


def _open_code(outpost: Outpost, code: str) -> ExpeditionSession:
    """The same command line again goes on with its run, instead of filling another slot."""
    slot = outpost.under_way(code)
    return outpost.resume(slot) if slot else outpost.begin_code(code)


def _sets_out(content: Content, plan: Plan) -> bool:
    print(f"{words.plan_text(content, plan)}.")
    print(_("Keepsake: {what}", what=_keepsake_text(content, plan.keepsake)))
    return bool(choose_or_back(_("Ready?"), [(_("Set out"), True)]))


def _saved(outpost: Outpost) -> ExpeditionSession | None:
    slot = choose_or_back(_("Which one?"), [(_slot_label(outpost, each), each) for each in outpost.occupied])
    if not slot:
        return None
    lines: list[tuple[str, Errand]] = []
    if (save := slot.save or slot.offer) and save.run.stage is not RunStage.ENDED:
        lines.append((slot.offer_label or _("Go on"), partial(outpost.resume, slot, save)))
    if spare := slot.spare:
        told = words.spare_text(outpost.content, spare.save, spare.problem)
        lines.append((_("Take the slot back"), partial(take_back, outpost.player, slot, told)))
    playable = slot.save and slot.save.run.stage is not RunStage.ENDED
    label = _("Abandon the expedition") if playable else _("Delete the save")
    lines.append((label, partial(_abandon, outpost, slot, bool(playable))))
    errand = choose_or_back(_slot_label(outpost, slot), lines)
    return errand() if errand else None


def _abandon(outpost: Outpost, slot: ExpeditionSlot, playable: bool) -> None:
    if confirms_abandoning() if playable else choose_or_back(_("Are you sure?"), [(_("Delete the save"), 1)]):
        try:
            outpost.abandon(slot)
        except StorageError as error:
            outpost.player.warn(error)


def _slot_label(outpost: Outpost, slot: ExpeditionSlot) -> str:
    return _("Slot {n}: {what}", n=slot.number, what=slot.problem or _held(outpost, slot.save))


def _held(outpost: Outpost, save: Save | None) -> str:
    if not save or not save.run.expedition or save.run.stage is RunStage.ENDED:
        return _("no run is under way")
    plan = words.plan_text(outpost.content, save.run.expedition.plan)
    return f"{words.progress_text(outpost.content, save.run)}. {plan}."
