"""Choosing a saved journey, or a new one, in the terminal."""

from collections.abc import Callable
from functools import partial

from game.modes.campaign.slots import SaveSlot, latest
from game.modes.journey import words
from game.modes.journey.session import JourneySession
from game.modes.journey.slots import read_slots
from game.modes.player import Player
from game.storage.files import StorageError
from game.terminal.prompts import choose, choose_or_back
from game.text.translate import _, say


def open_journey(player: Player) -> JourneySession:
    while True:
        found = read_slots(player.data_dir, player.content, print)
        if all(slot.empty and not slot.spare for slot in found):
            return _begin(player, found[0])
        last = latest(found)
        ordered = sorted(found, key=lambda slot: (slot is not last, not slot.empty))
        slot = choose(_("Which journey?"), [(_slot_label(player, each), each) for each in ordered])
        if slot.empty and not slot.spare:
            return _begin(player, slot)
        act = choose_or_back(_slot_label(player, slot), _choices(player, slot))
        if act and (journey := act()):
            return journey


def _choices(player: Player, slot: SaveSlot) -> list[tuple[str, Callable[[], JourneySession | None]]]:
    choices: list[tuple[str, Callable[[], JourneySession | None]]] = []
    if save := slot.save or slot.offer:
        resume = partial(JourneySession.resume, player.content, save, slot, walks_itself=True)
        choices.append((slot.offer_label or _("Go on"), resume))
    choices.append((_("Start a new journey in its place"), partial(_start_again, player, slot)))
    if slot.spare:
        told = words.spare_text(player.content, slot.spare.save, slot.spare.problem)
        choices.append((_("Take the slot back"), partial(take_back, player, slot, told)))
    return choices


def _start_again(player: Player, slot: SaveSlot) -> JourneySession | None:
    sure = slot.empty or choose_or_back(_("Are you sure?"), [(_("Yes, start again"), True)])
    return _begin(player, slot) if sure else None


def take_back(player: Player, slot: SaveSlot, told: list[str]) -> None:
    if choose_or_back("\n".join(told), [(_("Change places"), True)]):
        try:
            slot.take_back()
        except StorageError as error:
            player.warn(error)


def _slot_label(player: Player, slot: SaveSlot) -> str:
    told = ". ".join(words.save_summary(player.content, slot.save)) if slot.save else slot.problem
    return _("Slot {n}: {what}", n=slot.number, what=told or _("a new journey"))


def _begin(player: Player, slot: SaveSlot) -> JourneySession:
    roads = [(say(road.name or key), key) for key, road in player.content.tables.roads.items()]
    road = choose(_("Which road?"), roads) if len(roads) > 1 else None
    return JourneySession.start(
        player.content, player.seeds.dice(), slot, player.difficulty, player.clock, road
    )
