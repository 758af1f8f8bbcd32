"""A camp's choice between rest and study, and the lesson that improves a skill."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.modes.campaign import party
from game.modes.expedition import advice, camp, cards, state, words
from game.storage.expedition import Phase, Site
from game.text.translate import _, ngettext, say
from game.ui import theme
from game.ui.render import illustrations, paint
from game.ui.render.canvas import Canvas
from game.ui.render.figures import draw_portrait
from game.ui.render.kept import Kept
from game.ui.screens.common import gauges
from game.ui.screens.expedition import scouting, showcase, tiles
from game.ui.screens.expedition.showcase import Exhibit
from game.ui.screens.expedition.stop import StopScene
from game.ui.widgets.buttons import button
from game.ui.widgets.menu import Menu, Row

if TYPE_CHECKING:
    from game.ui.screens.expedition.play import ExpeditionScreens

_PICTURE, _NEXT = Rect(40, 156, 790, 592), Rect(40, 776, 1840, 260)
_REST, _STUDY = Rect(866, 276, 494, 472), Rect(1386, 276, 494, 472)
_BEFORE, _AFTER = Rect(900, 284, 430, 650), Rect(1450, 284, 430, 650)


class CampScene(StopScene):
    def __init__(self, screens: "ExpeditionScreens") -> None:
        super().__init__(screens)
        self._kept = Kept()
        run = self.session.run
        unhurt = state.health(self.content, run) == 100
        self.spots.focus = "study" if unhurt and state.unimproved(run) else "rest"

    def _rest(self) -> None:
        self.app.audio.play("heal")
        self.screens.do(camp.rest)

    def _study(self) -> None:
        if state.unimproved(self.session.run):
            self.app.push(ImprovingScene(self.screens))

    def draw_stop(self, canvas: Canvas) -> None:
        illustrations.vignette(canvas, _PICTURE, Site.CAMP, self.place)
        canvas.text(words.site_name(Site.CAMP), (866, 152, 1014, 66), theme.TITLE, align="center")
        canvas.text(_("There is time for one thing tonight."), (866, 220, 1014, 38), align="center")
        lit = (
            canvas.spots.add(_REST, self.meant(self._rest), key="rest"),
            canvas.spots.add(_STUDY, self.meant(self._study), key="study"),
        )
        self._kept.draw(canvas, _NEXT, (self.session.run, lit), partial(self._draw_choices, canvas, *lit))

    def _draw_choices(self, canvas: Canvas, resting: bool, studying: bool) -> None:
        content, run = self.content, self.session.run
        rested, left = camp.rest(content, run), state.unimproved(run)
        room = _draw_choice(canvas, _REST, "camp", _("Rest"), words.rest_text(content, run), resting)
        told = words.study_text(content, run) if left else _("Every skill has been improved.")
        shelf = _draw_choice(canvas, _STUDY, "book", _("Study"), told, studying)
        for number, key in enumerate(run.party):
            hero = self.session.fighter(key)
            for area in (room, shelf):
                line = area.move_to(y=area.y + 86 * number, height=80)
                draw_portrait(canvas, hero.look.art, (line.x + 34, line.centery), 68, theme.HERO)
                line.update(line.x + 86, line.y, line.width - 86, line.height)
                if area is room:
                    after = party.fighter(content, rested, key)
                    gauges.draw_gauges(canvas, line, hero, after, with_mp=False, note=gauges.lasting(run))
                else:
                    skills = [
                        cards.skill_card(content, move) for move in hero.moves if (key, move.id) in left
                    ]
                    tiles.draw_tiles(canvas, line.inflate(0, -8), content, skills)
        scouting.draw_stop(canvas, _NEXT, content, run, state.chart(run).nodes[-1])
        paint.badge(canvas, (_NEXT.x + 60, _NEXT.y - 18, 280, 34), _("Still ahead"), theme.RED, "warning")


def _draw_choice(canvas: Canvas, box: Rect, icon: str, title: str, told: str, lit: bool) -> Rect:
    if lit:
        canvas.rounded(box.inflate(22, 22), (*theme.ORANGE, 70), radius=22, border=theme.ORANGE, thickness=3)
    room = paint.panel(canvas, box).inflate(-12, -12)
    paint.emblem(canvas, (room.x + 38, room.y + 38), 76, icon, theme.ORANGE if lit else theme.GOLD, disc=True)
    name = (room.x + 94, room.y + 6, room.width - 94, 64)
    canvas.text(title, name, theme.NUMBER, theme.WHITE if lit else theme.PALE_GOLD)
    canvas.text(told, (room.x, room.y + 84, room.width, 66))
    paint.rule(canvas, (room.x, room.y + 158), room.width)
    return Rect(room.x, room.y + 168, room.width, room.height - 168)


class ImprovingScene(StopScene):
    """At a camp it can be left, until the first skill has been improved."""

    def __init__(self, screens: "ExpeditionScreens") -> None:
        super().__init__(screens)
        self.menu = Menu(self.app, row_height=70, wrap=False)
        self.spots.focus, self._cards = self.menu, Kept()

    def enter(self) -> None:
        self._pairs = advice.worth_improving(self.content, self.session.run)
        self._heroes = {key: self.session.fighter(key) for key in self.session.run.party}
        self.menu.rows = [
            Row(
                say(self.content.moves[skill].look.name),
                self.meant(partial(self._improve, hero, skill)),
                value=n,
            )
            for n, (hero, skill) in enumerate(self._pairs)
        ]

    @property
    def closes(self) -> bool:
        return self.session.phase is Phase.CAMP

    def _improve(self, hero: str, skill: str) -> None:
        self.app.audio.play("buff")
        self.screens.do(camp.improve, hero, skill)
        self.app.notify(_("Improved: {name}", name=cards.lesson_cards(self.content, skill)[1].name))

    def draw_stop(self, canvas: Canvas) -> None:
        run = self.session.run
        left = camp.lessons(self.content, run) if self.closes else self.session.expedition.lessons
        self.draw_title(canvas, _("Study"), ngettext("Improve a skill.", "Improve {n} skills.", left))
        self.menu.draw(canvas, paint.panel(canvas, (40, 276, 810, 666)).inflate(24, 10), self._draw_row)
        skill = self._pairs[self.menu.index][1]
        self._cards.draw(canvas, _AFTER, skill, partial(self._draw_cards, canvas, skill))
        if self.closes:
            button(canvas, (810, 964, 300, 62), _("Back"), self.back, icon="arrow_left", key="back")

    def _draw_cards(self, canvas: Canvas, skill: str) -> None:
        before, after = cards.lesson_cards(self.content, skill)
        showcase.draw_card(canvas, _BEFORE, self.content, Exhibit(before))
        showcase.draw_card(canvas, _AFTER, self.content, Exhibit(after, was=before), lit=True)
        paint.chevron(canvas, ((_BEFORE.right + _AFTER.left) / 2, _AFTER.centery), "right", 64, theme.ORANGE)

    def _draw_row(self, canvas: Canvas, line: Rect, row: Row, selected: bool) -> None:
        assert isinstance(row.value, int)
        key, skill = self._pairs[row.value]
        hero = self._heroes[key]
        draw_portrait(canvas, hero.look.art, (line.x + 42, line.centery), 58, theme.HERO)
        card = cards.skill_card(self.content, self.content.moves[skill])
        paint.emblem(
            canvas, (line.x + 110, line.centery), 54, card.icon, tiles.icon_color(self.content, card)
        )
        canvas.text(
            row.label, (line.x + 152, line.y + 8, 380, 54), theme.LABEL, theme.WHITE if selected else None
        )
        name = (line.right - 240, line.y + 8, 206, 54)
        canvas.text(say(hero.look.name), name, theme.SMALL_STRONG, None if selected else theme.MUTED, "right")
