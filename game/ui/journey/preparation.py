"""Before a battle on the road, in the screens that every mode uses for it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from pygame import Rect

from game.content import Loadout
from game.content.roads import StopKind
from game.engine import RULE_SETS, Fighter, Setup, Slot, Unit
from game.modes.journey import battles, party, words
from game.modes.journey.session import JourneySession
from game.modes.wardrobe import Wardrobe
from game.text.descriptions import subject_facts
from game.text.terms import stat_about, stat_name
from game.text.translate import _, say
from game.ui import theme
from game.ui.drawing import paint
from game.ui.drawing.canvas import Canvas
from game.ui.journey import hud, things
from game.ui.journey.goods import PackScene
from game.ui.scenes.lineup import Button, LineupScene

if TYPE_CHECKING:
    from game.ui.journey.screens import JourneyScreens

_MOST_PRIZES = 4


class JourneyWardrobe(Wardrobe):
    def __init__(self, journey: JourneySession, rules: str = battles.GROWING_RULES) -> None:
        self._journey, self.content, self.rules = journey, journey.content, rules

    def party(self) -> Sequence[Loadout]:
        run = self._journey.run
        return [run.heroes[key].loadout for key in run.party[: RULE_SETS[self.rules].max_heroes]]

    def fighter(self, loadout: Loadout) -> Fighter:
        run = party.with_loadout(self._journey.run, loadout)
        if self.rules == battles.GROWING_RULES:
            return party.fighter(self.content, run, loadout.hero)
        return battles.setup(self.content, party.lead(self.content, run, loadout.hero)).heroes[0]

    def heroes(self) -> Sequence[Loadout]:
        return [hero.loadout for hero in self._journey.run.heroes.values()]

    def roles(self) -> Sequence[str]:
        return party.roles(self.content, self._journey.run)

    def gear(self, index: int, slot: Slot) -> Sequence[str]:
        if not RULE_SETS[self.rules].has_gear:
            return []
        run = self._journey.run
        worn = party.worn(self.content, run, run.party[index], slot)
        spare = party.spare_gear(self.content, run, run.party[index], slot)
        return list(dict.fromkeys([worn, *spare] if worn else spare))

    def locked(self, index: int, slot: Slot) -> Mapping[str, str]:
        run, locked = self._journey.run, {}
        for other in run.heroes if RULE_SETS[self.rules].has_gear else ():
            key = party.worn(self.content, run, other, slot)
            if key and key not in self.gear(index, slot) and self.content.can_equip(run.party[index], key):
                name = say(self.content.tables.fighters[other].name or other)
                locked[key] = _("{name} must take it off first.", name=name)
        return locked

    def change(self, index: int, loadout: Loadout) -> None:
        journey, hero = self._journey, loadout.hero
        if (leaving := journey.run.party[index]) != hero:
            line = [leaving if key == hero else key for key in journey.run.party]
            line[index] = hero
            journey.do(party.choose, line)
        if loadout.role and loadout.role != journey.run.heroes[hero].loadout.role:
            journey.do(party.set_role, hero, loadout.role)
        wanted = {self.content.gear[key].slot: key for key in loadout.gear}
        for slot in Slot:
            if wanted.get(slot) != party.worn(self.content, journey.run, hero, slot):
                journey.do(party.equip, hero, slot, wanted.get(slot))


class PreparationScene(LineupScene):
    def __init__(self, screens: "JourneyScreens") -> None:
        super().__init__(screens.app)
        self.screens, self.journey, self.stop = screens, screens.journey, screens.journey.stop
        self.wardrobe = JourneyWardrobe(self.journey, self.stop.entry.rules or battles.GROWING_RULES)
        if self.stop.entry.kind is StopKind.BOSS:
            self.music = "boss"

    def setup(self) -> Setup:
        return battles.setup(self.journey.content, self.journey.run)

    def fight(self) -> None:
        self.screens.fight()

    def choices(self) -> Sequence[Button]:
        choices = [Button(_("Pack"), "item", lambda: self.app.push(PackScene(self.app, self.journey)))]
        if self.stop.entry.kind is StopKind.CHAMPION:
            choices.append(Button(_("Send another hero"), "duel", self._send_another))
        if self.stop.entry.optional:
            choices.insert(0, Button(_("Walk past"), "journey", self.screens.walk_past))
        return choices

    def draw_title(self, canvas: Canvas) -> None:
        entry, content = self.stop.entry, self.journey.content
        paint.heading(canvas, words.stop_name(self.stop), say(entry.about))
        kind = Rect(40, 34, 290, 46)
        paint.badge(
            canvas, kind, words.kind_name(entry.kind), hud.kind_color(entry.kind), words.kind_icon(entry.kind)
        )
        if rules := _rules_text(entry.kind):
            band = Rect(0, 0, canvas.measure(rules, theme.STRONG, 1700, 44)[0] + 48, 52)
            band.midtop = (theme.WIDTH // 2, 150)
            paint.plate(canvas, band)
            canvas.text(rules, band.inflate(-48, -8), theme.STRONG, theme.ORANGE, "center")
        if entry.kind is StopKind.PIT:
            prizes: list[things.Thing] = [content.gear[key] for key in entry.loot]
            prizes = [*prizes, *(content.scrolls[key] for key in entry.scrolls)][:_MOST_PRIZES]
            text = words.prize_text(content, entry)
            width = canvas.measure(text, theme.STRONG, 900, 80)[0]
            box = Rect(0, 0, width + 92 * len(prizes) + 60, 104)
            box.midtop = (theme.WIDTH // 2, 212)
            paint.plate(canvas, box, lit=True)
            for number, thing in enumerate(prizes):
                tile = Rect(box.x + 12 + 92 * number, box.y + 12, 80, 80)
                things.draw_thing(canvas, content, thing, tile.center, tile.width)
                things.explain(canvas, tile, thing)
            canvas.text(text, (box.right - width - 30, box.y + 12, width, 80), theme.STRONG, theme.PALE_GOLD)

    def draw_hero(self, canvas: Canvas, index: int, unit: Unit, card: Rect) -> None:
        """With the wounds that they carry into the battle."""
        super().draw_hero(canvas, index, unit, card)
        box = Rect(card.x, card.y - 24, card.width, 32)
        paint.plate(canvas, box)
        paint.bar(canvas, (box.x + 14, box.y + 9, 150, 14), unit.hp / unit.max_hp)
        amount = (box.x + 170, box.y + 2, box.width - 184, 28)
        canvas.text(f"{unit.hp} / {unit.max_hp}", amount, theme.SMALL_STRONG, align="right")
        canvas.tip(box, stat_name("hp"), stat_about("hp"))
        if self.stop.entry.kind is StopKind.CHAMPION:
            _draw_moves(canvas, Rect(card.right + 12, card.y, 600, card.height), unit.fighter)

    def _send_another(self) -> None:
        """The two change places, so that the rest of the party stays as it was."""
        run, focus = self.journey.run, self.spots.focus
        heroes = list(run.heroes)
        following = heroes[(heroes.index(run.party[0]) + 1) % len(heroes)]
        JourneyWardrobe(self.journey).change(0, run.heroes[following].loadout)
        self.enter()
        self.spots.focus = focus


def _draw_moves(canvas: Canvas, box: Rect, hero: Fighter) -> None:
    """What a duellist would fight with, to set against the champion's weaknesses."""
    paint.plate(canvas, box)
    room = box.inflate(-28, -20)
    moves = hero.known_moves()[:6]
    pitch = room.height // max(1, -(-len(moves) // 2))
    for number, move in enumerate(moves):
        row, column = divmod(number, 2)
        cell = Rect(room.x + column * room.width // 2, room.y + row * pitch, room.width // 2, pitch)
        paint.emblem(canvas, (cell.x + 22, cell.centery), 42, *things.move_mark(move), disc=True)
        canvas.text(say(move.look.name), (cell.x + 54, cell.y, cell.width - 60, cell.height), theme.STRONG)
        canvas.tip(cell, say(move.look.name), " · ".join(subject_facts(move)))


def _rules_text(kind: StopKind) -> str:
    if kind is StopKind.CHAMPION:
        return _("Duel rules: one hero with moves of their own. Gear, roles and items play no part.")
    if kind is StopKind.PIT:
        return _("Arena rules: resistance can block any blow, and anyone can read a scroll.")
    return ""
