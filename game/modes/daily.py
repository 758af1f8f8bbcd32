"""The Daily Arena: the same party, monsters and dice for everyone on a date."""

from collections.abc import Collection
from datetime import date, timedelta
from functools import partial

from msgspec.structs import replace

from game.content import load_content
from game.engine import Setup
from game.engine.dice import mix
from game.match import Match
from game.modes import arena
from game.modes.daily_dice import WatchedMatch, dice_of
from game.modes.player import Player
from game.modes.session import Note, Session
from game.storage.scores import Score, Scores
from game.text.terms import clock_text
from game.text.translate import _, ngettext


def daily_match(day: date, clock: bool = True) -> WatchedMatch:
    """It leaves mods out."""
    content, seed = load_content(), day.toordinal()
    heroes = content.heroes("classic")
    party = sorted(heroes, key=lambda key: mix(seed, -1, heroes.index(key)))[:3]
    loadouts = [content.loadout(key, "classic") for key in party]
    setup = arena.arena_setup(content, loadouts, arena.draw_monsters(content, seed, arena.MOST_MONSTERS))
    return WatchedMatch(replace(setup, clock=clock), dice_of(day), enemy_seed=seed)


def streak(days_won: Collection[date], today: date) -> int:
    """Days won in a row. Today counts once won, and breaks nothing until it is over."""
    day = today if today in days_won else today - timedelta(1)
    count = 0
    while day - timedelta(count) in days_won:
        count += 1
    return count


class DailySession(Session):
    """It offers the fight of whatever day it is. One that runs past midnight counts for its own day."""

    def __init__(self, player: Player) -> None:
        super().__init__(player)
        self._scores = Scores(player.data_dir, player.warn)
        self.begun = self.day  # the day of the last fight begun

    @property
    def day(self) -> date:
        return self.player.today()

    def best(self, day: date) -> Score | None:
        return self._scores.value.daily.get(day)

    def streak_text(self) -> str:
        return ngettext("{n} day in a row", "{n} days in a row", streak(self._scores.value.daily, self.day))

    def line_to_share(self, day: date) -> str:
        """That day's best, to paste to a friend; empty if it was not won."""
        if (best := self.best(day)) is None:
            return ""
        told = _(
            "Batalla Daily Arena {day}: won with {damage} damage taken in {time}. Streak: {streak}.",
            day=day.isoformat(),
            damage=best.damage_taken,
            time=clock_text(best.ms),
            streak=streak(self._scores.value.daily, day),
        )
        return " ".join([told, *arena.score_marks(best)])

    def setup(self) -> Setup:
        return daily_match(self.day, self.player.clock).setup

    def begin(self) -> Match:
        self.begun = self.day
        match = daily_match(self.begun, self.player.clock)
        match.on_hint = partial(self._scores.note_hint, self.begun)
        return match

    def settle(self, match: Match) -> list[Note]:
        if (score := arena.score_of(match, self.begun)) is None:
            return []
        best = [Note("trophy", _("Your best today!"))] if self._scores.add_daily(score) else []
        return [*best, Note("calendar", self.streak_text())]
