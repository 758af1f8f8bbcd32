import gzip
import json
import os
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.mods import load_mods
from game.match import Match
from game.storage import replays
from tests.builders import finished
from tests.mutation import QUICK
from tests.samples import STORED, install_example

SAMPLE = STORED / "battle-1.replay"


def edited(path, edit):
    document = json.loads(gzip.decompress(SAMPLE.read_bytes()))
    edit(document)
    path.write_bytes(gzip.compress(json.dumps(document).encode(), 1))
    return path


def test_a_replay_of_the_first_format_is_told_and_agrees_with_the_engine(batalla):
    """It was recorded under other balance numbers, which must not matter."""
    status, output, _ = batalla("replay", SAMPLE)
    assert status == 0 and "The engine agrees" in output and output.endswith("Victory\n")


def test_a_replay_of_the_second_format_is_told_with_its_traits_and_its_summons(batalla):
    """It carries its own traits, so no change to the content can alter it."""
    status, output, _ = batalla("replay", STORED / "battle-2.replay")
    assert status == 0 and "The engine agrees" in output and output.endswith("Victory\n")
    assert (
        "Infested" in output
        and "spiderling_2" in replays.load(STORED / "battle-2.replay").last_state().places
    )


def test_a_replay_outlives_its_mod(batalla, data_dir):
    """A friend who opens it does not have the mod."""
    folder = install_example(data_dir)
    content = load_mods(data_dir).content
    path = replays.save(
        data_dir, finished(Match(content.setup(content.tables.encounters["toad_pond"]))).record()
    )
    shutil.rmtree(folder)
    status, output, _ = batalla("replay", path, "--lang", "es")
    assert status == 0 and "Sapo del pantano A" in output


def test_only_the_newest_are_kept_besides_the_pinned(data_dir, monkeypatch):
    """The folder must not grow for ever, nor lose what the player cared about."""
    monkeypatch.setattr(replays, "KEPT", 3)
    record = replays.load(SAMPLE)
    pinned = replays.pin(replays.save(data_dir, record))
    friends = shutil.copy(SAMPLE, replays.folder(data_dir))
    paths = [replays.save(data_dir, record) for _ in range(5)]
    assert set(map(str, replays.newest_first(data_dir))) == set(map(str, [pinned, friends, *paths[2:]]))


def test_a_doctored_replay_is_caught_by_the_engine(batalla, tmp_path):
    """Otherwise a shared score would prove nothing."""
    path = edited(
        tmp_path / "r.replay", lambda document: document["setup"]["heroes"][0].update(magic=1, strength=1)
    )
    status, _, errors = batalla("replay", path)
    assert status == 2 and "not what the engine plays" in errors


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-9],
        lambda data: data[:99] + data[100:],
        lambda _: gzip.compress(bytes(2**25)),
    ],
    ids=["empty", "cut short", "a byte lost", "a bomb"],
)
def test_a_damaged_replay_gets_a_message_and_status_two(batalla, tmp_path, damage):
    """Files get mangled on their way to a friend."""
    (tmp_path / "r.replay").write_bytes(damage(SAMPLE.read_bytes()))
    status, output, errors = batalla("replay", tmp_path / "r.replay")
    assert (status, output) == (2, "") and errors.startswith("r.replay is damaged.")


def leaves(value, path=()):
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return [path] * bool(path) + [leaf for key, each in inner for leaf in leaves(each, (*path, key))]


@settings(QUICK, max_examples=250)
@given(
    place=st.sampled_from(leaves(json.loads(gzip.decompress(SAMPLE.read_bytes())))),
    value=st.sampled_from([0, -1, 7, 10**40, "", "orc", "bio", "Ended", "\x1b[2J", None, [], {}, True]),
)
def test_a_mutated_replay_is_told_or_refused(batalla, tmp_path, place, value):
    """Whatever is inside, there is no traceback and no escape reaches the terminal."""

    def edit(document):
        for key in place[:-1]:
            document = document[key]
        document[place[-1]] = value

    status, output, errors = batalla("replay", edited(tmp_path / "r.replay", edit))
    assert (status, bool(errors)) in ((0, False), (2, True))
    assert "\x1b" not in output + errors


def test_only_what_was_recorded_here_is_cleared_oldest_first_whatever_the_dates(data_dir, monkeypatch):
    """A friend's game names its files as ours does, and a clock can be set back."""
    monkeypatch.setattr(replays, "KEPT", 2)
    record, paths = replays.load(SAMPLE), []
    replays.folder(data_dir).mkdir(parents=True)
    friends = replays.folder(data_dir) / "2020-01-01_10-00-00-000000_quest_abcd.replay"
    shutil.copy(SAMPLE, friends)
    os.utime(friends, (10**9, 10**9))
    for n in range(4):
        paths.append(replays.save(data_dir, record))
        os.utime(paths[-1], (2**32 - n, 2**32 - n))
    assert replays.newest_first(data_dir) == [paths[3], paths[2], friends]


def test_pinning_never_writes_over_a_file_of_the_same_name(tmp_path):
    """Two friends may both send `best.replay`."""
    for text in ("one", "two"):
        (tmp_path / "best.replay").write_text(text)
        assert replays.is_pinned(replays.pin(tmp_path / "best.replay"))
    assert sorted(path.read_text() for path in tmp_path.iterdir()) == ["one", "two"]
