"""The stops of a road in the order that a run meets them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from game.content import Content
from game.content.places import with_prop
from game.content.roads import ChapterEntry, StopEntry, StopKind
from game.storage.run import Run


class Stop(NamedTuple):
    id: str
    entry: StopEntry
    chapter: ChapterEntry
    chapter_number: int  # from 1
    place: str

    @property
    def scene(self) -> str:
        """The place with the stop's prop in it, for what is played there."""
        return with_prop(self.place, self.entry.prop)


def first_road(content: Content) -> str:
    """The one that is travelled unless another is chosen."""
    return next(iter(content.tables.roads))


def route(content: Content, road: str, ways: Mapping[str, str]) -> list[Stop]:
    """Every stop once. Where no way has been taken yet, a fork leads straight to where its ways rejoin."""
    tables = content.tables
    followers: dict[str, list[str]] = {}
    for key, entry in tables.stops.items():
        if entry.follows:
            followers.setdefault(entry.follows, []).append(key)
    seen: set[str] = set()

    def walk(ids: Iterable[str]) -> Iterator[str]:
        ahead = list(ids)[::-1]
        while ahead:
            if (key := ahead.pop()) not in seen:
                seen.add(key)
                yield key
                way = tables.stops[key].ways.get(ways.get(key, ""))
                ahead += reversed((*(way.stops if way else ()), *followers.get(key, ())))

    stops = []
    for number, chapter_id in enumerate(tables.roads[road].chapters, 1):
        chapter = tables.chapters[chapter_id]
        place = chapter.art or chapter_id
        for key in walk(chapter.stops):
            place = tables.stops[key].place or place
            stops.append(Stop(key, tables.stops[key], chapter, number, place))
    return stops


def stops_of(content: Content, run: Run) -> list[Stop]:
    return route(content, run.road, run.ways)


def current(content: Content, run: Run) -> Stop:
    return next(stop for stop in stops_of(content, run) if stop.id == run.at)


def upcoming(content: Content, run: Run) -> Stop | None:
    """The stop after the furthest one passed; None at the end of the road."""
    stops, passed = stops_of(content, run), set(run.passed)
    reached = max((n + 1 for n, stop in enumerate(stops) if stop.id in passed), default=0)
    return stops[reached] if reached < len(stops) else None


def last_camp(content: Content, run: Run) -> Stop | None:
    """None while going back means going back to the start."""
    stop = current(content, run.camp) if run.camp else None
    return stop if stop and stop.entry.kind is StopKind.CAMP else None


def progress(content: Content, run: Run) -> int:
    """Percent of the road behind the party."""
    stops = stops_of(content, run)
    return 100 * sum(stop.id in run.passed for stop in stops) // len(stops)


def every_stop(content: Content, road: str) -> list[Stop]:
    """Those of every way too, each way's after its fork."""
    stops = route(content, road, {})
    for fork in list(stops):
        for way in reversed(fork.entry.ways):
            known = [stop.id for stop in stops]
            place = known.index(fork.id) + 1
            stops[place:place] = [s for s in route(content, road, {fork.id: way}) if s.id not in known]
    return stops


def bestiary(content: Content) -> list[str]:
    """Every monster but those that only the Expedition has."""
    tables = content.tables
    elsewhere = {key for band in tables.bands.values() for key in band.enemies}
    elsewhere -= {key for each in tables.stops.values() for key in each.enemies}
    return [key for key in content.monsters() if key not in elsewhere]
