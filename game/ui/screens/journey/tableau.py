"""A tableau on screen. All of it is a function of the time, so a line can be gone back to."""

import math
from typing import NamedTuple

from pygame import Vector2

from game.content.roads import Mood, Speech
from game.content.tableaux import Fire, Piece, Procession
from game.modes.journey.session import JourneySession
from game.ui.render.brush import Brush
from game.ui.render.canvas import Canvas
from game.ui.render.figures import Easing
from game.ui.render.figures.figure import LOOPS
from game.ui.render.places import backdrop, draw_prop
from game.ui.screens.journey.sites import art_of
from game.ui.screens.journey.walkers import pose_of
from game.ui.stage.effects.curves import scatter, smooth
from game.ui.timing import clamp
from game.ui.widgets import cast

_FIRE, _SPARK = (255, 150, 60), (255, 214, 130)
_TONGUES = ((-30, 170, 0.33), (30, 185, 0.66), (0, 250, 0))  # of a flame: aside, height and lag
_PACE, _STRIDE = 230, 200  # units a second, and to a walk cycle, at size 1
_RUNNING = 2.2  # times the pace
_EASE_SECONDS = 0.3
_FADE_BEGINS, _FADE_SECONDS = 1.4, 2.6


class Line(NamedTuple):
    """What is being said over a tableau."""

    speech: Speech | None = None
    before: Speech | None = None  # the line before, whose speaker is still dropping their gesture
    seconds: float = math.inf  # since it began


SILENCE = Line()


class _Stance(NamedTuple):
    feet: Vector2
    pose: str
    progress: float
    mood: Mood | None = None
    easing: Easing | None = None


class Tableau:
    def __init__(self, journey: JourneySession, key: str) -> None:
        self._entry, self._content = journey.content.tables.tableaux[key], journey.content
        self._held = {
            hero: {gear.slot.value: gear.look.art for gear in journey.fighter(hero).gear}
            for hero in journey.run.heroes
        }

    def head_of(self, who: str, seconds: float) -> tuple[float, float] | None:
        """None unless they are in the picture, and in their place."""
        piece = next((piece for piece in self._entry.pieces if piece.who == who), None)
        if not piece or seconds < _walking_seconds(piece):
            return None
        return piece.x, piece.y + cast.extent(self._art(piece), piece.pose).top * piece.size / 100

    def draw(self, canvas: Canvas, seconds: float, line: Line = SILENCE) -> None:
        entry, seconds = self._entry, seconds + canvas.lead
        scenery, moment = (
            backdrop(entry.place, canvas, layered=bool(entry.pan) or None),
            0 if canvas.still else seconds,
        )
        scenery.draw(canvas, moment, entry.pan)
        lights = Brush(canvas, held=True)
        stances = [_stance(piece, seconds, line, still=canvas.still) for piece in entry.pieces]
        for fire in entry.fires:
            _draw_fire(lights, fire, moment)
        for procession in entry.processions:
            _draw_procession(lights, procession, moment)
        for piece, stance in zip(entry.pieces, stances, strict=True):
            if piece.glows:
                figure = cast.figure(self._art(piece), piece.size / 100, piece.flipped, None, None)
                lights.glow(stance.feet + figure.emitter(stance.pose, stance.progress), 90, _FIRE, 0.55)
        for piece, stance in zip(entry.pieces, stances, strict=True):
            if piece.prop:
                draw_prop(canvas, piece.prop, (piece.x, piece.y), piece.size / 100, moment)
            elif alpha := _opacity(piece, seconds):
                self._draw_figure(lights, piece, stance, alpha)
        lights.release()
        scenery.draw_foreground(canvas, moment, entry.pan)

    def _art(self, piece: Piece) -> str:
        return piece.art or art_of(self._content, piece.who or "")

    def _draw_figure(self, lights: Brush, piece: Piece, stance: _Stance, alpha: int) -> None:
        held = {} if piece.art else self._held.get(piece.who or "", {})
        cast.draw_figure(
            lights.canvas,
            self._art(piece),
            stance.feet,
            piece.size / 100,
            stance.pose,
            stance.progress,
            weapon=held.get("weapon"),
            shield=held.get("shield"),
            flipped=piece.flipped,
            alpha=alpha,
            lamps=lights.lamps,
            mood=stance.mood,
            easing=stance.easing,
        )


def _opacity(piece: Piece, seconds: float) -> int:
    if not piece.fades:
        return 255
    # One who appears is whole before the other has gone, so the scenery never shows through both.
    share = clamp((seconds - _FADE_BEGINS) / _FADE_SECONDS)
    return round(255 * (min(1, 3 * share) if piece.fades == "in" else 1 - share))


def _pace(piece: Piece) -> float:
    return _PACE * (_RUNNING if piece.runs else 1)


def _walking_seconds(piece: Piece) -> float:
    return (
        0 if piece.walks_from is None else abs(piece.x - piece.walks_from) / (_pace(piece) * piece.size / 100)
    )


def _stance(piece: Piece, seconds: float, line: Line, *, still: bool) -> _Stance:
    feet, walk = Vector2(piece.x, piece.y), 0 if still else _walking_seconds(piece)
    pose, mood = _acting(piece, line.speech)
    if piece.walks_from is not None and seconds < walk:
        feet.x = piece.walks_from + (piece.x - piece.walks_from) * seconds / walk
        return _Stance(feet, "walk", seconds * _pace(piece) / _STRIDE, mood)
    breath = seconds / cast.IDLE_SECONDS + piece.x / 700  # each in their own time
    left, since = (_acting(piece, line.before)[0], breath), line.seconds
    if walk and seconds - walk < since:
        left, since = ("walk", walk * _pace(piece) / _STRIDE), seconds - walk
    easing = Easing(*left, smooth(since / _EASE_SECONDS)) if since < _EASE_SECONDS else None
    return _Stance(feet, pose, breath if pose in LOOPS else 1, mood, easing if left[0] != pose else None)


def _acting(piece: Piece, speech: Speech | None) -> tuple[str, Mood | None]:
    if not (speech and piece.who and speech.who == piece.who):
        return piece.pose, piece.mood
    at_ease = piece.pose in ("stand", "sit")
    return pose_of(speech.mood, seated=piece.pose == "sit") if at_ease else piece.pose, speech.mood


def _draw_fire(brush: Brush, fire: Fire, seconds: float) -> None:
    at, size = Vector2(fire.x, fire.y), fire.size / 100
    flicker = 0.03 * (math.sin(seconds * 9 + fire.x) + math.sin(seconds * 14.3))
    brush.glow(at, 200 * size, _FIRE, 0.4 + flicker)
    if fire.flame:
        foot = Vector2(at) + Vector2(0, 85 * size)
        for aside, height, lag in _TONGUES:
            place, frame = foot + Vector2(aside * size, 0), seconds * 0.9 + lag + fire.x / 97
            brush.sprite("flame", place, height * size, frame=frame, stretch=0.62, standing=True)


def _draw_procession(brush: Brush, procession: Procession, seconds: float) -> None:
    path = procession.path
    for number, (_share, across, down) in enumerate(scatter(procession.count, path[-1].x)):
        along = (number / procession.count + seconds / procession.seconds) % 1 * (len(path) - 1)
        leg, share = int(along), along % 1
        start, end = path[leg], path[leg + 1]
        size = (start.size + (end.size - start.size) * share) / 100
        at = Vector2(start.x, start.y).lerp((end.x, end.y), share)
        at += Vector2(across - 0.5, (down - 0.5) / 2) * 70 * size
        brush.glow(at, 5 + 22 * size, _FIRE, 0.5)
        brush.glow(at, 3 + 8 * size, _SPARK)
