"""How to play, in five short pages."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Vector2

from game.engine.terms import BEATS
from game.text.terms import element_name
from game.text.translate import _
from game.ui import theme
from game.ui.app import App
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.screens.common.tabbed import TabbedScene
from game.ui.theme import Color


class Card(NamedTuple):
    icon: str
    color: Color
    title: str
    text: str


class GuideScene(TabbedScene):
    def __init__(self, app: App) -> None:
        super().__init__(app, pages=5)

    def draw(self, canvas: Canvas) -> None:
        pages = [
            (_("Basics"), "book"),
            (_("Elements"), "fire"),
            (_("Chain"), "chain"),
            (_("Traits"), "star"),
            (_("Modes"), "arena"),
        ]
        room = self.draw_frame(
            canvas, _("How to play"), pages, Rect(0, 150, 1200 + 400 * canvas.text_scale, 850)
        )
        if self.page == 1:
            _draw_wheel(canvas, Vector2(room.x + 290, room.centery))
            room = Rect(room.x + 600, room.y, room.width - 600, room.height)
        _draw_cards(canvas, room, (_basics, _elements, _chain, _traits, _modes)[self.page]())


def _draw_cards(canvas: Canvas, room: Rect, cards: Sequence[Card]) -> None:
    height = room.height // len(cards)
    for number, card in enumerate(cards):
        box = Rect(room.x + 150, room.y + number * height, room.width - 170, height)
        text_height = canvas.measure(card.text, theme.BODY, box.width, height - 68)[1]
        top = box.centery - (text_height + 50) // 2
        paint.emblem(canvas, (room.x + 70, box.centery), 96, card.icon, card.color, disc=True)
        canvas.text(card.title, (box.x, top, box.width, 42), theme.HEADING, theme.PALE_GOLD)
        canvas.text(card.text, (box.x, top + 48, box.width, text_height))
        if number:
            paint.rule(canvas, (room.x, box.y), room.width)


def _draw_wheel(canvas: Canvas, center: Vector2) -> None:
    """Each element, with an arrow to the one that it beats."""
    corners = [center + offset for offset in ((-150, -160), (150, -160), (150, 130), (-150, 130))]
    for number, element in enumerate(BEATS):
        at, color = corners[number], theme.ELEMENT_COLORS[element]
        paint.emblem(canvas, at, 128, element, color, disc=True)
        label = (at.x - 130, at.y + (-116 if number < 2 else 72), 260, 44)
        canvas.text(element_name(element).capitalize(), label, theme.LABEL, color, "center")
        for share in (0.4, 0.5, 0.6):
            paint.chevron(
                canvas,
                at.lerp(corners[(number + 1) % 4], share),
                ("right", "down", "left", "up")[number],
                32,
                color,
            )
    canvas.text("×2", (center.x - 80, center.y - 65, 160, 100), theme.TITLE, align="center")


def _basics() -> list[Card]:
    return [
        Card(
            "hourglass",
            theme.GOLD,
            _("Turns and the clock"),
            _(
                "The fastest acts first. Defeat every foe within three minutes; the clock stops while you "
                "pause."
            ),
        ),
        Card(
            "dice",
            theme.BLUE,
            _("Read the forecast"),
            _(
                "Before you confirm an action you see its damage, its chance to land, and why. It is never "
                "wrong."
            ),
        ),
        Card(
            "defend",
            theme.GREEN,
            _("Answer their intents"),
            _(
                "In a Battle, every foe shows its next move, target and damage. Defend halves the next hit "
                "taken."
            ),
        ),
        Card(
            "hint",
            theme.ORANGE,
            _("Ask for help"),
            _(
                "Point at anything, or use Inspect, to have it explained. Hint suggests a move, and the "
                "number keys choose rows and targets."
            ),
        ),
    ]


def _elements() -> list[Card]:
    return [
        Card(
            "fire",
            theme.ORANGE,
            _("Strike the weakness"),
            _("An element does double damage to the one it beats, and half to the one that beats it."),
        ),
        Card(
            "magic",
            theme.BLUE,
            _("Four spells"),
            _(
                "Piro is fire, Hielo is ice, Aero is wind and Electro is lightning. Magic ignores a foe's "
                "armour."
            ),
        ),
        Card(
            "enchant",
            theme.VIOLET,
            _("Enchant first"),
            _(
                "For three turns, Anticoraza halves defence, Antimagia makes magic hurt more, and Bio "
                "drains HP."
            ),
        ),
    ]


def _chain() -> list[Card]:
    return [
        Card(
            "chain",
            theme.GOLD,
            _("The chain gauge"),
            _("In a Battle, every foe has a gauge that starts at 100% and multiplies the damage it takes."),
        ),
        Card(
            "fulminador",
            theme.ORANGE,
            _("Ravagers raise it"),
            _("Their hits fill it fast, and faster on a weakness, but it drains on the foe's turn."),
        ),
        Card(
            "castigador",
            theme.BLUE,
            _("Commandos hold it"),
            _("Their hits stop it draining, and land much harder on a staggered foe."),
        ),
        Card(
            "stagger",
            theme.RED,
            _("A full gauge staggers"),
            _("The foe loses the move that it announced. Save it for the blow you cannot afford to take."),
        ),
    ]


def _traits() -> list[Card]:
    return [
        Card(
            "star",
            theme.TEAL,
            _("Everyone bends a rule"),
            _(
                "Heroes, roles, gear and foes bring traits. They are shown under each hero and "
                "on each foe's plate."
            ),
        ),
        Card(
            "dice",
            theme.BLUE,
            _("No surprises"),
            _(
                "The forecast names every trait that your action would set off: "
                "yours in green, and a foe's in red."
            ),
        ),
        Card(
            "defend",
            theme.GREEN,
            _("Play to them"),
            _("Many reward guarding, healing or changing move. A foe's may punish your usual answer."),
        ),
        Card(
            "hourglass",
            theme.GOLD,
            _("Read at leisure"),
            _(
                "Point at a trait to read it, or open Traits to read them all. "
                "The clock waits while that page is open."
            ),
        ),
    ]


def _modes() -> list[Card]:
    return [
        Card(
            "journey",
            theme.GREEN,
            _("Journey"),
            _(
                "Lead Istari wizards, elves and dwarves across Middle-earth. Wounds, items and gold carry "
                "over, and the game saves itself."
            ),
        ),
        Card(
            "attack",
            theme.ORANGE,
            _("Battle"),
            _(
                "Pick three heroes, their roles and their gear, and climb a series of fights. Victories "
                "earn new roles."
            ),
        ),
        Card(
            "duel",
            theme.BLUE,
            _("Duel"),
            _(
                "One against one. An attuning move makes its element your second type, so each attack "
                "picks a weakness."
            ),
        ),
        Card(
            "arena",
            theme.GOLD,
            _("Arena"),
            _(
                "Resistance can block any blow, and anyone can read a scroll of the grimoire. The less "
                "damage you take, the better the score."
            ),
        ),
    ]
