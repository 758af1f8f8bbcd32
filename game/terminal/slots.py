"""Choosing a saved journey, or a new one, in the terminal."""

from game.modes.journey import saves, words
from game.modes.journey.saves import SaveSlot
from game.modes.journey.session import JourneySession
from game.modes.player import Player
from game.terminal.prompts import choose, choose_or_back
from game.text.translate import _, say


def open_journey(player: Player) -> JourneySession:
    content = player.content
    slots = saves.slots(player.data_dir, content, print)
    if all(slot.empty for slot in slots):
        return _begin(player, slots[0])
    latest = saves.latest(slots)
    while True:
        ordered = sorted(slots, key=lambda slot: (slot is not latest, not slot.empty))
        slot = choose(_("Which journey?"), [(_slot_label(player, each), each) for each in ordered])
        if slot.empty:
            return _begin(player, slot)
        save = slot.save or slot.offer
        going_on = [(slot.offer_label or _("Go on"), True)] if save else []
        answer = choose_or_back(
            _slot_label(player, slot), [*going_on, (_("Start a new journey in its place"), False)]
        )
        if answer and save:
            return JourneySession.resume(content, save, slot)
        if answer is False and choose_or_back(_("Are you sure?"), [(_("Yes, start again"), True)]):
            return _begin(player, slot)


def _slot_label(player: Player, slot: SaveSlot) -> str:
    told = ". ".join(words.save_summary(player.content, slot.save)) if slot.save else slot.problem
    return _("Slot {n}: {what}", n=slot.number, what=told or _("a new journey"))


def _begin(player: Player, slot: SaveSlot) -> JourneySession:
    roads = [(say(road.name or key), key) for key, road in player.content.tables.roads.items()]
    road = choose(_("Which road?"), roads) if len(roads) > 1 else None
    return JourneySession.start(
        player.content, player.seeds.dice(), slot, player.difficulty, player.clock, road
    )
