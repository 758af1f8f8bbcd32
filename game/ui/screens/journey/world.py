"""The stretch of road on screen. It follows the run, and only decides where things stand."""

import math
from collections.abc import Iterable

from pygame import Rect

from game.content.roads import Speech, StopKind
from game.engine import Fighter
from game.modes.journey.session import JourneySession
from game.storage.run import Run, RunStage
from game.ui import theme
from game.ui.render.brush import Brush
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.screens.journey import sites
from game.ui.screens.journey.country import Country
from game.ui.screens.journey.sites import HALT, Site
from game.ui.screens.journey.walkers import STRIDES, Walker, pose_of
from game.ui.timing import TICK, clamp
from game.ui.widgets import cast

_LEADER = 860  # where the first of the party is on screen
PACE = 390  # units a second
_LEG = 1680  # from one stop to the next: far enough that a camp's fire is out of sight
_BACKTRACK = 400
_IN_SIGHT = 700
_CAMP_PAN = 520
_FIRE = 220  # how far past a camp's middle it burns
_SEATS = ((205, 762), (-215, 768), (-410, 812), (395, 810), (-620, 766), (585, 764))  # from the fire


class World:
    def __init__(self, journey: JourneySession) -> None:
        self._journey = journey
        self._run: Run | None = None
        self.sites: list[Site] = []
        self.country = Country()
        self.index = 0  # of the stop that the party stands at or walks towards
        self.x = 0.0  # the leader's
        self.seconds = 0.0
        self.cheering = False
        self.walkers: dict[str, Walker] = {}
        self.site_box = Rect()  # where that stop was last drawn
        self._sprung = -math.inf  # when the foes of an ambush showed themselves
        self._night = 0.0
        self._panned = self._last_left = 0.0  # in the last tick, and where that ended
        self._unseen = True
        self._standers: dict[str, list[sites.Stander]] = {}
        self._catch_up()

    @property
    def site(self) -> Site:
        return self.sites[self.index]

    @property
    def goal(self) -> int:
        return self.site.x - HALT

    @property
    def there(self) -> bool:
        return self.x >= self.goal

    @property
    def left(self) -> float:
        """The road's x at the edge of the screen. As night falls, the view closes in on the camp."""
        return self.x - _LEADER + _CAMP_PAN * (1 - math.cos(math.pi * self._night)) / 2

    @property
    def progress(self) -> float:
        """Stops of the chapter reached, with the fraction of the way to the next."""
        return self.x / _LEG

    def walk(self, distance: float) -> None:
        self.x = clamp(self.x + distance, self.goal - _LEG - _BACKTRACK, self.goal)

    def jump_to(self, x: float) -> None:
        self.x = x
        self._panned, self._last_left = 0.0, self.left
        for key, (place, y) in self._places().items():
            self.walkers[key].x, self.walkers[key].y = place, y

    def spring_ambush(self) -> None:
        self._sprung = self.seconds

    def head_of(self, who: str | None) -> tuple[float, float] | None:
        """On screen, if they are in sight."""
        if walker := self.walkers.get(who or ""):
            return walker.x - self.left, walker.y + walker.head_top()
        there = self._standers[self.site.stop.id]
        found = next((stander for stander in there if stander.who == who), None)
        if found and found.waiting != "unseen" and self._journey.stage is RunStage.AT_STOP:
            return self.site.x - self.left + found.x, found.top
        if found and found.spared and self._journey.stage is RunStage.REWARDED:
            lying = cast.extent(found.art, "spared")
            return self.site.x - self.left + found.x, found.y + lying.top * found.size
        return None

    def update(self, dt: float, pace: float = PACE, speech: Speech | None = None) -> None:
        self._catch_up()
        self.seconds += dt
        for key, (x, y) in self._places().items():
            walker = self.walkers[key]
            walker.follow(x, y, pace * dt * (2 if self._camping else 1.3))
            if not walker.moving and (self.there or x > self.x):
                # At a stop everyone faces its heart: the fire of a camp, and otherwise the leader.
                walker.flipped = x > (self.site.x + _FIRE if self._camping else self.x)
            mood = speech.mood if speech and speech.who == key else None
            if self.cheering and not speech:
                walker.act("victory", None, dt)
            elif _is_spent(walker.fighter) and not (mood or self._camping):
                walker.act("weary", None, dt)
            elif speech or self._at_peace or key not in self._journey.run.heroes:
                walker.act(pose_of(mood, seated=self._camping), mood, dt)
            else:
                walker.act("idle", None, dt)
        self._night = clamp(self._night + (dt if self._camping else -dt))
        self._panned, self._last_left = self.left - self._last_left, self.left

    def draw(self, canvas: Canvas) -> None:
        self._catch_up()
        seconds, brush = 0 if canvas.still else self.seconds + canvas.lead, Brush(canvas)
        left = self.left - self._panned * (1 - canvas.lead / TICK)  # on the way from the tick before
        walked, ahead = self.x - self.goal + _LEG, self.sites[self.index :]

        def draw_sites(wanted: Iterable[Site]) -> None:
            for site in wanted:
                # The next stop is drawn once while out of sight, or its pictures would load in mid-stride.
                if self._unseen or -_IN_SIGHT < site.x - left < theme.WIDTH + _IN_SIGHT:
                    self._draw_site(brush, site, site.x - left, seconds)

        def draw_passed() -> None:
            draw_sites(filter(self.country.holds, self._nearby[:-1]))

        self.country.draw(canvas, ahead, walked, left + _LEADER, self.seconds + canvas.lead, draw_passed)
        if self._night:
            canvas.fill(SCREEN, (*theme.NIGHT, round(130 * self._night)))
        self.site_box = Rect()
        draw_passed()
        draw_sites([self.site])
        self._unseen = False
        for walker in sorted(self.walkers.values(), key=lambda each: each.y):
            walker.draw(canvas, left, brush.lamps)
        self.country.draw_foreground(canvas, left + _LEADER, seconds)

    @property
    def _nearby(self) -> list[Site]:
        """The party that has just finished a stop can still see the one before it."""
        return self.sites[max(0, self.index - 2) : self.index + 1]

    @property
    def _camping(self) -> bool:
        return self.site.stop.entry.kind is StopKind.CAMP and self._journey.stage is RunStage.AT_STOP

    @property
    def _at_peace(self) -> bool:
        return not self.site.stop.entry.rules and self._journey.stage is not RunStage.WALKING

    def _draw_site(self, brush: Brush, site: Site, x: float, seconds: float) -> None:
        canvas, run, entry = brush.canvas, self._journey.run, site.stop.entry
        passed = site.stop.id in run.passed
        box = sites.draw_props(brush, site.stop, x, seconds, passed=passed)
        there, fallen = self._standers[site.stop.id], passed and bool(entry.rules)
        shown = math.inf
        if fallen:
            shown = (site.x - self.x - HALT + 220) / 220
        elif entry.kind is StopKind.AMBUSH:
            shown = 0 if run.stage is RunStage.WALKING else self.seconds - self._sprung
        sites.draw_standers(canvas, there, x, self.seconds, shown=shown, fallen=fallen)
        if site is self.site:
            heights = [stander.top for stander in there if shown] + [420] * bool(entry.joins)
            top = min([box.top, *heights])
            self.site_box = Rect(x - 300, top, 600, 800 - top)

    def _places(self) -> dict[str, tuple[float, float]]:
        """Those who fight lead, the reserve follows, and a stranger waits at the stop."""
        run = self._journey.run
        line = list(dict.fromkeys((*run.party, *run.heroes)))
        gap = min(215, 730 / max(1, len(line) - 1))
        places = {key: (self.x - gap * n, 752.0 if n % 2 else 800.0) for n, key in enumerate(line)}
        if self._camping:
            seats = sorted(_SEATS[: len(line)], reverse=True)  # the first in line goes furthest
            places |= {key: (self.site.x + _FIRE + x, y) for key, (x, y) in zip(line, seats, strict=False)}
        if run.stage is RunStage.REWARDED:
            places.pop(run.spoils.companion or "", None)
        return {key: places.get(key, (self.site.x - 120, 780)) for key in self.walkers}

    def _catch_up(self) -> None:
        journey, run = self._journey, self._journey.run
        if run is self._run:
            return
        self._run, stop, content = run, journey.stop, journey.content
        before = self.site.stop.chapter_number if self.sites else None
        chapter = [each for each in journey.stops if each.chapter_number == stop.chapter_number]
        if before != stop.chapter_number:
            self.country = Country()
        self.sites = [Site(each, HALT + _LEG * n) for n, each in enumerate(chapter, 1)]
        self.index = [each.id for each in chapter].index(stop.id)
        # Placing them reads their pictures, which is better done now than in mid-stride.
        self._standers = {site.stop.id: sites.standers(content, site.stop) for site in self._nearby}
        self._unseen = True
        fighters = {key: journey.fighter(key) for key in run.heroes}
        strangers = () if stop.entry.rules or stop.entry.kind is StopKind.MERCHANT else stop.entry.figures
        fighters |= {key: content.fighter(key) for key in strangers if key not in fighters}
        for key, fighter in fighters.items():
            stride = STRIDES.get(content.tables.fighters[key].species, STRIDES[min(STRIDES)])
            self.walkers.setdefault(key, Walker(fighter, stride, self.site.x - 120, 780)).fighter = fighter
        self.walkers = {key: self.walkers[key] for key in fighters}
        start = self.goal - _LEG * (run.stage is RunStage.WALKING)
        slack = _BACKTRACK * (run.stage is RunStage.WALKING)
        if before != stop.chapter_number or not start - slack <= self.x <= self.goal:
            self.jump_to(start)


def _is_spent(fighter: Fighter) -> bool:
    return fighter.hp is not None and cast.is_low(fighter.hp, fighter.max_hp)
