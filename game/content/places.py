"""A place's name: an id, then words for its light, weather and prop, as in `ford--rain--with-banner`."""

from typing import NamedTuple

_JOIN, _WITH = "--", "with-"
_LIGHTS = ("dawn", "dusk", "night", "overcast", "mist", "firelight")
WEATHER_WORDS = frozenset((*_LIGHTS, "rain", "snow", "ash", "ashstorm", "embers", "fireflies", "turned"))


class Place(NamedTuple):
    id: str
    weather: tuple[str, ...] = ()
    prop: str = ""

    @classmethod
    def named(cls, name: str) -> "Place":
        key, *words = name.split(_JOIN)
        prop = next((word.removeprefix(_WITH) for word in words if word.startswith(_WITH)), "")
        return cls(key, tuple(word for word in words if not word.startswith(_WITH)), prop)


def with_prop(name: str, prop: str | None) -> str:
    return f"{name}{_JOIN}{_WITH}{prop}" if prop else name
