import subprocess
import sys

from game.storage import lock
from game.storage.files import Fault
from game.storage.profile import Profile

WINNER = """
import sys
from pathlib import Path
from game.storage.profile import Profile

profile = Profile(Path(sys.argv[1]), print)
print("ready", flush=True)
input()
for n in range(40):
    profile.win(f"{sys.argv[2]}{n}")
while not profile.flush():
    pass
"""


def test_two_copies_that_win_at_the_same_instant_keep_every_win(tmp_path):
    """Each reads the file, adds to it and replaces it."""
    copies = [
        subprocess.Popen(
            [sys.executable, "-c", WINNER, tmp_path, name], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        for name in "ab"
    ]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        copy.stdin.write(b"\n")
        copy.stdin.flush()
    for copy in copies:
        copy.communicate()
    assert len(Profile(tmp_path, print).value.won) == 80


def test_a_win_waits_in_memory_while_a_frozen_copy_holds_the_lock(tmp_path, monkeypatch):
    """Play must neither hang nor lose it."""
    monkeypatch.setattr(lock, "_TRIES", 1)
    warnings = []
    profile = Profile(tmp_path, warnings.append)
    with lock.locked(tmp_path / "scores.json"):
        profile.win("first")
    assert profile.value.won == ("first",) and not (tmp_path / "profile.json").exists()
    assert [warning.fault for warning in warnings] == [Fault.UNWRITABLE]
    profile.win("second")
    assert b'["first","second"]' in (tmp_path / "profile.json").read_bytes()


def test_a_drive_with_no_locks_still_saves(tmp_path, monkeypatch):
    """Some network drives refuse them."""

    def refuse(_handle):
        raise OSError("No locks available")

    monkeypatch.setattr(lock, "_lock", refuse)
    Profile(tmp_path, print).win("first")
    assert b'["first"]' in (tmp_path / "profile.json").read_bytes()
