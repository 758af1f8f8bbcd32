"""Fitting text to a box, in pixels: wrap first, then shrink, and cut short as a last resort."""

import re
import string
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Literal

from msgspec import Struct
from pygame import BLEND_RGB_MULT, BLEND_RGBA_MULT, Surface

from game.ui.render import shapes
from game.ui.render.fonts import Face, font, own, runs, suited
from game.ui.render.loader import Job
from game.ui.theme import INK, WHITE, Color, mix

Align = Literal["left", "center", "right"]
_USUAL = string.ascii_letters + string.digits + ".,:%/+×·–−"
_LONGEST = 4000
_ROUGHLY = 0.9  # of a width that is worked out from others, and not measured
# Chinese and Japanese have no spaces: a line may break after any letter, with its quotes and stops.
_UNSPACED = r"\u3041-\u30ff\u3400-\u9fff"
_OPENING, _CLOSING = r"\u300c\u300e\uff08", r"\u3001\u3002\u300d\u300f\u30fc\uff01\uff09\uff0c\uff1a\uff1f"
_WORDS = re.compile(
    rf"\n|[{_OPENING}]?[{_UNSPACED}][{_CLOSING}]* *|[^ \n{_UNSPACED}{_OPENING}]{{1,32}} *| +|."
)
_BREAKS_AFTER = re.compile(rf"[ {_UNSPACED}{_CLOSING}]")
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


# Thousands of these two are cached. Hidden from the collector, they do not bring on its long pauses.
class Span(Struct, frozen=True, gc=False):
    """A run of text with its own colour or weight. Text is never parsed for markup."""

    text: str
    color: Color | None = None
    bold: bool = False

    def saying(self, text: str) -> "Span":
        return Span(text, self.color, self.bold)


Text = str | Sequence[str | Span]
Line = tuple[Span, ...]


class Layout(Struct, frozen=True, gc=False, cache_hash=True):
    lines: tuple[Line, ...]
    faces: tuple[str, str]  # for plain and for bold spans
    size: int
    width: int
    height: int
    overflows: bool


def plain(text: Text) -> str:
    return text if isinstance(text, str) else "".join(_span(part).text for part in text)


@lru_cache(maxsize=1024)
def fit(text: Text, faces: tuple[str, str], largest: int, smallest: int, width: int, height: int) -> Layout:
    if not (letters := plain(text)).isascii():
        faces = (suited(faces[0], letters), suited(faces[1], letters))
    spans = [
        span.saying(_CONTROLS.sub(" ", span.text[:_LONGEST]))
        for span in map(_span, [text] if isinstance(text, str) else text)
    ]
    size, unwrapped = max(smallest, min(largest, height)), _paragraphs(spans)
    while True:
        lines, widths = unwrapped, [_width(line, faces, size) for line in unwrapped]
        room, widest, length = _room(height, size), max(widths), sum(widths) / size
        if widest > width and (room > 1 or size <= smallest):
            lines = _wrap(spans, faces, size, width)
            widest = max(_width(line, faces, size) for line in lines)
        fits = len(lines) <= room and widest <= width
        if fits or size <= smallest:
            break
        # A size's first use of each letter is slow, so one that is plainly too large is not even measured.
        while (size := max(smallest, size - max(1, size // 16))) > smallest:
            if length * size * _ROUGHLY <= _room(height, size) * width:
                break
    if not fits:
        cut = len(lines) > room
        lines = [
            _shorten(line, faces, size, width, always=cut and number == room - 1)
            for number, line in enumerate(lines[:room])
        ]
        widest = max(_width(line, faces, size) for line in lines)
    return Layout(tuple(lines), faces, size, widest, size + _pitch(size) * (len(lines) - 1), not fits)


def bleed(layout: Layout) -> int:
    """The room that `render` leaves on each side for accents, tails and the outline."""
    return layout.size // 4 + 2


def render(layout: Layout, color: Color, align: Align, gilded: bool) -> Surface:
    size, edge = layout.size, bleed(layout)
    surface = shapes.blank((layout.width + 2 * edge, layout.height + 2 * edge), (*INK, 0))
    for number, line in enumerate(layout.lines):
        x = edge + offset(align, layout.width - _width(line, layout.faces, size))
        # Capitals are centred in the line, so that labels sit level with icons whatever the typeface.
        baseline = edge + number * _pitch(size) + round((size + _capital(layout.faces[0], size)) / 2)
        for span in line:
            for face, text in runs(layout.faces[span.bold], span.text):
                if advance := font(face, size).size(text)[0]:
                    paint = _gild if gilded else _write
                    top = baseline - font(face, size).get_ascent()
                    paint(surface, face, size, text, span.color or color, (x, top))
                x += advance
    return surface


@lru_cache(maxsize=64)
def load(name: str, size: int) -> None:
    """A font reads each letter as it is first used, and manages only fifteen in a millisecond."""
    Job(partial(font(own(name), size).render, _USUAL, True, WHITE))


def offset(align: str, slack: int) -> int:
    return 0 if align in ("left", "top") else slack // 2 if align in ("center", "middle") else slack


def _write(surface: Surface, face: Face, size: int, text: str, color: Color, at: tuple[int, int]) -> None:
    letters = font(face, size).render(text, True, color)
    if sum(color) > 200:
        shadow = letters.copy()  # much quicker than setting it again
        shadow.fill((*INK, 170), special_flags=BLEND_RGBA_MULT)
        surface.blit(shadow, (at[0], at[1] + max(1, size // 16)))
    surface.blit(letters, at)


def _gild(surface: Surface, face: Face, size: int, text: str, color: Color, at: tuple[int, int]) -> None:
    rim = max(1, size // 22)
    letters = font(face, size).render(text, True, WHITE)
    outline = shapes.outline(letters, rim)
    outline.fill(INK, special_flags=BLEND_RGB_MULT)
    for drop in (0, rim):
        surface.blit(outline, (at[0] - rim, at[1] - rim + drop))
    shades = (WHITE, mix(color, WHITE, 0.85), mix(color, WHITE, 0.2), mix(color, (150, 60, 10), 0.4), color)
    surface.blit(shapes.masked(letters, shapes.gradient(letters.size, shades)), at)


def _pitch(size: int) -> int:
    """From one line to the next."""
    return round(size * 1.2)


def _room(height: int, size: int) -> int:
    """In lines."""
    return max(1, (height - size) // _pitch(size) + 1)


@lru_cache(maxsize=128)
def _capital(name: str, size: int) -> int:
    return max(glyph[3] for glyph in font(own(name), size).metrics("H") if glyph)


def _span(part: str | Span) -> Span:
    return Span(part) if isinstance(part, str) else part


def _width(line: Sequence[Span], faces: tuple[str, str], size: int) -> int:
    return sum(_advance(faces[span.bold], size, span.text) for span in line)


@lru_cache(maxsize=4096)
def _advance(name: str, size: int, text: str) -> int:
    return sum(font(face, size).size(run)[0] for face, run in runs(name, text))


def _paragraphs(spans: list[Span]) -> list[Line]:
    lines: list[Line] = [()]
    for span in spans:
        for number, text in enumerate(span.text.split("\n")):
            if number:
                lines.append(())
            if text:
                lines[-1] = _joined(lines[-1], span, text)
    return [_trim(line) for line in lines]


def _wrap(spans: list[Span], faces: tuple[str, str], size: int, width: int) -> list[Line]:
    lines: list[Line] = [()]
    used = 0  # the sum of the line's words, which is nearly its width
    for span in spans:
        for word in _WORDS.findall(span.text):
            if word == "\n":
                lines.append(())
                used = 0
                continue
            line, advance = lines[-1], _advance(faces[span.bold], size, word)
            longer, used = _joined(line, span, word), used + advance
            # A full stop stays with the coloured name before it; a very long word, such as a path, may break.
            may_break = line and (len(longer) == len(line) or _BREAKS_AFTER.match(line[-1].text[-1:]))
            if may_break and used > width * _ROUGHLY and _width(_trim(longer), faces, size) > width:
                lines.append((span.saying(word),))
                used = advance
            else:
                lines[-1] = longer
    return [_trim(line) for line in lines]


def _joined(line: Line, like: Span, text: str) -> Line:
    if line and (last := line[-1]).color == like.color and last.bold == like.bold:
        return *line[:-1], last.saying(last.text + text)
    return *line, like.saying(text)


def _trim(line: Line) -> Line:
    return (*line[:-1], line[-1].saying(line[-1].text.rstrip(" "))) if line else line


def _shorten(line: Line, faces: tuple[str, str], size: int, width: int, *, always: bool) -> Line:
    if not always and _width(line, faces, size) <= width:
        return line
    spans = list(line)
    while spans and _width([*spans, Span("…")], faces, size) > width:
        last = spans.pop()
        if text := last.text[: len(last.text) * 15 // 16]:
            spans.append(last.saying(text))
    return (*spans, Span("…"))
