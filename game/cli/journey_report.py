"""Simulated journeys, as JSON or as tables."""

from game.cli.tally_report import headline, print_table, rate_text
from game.content import Content
from game.modes.journey.route import Stop, every_stop
from game.modes.journey.simulation import JourneyTally
from game.modes.journey.words import kind_name, stop_name
from game.text.translate import _


def figures(tally: JourneyTally, content: Content, road: str) -> dict[str, object]:
    """`battles` and `wins` count whole journeys."""
    keys = [stop.id for stop in _fought(tally, content, road)]
    return {
        **headline(tally.battles, tally.wins, tally.actions),
        "ended_at": {key: tally.ended_at[key] for key in keys if tally.ended_at[key]},
        "by": {
            key: {
                "battles": tally.fought[key],
                "wins": tally.fought[key] - tally.lost[key],
                "mean_seconds": round(tally.elapsed_ms[key] / tally.fought[key] / 1000, 1),
                "mean_damage_percent": round(tally.strain[key] / tally.fought[key], 1),
            }
            for key in keys
        },
    }


def print_tables(tally: JourneyTally, content: Content, road: str) -> None:
    print_table(
        (_("Journeys"), str(tally.battles)),
        [(_("Finished (95% interval)"), rate_text(tally.wins, tally.battles))],
    )
    print_table(
        ("", "", _("Battles"), _("Ended here"), _("Mean length"), _("HP lost")),
        [
            (
                stop_name(stop),
                kind_name(stop.entry.kind),
                str(fought := tally.fought[stop.id]),
                str(tally.ended_at[stop.id]),
                f"{tally.elapsed_ms[stop.id] / fought / 1000:.0f} s",
                f"{tally.strain[stop.id] / fought:.0f}%",
            )
            for stop in _fought(tally, content, road)
        ],
    )


def _fought(tally: JourneyTally, content: Content, road: str) -> list[Stop]:
    return [stop for stop in every_stop(content, road) if tally.fought[stop.id]]
