import importlib
import inspect
import typing

import pytest

from game import engine
from game.content import ContentError
from game.engine.traits.notices import Lineage, Waiting
from game.library import StorageError, load_mods, load_replay
from tests.samples import ROOT

PACKAGES = [
    importlib.import_module(f"game.{name}") for name in ("engine", "content", "ai", "match", "library")
]
# The manual says that their insides may change.
OPAQUE = {"Book", "Form", "Tables", "FighterEntry", "ExpeditionTable"}
# The names that the engine imports only for annotations.
_NAMES = {**vars(engine), "Lineage": Lineage, "Waiting": Waiting}


def exported():
    found = [getattr(package, name) for package in PACKAGES for name in package.__all__]
    for module in filter(inspect.ismodule, list(found)):
        found += [
            each
            for name, each in vars(module).items()
            if inspect.getmodule(each) is module and name[0] != "_"
        ]
    return found


def annotations(thing):
    """Of a function; or of a class's constructor, public methods and properties."""
    if inspect.isfunction(thing):
        return list(typing.get_type_hints(thing, localns=_NAMES).values())
    if not isinstance(thing, type) or thing.__name__ in OPAQUE:
        return []
    found = list(typing.get_type_hints(thing, localns=_NAMES).values()) * hasattr(thing, "__struct_fields__")
    for name in dir(thing):
        member = inspect.getattr_static(thing, name, None)
        method = next(
            (getattr(member, key) for key in ("fget", "func", "__func__") if hasattr(member, key)), member
        )
        if (name == "__init__" or name[0] != "_") and inspect.isfunction(method):
            found += annotations(method)
    return found


def ours_in(annotation):
    inner = annotation if isinstance(annotation, list) else typing.get_args(annotation)
    own = isinstance(annotation, type) and annotation.__module__.startswith("game.")
    return {annotation} if own else {kind for each in inner for kind in ours_in(each)}


def missing_from(things):
    used = {kind for thing in things for annotation in annotations(thing) for kind in ours_in(annotation)}
    return {kind.__name__ for kind in used if not any(kind is thing for thing in things)}


def test_every_type_in_a_public_signature_is_exported():
    """Otherwise a typed program must import it from a module that may move."""
    assert missing_from(exported()) == set()


@pytest.mark.parametrize("name", ["RuleSet", "Draft", "Lineup", "Turn", "Lore", "Mistake"])
def test_a_type_that_is_left_out_is_noticed(name):
    """The check above must see parameters, results, fields and unions."""
    assert missing_from([each for each in exported() if getattr(each, "__name__", "") != name]) == {name}


def test_mods_are_laid_in_order_and_a_broken_one_raises(tmp_path):
    """The game skips a broken mod with a warning, which a program would never see."""
    (tmp_path / "more.toml").write_text('[encounters.pond]\nenemies = ["bog_toad"]')
    assert "pond" in load_mods(ROOT / "examples" / "mods" / "bog_toad", str(tmp_path)).tables.encounters
    for mod in (tmp_path, tmp_path / "none"):
        with pytest.raises(ContentError):
            load_mods(mod)


def test_a_file_that_is_no_replay_raises_the_exported_error(tmp_path):
    """A program needs one thing to catch."""
    (tmp_path / "bad.replay").write_text("no")
    for name in ("bad.replay", "none.replay"):
        with pytest.raises(StorageError, match=name):
            load_replay(str(tmp_path / name))
