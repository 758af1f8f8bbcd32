"""Bake jobs: one for each score, one for the effects, and one for the bosses' effects."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tools.assets.audio.score import SCORES, read_score
from tools.assets.baking import ASSETS, Job

MUSIC_FOLDER = ASSETS / "audio" / "music"
EFFECTS_FOLDER = ASSETS / "audio" / "effects"


def _code(*modules: str) -> list[Path]:
    shared = ("dsp", "instruments", "loudness", "mixing", "score")
    return [Path(__file__).with_name(f"{module}.py") for module in (*shared, *modules)]


# The synthesiser is imported only to bake, so that the stale check runs without the `bake` extra.
def _bake_score(name: str) -> Iterator[Path]:
    from tools.assets.audio.mixing import mix_score, write_ogg

    yield write_ogg(MUSIC_FOLDER / f"{name}.ogg", mix_score(read_score(name)))


def _bake_effects(*, bosses: bool) -> Iterator[Path]:
    from tools.assets.audio.bosses import BOSS_EFFECTS
    from tools.assets.audio.effects import EFFECTS
    from tools.assets.audio.mixing import mix_effect, write_ogg

    for name, effect in (BOSS_EFFECTS if bosses else EFFECTS).items():
        sound = mix_effect(effect.make(), effect.lufs, effect.echo)
        yield write_ogg(EFFECTS_FOLDER / f"{name}.ogg", sound)


def jobs() -> list[Job]:
    music = [
        Job(f"audio/{path.stem}", [path, *_code()], partial(_bake_score, path.stem))
        for path in sorted(SCORES.glob("*.toml"))
    ]
    return [
        *music,
        Job("audio/effects", _code("effects", "foley"), partial(_bake_effects, bosses=False)),
        Job("audio/ceremonies", _code("effects", "foley", "bosses"), partial(_bake_effects, bosses=True)),
    ]
