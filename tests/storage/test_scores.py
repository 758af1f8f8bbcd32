import shutil
from datetime import date

import pytest

from game.content import load_content
from game.match import Match
from game.modes import arena
from game.modes.offers import Allowance
from game.modes.profile_wardrobe import ProfileWardrobe
from game.storage import files
from game.storage.files import Fault
from game.storage.profile import Profile
from game.storage.scores import Scores
from tests.builders import finished
from tests.samples import STORED, write

DAY = date(2027, 3, 1)


def victory(policy="greedy", **options):
    content = load_content()
    party = [content.loadout(key, "classic") for key in content.first_party("classic")]
    return finished(Match(arena.arena_setup(content, party, ["orc", "wolf"]), **options), policy)


def test_scores_rank_by_damage_taken_and_practice_scores_nothing(data_dir):
    """Lower is better, and Try from here must not be a way to cheat."""
    scores = Scores(data_dir, pytest.fail)
    wins = sorted((victory(seed=seed) for seed in range(7)), key=lambda match: -match.state.damage_taken)
    for match in wins:
        scores.add_arena("orc+wolf", arena.score_of(match, DAY))
    assert arena.score_of(victory(practice=True), DAY) is None
    kept = [score.damage_taken for score in Scores(data_dir, pytest.fail).value.arena["orc+wolf"]]
    assert kept == [match.state.damage_taken for match in reversed(wins)][:5]


def test_two_copies_of_the_game_keep_each_others_progress(data_dir):
    """The one that saves last must not erase the other."""
    one, other = Profile(data_dir, pytest.fail), Profile(data_dir, pytest.fail)
    one.win("first")
    other.win("second")
    assert Profile(data_dir, pytest.fail).value.won == ("first", "second")


def test_a_damaged_file_is_reported_and_kept_and_its_backup_takes_over(data_dir):
    """Nothing is lost that could be saved."""
    profile = Profile(data_dir, pytest.fail)
    profile.win("first")
    profile.win("second")
    write(data_dir / "profile.json", '{"form')
    faults = []
    profile = Profile(data_dir, faults.append)
    assert profile.value.won == ("first", "second")
    profile.win("third")
    assert [error.fault for error in faults] == [Fault.DAMAGED]
    assert (data_dir / "profile.json.damaged-1").read_text() == '{"form'


def test_a_file_from_a_newer_version_is_never_overwritten(data_dir):
    """Trying an older build must not cost the player their scores."""
    path, faults = write(data_dir / "scores.json", '{"format": 9}'), []
    assert Scores(data_dir, faults.append).add_daily(arena.score_of(victory(), DAY))
    assert (path.read_text(), faults[0].fault) == ('{"format": 9}', Fault.NEWER)


def test_a_full_disk_gives_a_warning_and_play_goes_on(data_dir, monkeypatch):
    """The progress is still there for as long as the game runs."""

    def full(_handle):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(files.os, "fsync", full)
    faults = []
    profile = Profile(data_dir, faults.append)
    profile.win("first")
    assert (profile.value.won, faults[0].fault, list(data_dir.iterdir())) == (
        ("first",),
        Fault.UNWRITABLE,
        [],
    )


def test_scores_and_a_profile_of_the_first_format_still_open(data_dir):
    """What players stored must open whole in every later version."""
    data_dir.mkdir()
    for name in ("scores", "profile"):
        shutil.copy(STORED / f"{name}-1.json", data_dir / f"{name}.json")
    scores, profile = Scores(data_dir, pytest.fail), Profile(data_dir, pytest.fail)
    assert len(scores.value.arena["orc+wolf"][0].heroes) == 3 and list(scores.value.daily) == [DAY]
    assert profile.value.won == ("forest_edge",)
    party = ProfileWardrobe(load_content(), profile, Allowance("quest", 1)).party()
    assert [each.hero for each in party] == ["ysmeda", "caelvir", "dagrun"]
