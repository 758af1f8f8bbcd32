"""A measure beside its target."""

from dataclasses import dataclass

from game.ai.tally import Tally
from game.cli.tally_report import rate_text
from game.modes.expedition.simulation import ExpeditionTally
from game.modes.journey.simulation import JourneyTally


@dataclass(frozen=True)
class Row:
    measure: str
    result: str
    target: str
    met: bool


def rate(measure: str, successes: int, trials: int, least: int = 0, most: int = 100) -> Row:
    target = f"{least}% or more" if most == 100 else f"{least}–{most}%" if least else f"{most}% at most"
    met = trials > 0 and least * trials <= 100 * successes <= most * trials
    return Row(measure, f"{rate_text(successes, trials)} of {trials}", target, met)


def wins(measure: str, tally: Tally | JourneyTally | ExpeditionTally, least: int = 0, most: int = 100) -> Row:
    return rate(measure, tally.wins, tally.battles, least, most)
