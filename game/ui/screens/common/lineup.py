"""Before a battle: the party and its foes face to face, over a row of buttons."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game import engine
from game.ai.difficulty import Difficulty
from game.engine import Setup, Side, State, Unit
from game.modes.wardrobe import Wardrobe, gear_icon
from game.text.descriptions import immunities, nature_text, role_facts, threshold_text, weaknesses
from game.text.lines import listed, name_of
from game.text.terms import difficulty_name
from game.text.traits import trait_name
from game.text.translate import _, say
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import Control, Legend
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.screens.common.outfit import OutfitScene
from game.ui.spots import Callback
from game.ui.widgets import cast, stats
from game.ui.widgets.buttons import button
from game.ui.widgets.trait_sheet import TraitSheet
from game.ui.widgets.traits import draw_trait_row

FIGHT = "fight"
_CARDS_TOP, _CARD_HEIGHT = 760, 172
_TRAITS_HEIGHT = 36  # what a card gains where the rules have traits
_HERO_WIDTH, _HEROES_CENTER, _FOES = 300, 502, Rect(1000, _CARDS_TOP, 880, _CARD_HEIGHT)


class Button(NamedTuple):
    label: str
    icon: str
    action: Callback
    reason: str = ""


def draw_buttons(canvas: Canvas, choices: Sequence[Button], fight: Callback) -> None:
    """The bottom row, which ends in Fight."""
    canvas.gradient((0, 900, theme.WIDTH, 180), (*theme.NIGHT, 0), (*theme.NIGHT, 220), theme.NIGHT)
    left = (theme.WIDTH - 450 * len(choices) - 400) // 2
    for number, (label, icon, action, reason) in enumerate(choices):
        button(canvas, (left + 450 * number, 960, 430, 66), label, action, icon=icon, reason=reason)
    box = (left + 450 * len(choices), 954, 400, 78)
    button(canvas, box, _("Fight"), fight, icon="duel", primary=True, key=FIGHT)


def difficulty_choice(app: App, reason: str = "") -> Button:
    levels = [level.value for level in Difficulty]
    following = levels[(levels.index(app.settings.difficulty) + 1) % len(levels)]
    label = _("Difficulty: {level}", level=difficulty_name(app.settings.difficulty))
    return Button(label, "boss", partial(app.change_settings, difficulty=following), reason)


class LineupScene(Scene):
    """A mode supplies the battle, its title and its buttons."""

    music = "road"
    footing = 24  # how far above its card a figure stands
    ceiling = 150  # no figure reaches above this
    wardrobe: Wardrobe | None = None  # without one, the party is fixed
    state: State  # the battle as it would start

    def setup(self) -> Setup:
        raise NotImplementedError

    def draw_title(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def choices(self) -> Sequence[Button]:
        raise NotImplementedError

    def fight(self) -> None:
        raise NotImplementedError

    def enter(self) -> None:
        self.state = engine.start(self.setup(), 0)
        self.spots.focus = FIGHT

    def outfit(self, index: int = 0) -> None:
        if self.wardrobe:
            self.app.push(OutfitScene(self.app, self.wardrobe, self.state.setup.look.art, index))

    def handle(self, control: Control) -> None:
        if control is Control.PARTY:
            self.outfit()
        elif control in (Control.TRAITS, Control.LOG) and self.state.rules.has_traits:
            self._open_traits(self.state.side(Side.ENEMIES)[0])
        else:
            super().handle(control)

    def legends(self) -> Sequence[Legend]:
        key = Control.LOG if self.app.input.using_pad else Control.TRAITS  # no button is free
        traits: list[Legend] = [(key, _("Traits"))] if self.state.rules.has_traits else []
        return [*super().legends(), *traits]

    def _open_traits(self, unit: Unit) -> None:
        self.app.audio.play("page")
        self.app.push(TraitSheet(self.app, self.state, unit.id))

    def draw(self, canvas: Canvas) -> None:
        cast.draw_place(canvas, self.state.setup.look.art, self.age)
        heroes, foes = self.state.side(Side.HEROES), self.state.side(Side.ENEMIES)
        width = min(_HERO_WIDTH, (_FOES.width + 12) // len(foes) - 12)
        first = _FOES.centerx - ((width + 12) * len(foes) - 12) // 2
        left = _HEROES_CENTER - ((_HERO_WIDTH + 12) * len(heroes) - 12) // 2
        hero_cards = [
            Rect(left + n * (_HERO_WIDTH + 12), _CARDS_TOP, _HERO_WIDTH, _CARD_HEIGHT)
            for n in range(len(heroes))
        ]
        foe_cards = [
            Rect(first + n * (width + 12), _CARDS_TOP, width, _CARD_HEIGHT) for n in range(len(foes))
        ]
        if self.state.rules.has_traits:
            for card in (*hero_cards, *foe_cards):
                card.update(card.x, card.y - _TRAITS_HEIGHT, card.width, card.height + _TRAITS_HEIGHT)
        # The largest first, so that it hides nobody.
        standing = sorted(
            zip((*heroes, *foes), (*hero_cards, *foe_cards), strict=True),
            key=lambda pair: cast.extent(pair[0].fighter.look.art).top,
        )
        for number, (unit, card) in enumerate(standing):
            breath, foe = self.age / cast.IDLE_SECONDS + number * 0.37, unit.side is Side.ENEMIES
            feet = min(card.y - self.footing, self._foe_note(canvas, unit, card)[1].y + 4)
            room = (round(card.width * (2.3 if unit.fighter.boss else 1.25)), min(560, feet - self.ceiling))
            cast.draw_fighter(
                canvas,
                unit.fighter,
                (card.centerx, feet),
                0.84,
                "idle",
                breath,
                room=room,
                flipped=foe,
            )
        self.draw_title(canvas)
        outfit = [Button(_("Heroes and gear"), "party", self.outfit)] if self.wardrobe else []
        draw_buttons(canvas, [*self.choices(), *outfit], self.fight)
        for index, (unit, card) in enumerate(zip(heroes, hero_cards, strict=True)):
            self.draw_hero(canvas, index, unit, card)
        for unit, card in zip(foes, foe_cards, strict=True):
            self._draw_foe(canvas, unit, card)
        for unit, card in zip((*heroes, *foes), (*hero_cards, *foe_cards), strict=True):
            if unit.traits:
                row = Rect(card.x + 14, card.bottom - 42, card.width - 24, 32)
                draw_trait_row(canvas, row, unit.traits, self.state.book.lore)
                canvas.spots.add(row, partial(self._open_traits, unit), sound=None)

    def draw_hero(self, canvas: Canvas, index: int, unit: Unit, card: Rect) -> None:
        whole = Rect(card.x, card.y - 400, card.width, card.height + 400)
        focused = bool(self.wardrobe) and canvas.spots.add(
            whole, partial(self.outfit, index), key=("hero", index)
        )
        paint.plate(canvas, card, lit=focused)
        title = Rect(card.x + 16, card.y + 10, card.width - 32, 38)
        if focused:
            paint.selection(canvas, title.inflate(18, 4))
        canvas.text(
            name_of(self.state, unit),
            title.inflate(-4, 0),
            theme.LABEL,
            theme.WHITE if focused else theme.HERO,
        )
        canvas.tip(title, name_of(self.state, unit), say(unit.fighter.look.about))
        shown, numbers = (
            stats.stats_of(unit.fighter, self.state.setup.rules),
            Rect(title.x, card.y + 90, title.width, 72),
        )
        line = Rect(title.x, card.y + 52, title.width, 34)
        role = unit.fighter.role if self.state.rules.has_roles else None
        weapon = unit.fighter.wearing(engine.Slot.WEAPON) if self.state.rules.has_gear else None
        if held := role or weapon:
            icon = gear_icon(self.app.content, held) if isinstance(held, engine.Gear) else held.look.art
            canvas.icon(icon, (line.x + 13, line.centery), 26)
            canvas.text(
                say(held.look.name),
                (line.x + 34, line.y, line.width - 34, line.height),
                theme.STRONG,
                theme.PALE_GOLD,
            )
            facts = " · ".join(role_facts(role)) if role else ""
            canvas.tip(line, say(held.look.name), f"{say(held.look.about)}\n{facts}".strip())
        if unit.fighter.hp is not None:  # a mode whose wounds last shows gauges, as the maxima would mislead
            shown = [stat for stat in shown if stat.icon not in ("hp", "mp")]
        stats.draw_grid(canvas, numbers, shown[:6])

    def _foe_note(self, canvas: Canvas, unit: Unit, card: Rect) -> tuple[str, Rect]:
        """When it staggers and what it is immune to, and the strip on its card that says so."""
        if unit.side is Side.HEROES or not (told := threshold_text(self.state, unit)):
            return "", card
        if statuses := listed(trait_name(self.state.status(key)) for key in immunities(self.state, unit)):
            told += "\n" + _("Immune to {statuses}", statuses=statuses) + "."
        height = canvas.measure(told, theme.SMALL_STRONG, card.width - 24, 130)[1]
        return told, Rect(card.x, card.y - height - 18, card.width, height + 14)

    def _draw_foe(self, canvas: Canvas, unit: Unit, card: Rect) -> None:
        paint.plate(canvas, card)
        name, room = name_of(self.state, unit), card.inflate(-24, -20)
        canvas.text(name, (room.x, room.y - 4, room.width, 48), theme.STRONG, theme.ENEMY)
        whole = Rect(card.x, card.y - 360, card.width, 412)
        canvas.tip(
            whole, name, lambda: f"{say(unit.fighter.look.about)}\n{nature_text(self.state, unit)}".strip()
        )
        told, strip = self._foe_note(canvas, unit, card)
        if told:
            paint.plate(canvas, strip)
            canvas.text(told, strip.inflate(-24, -14), theme.SMALL_STRONG, theme.PALE_GOLD)
        factors = weaknesses(self.state, unit)
        # Its HP and what guards it; then its weaknesses or, where there are none, how it hits.
        icons = ("hp", "shield", "resistance", *(() if factors else ("sword", "speed")))
        shown = [stat for stat in stats.stats_of(unit.fighter, self.state.setup.rules) if stat.icon in icons]
        rows = 1 if factors else 2
        stats.draw_grid(canvas, Rect(room.x, room.y + 42, room.width, 38 * rows), shown, rows)
        stats.draw_elements(canvas, Rect(room.x, room.y + 84, room.width, 68), factors)
