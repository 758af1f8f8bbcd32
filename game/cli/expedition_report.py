"""Simulated expeditions, as JSON or as tables."""

from game.cli.tally_report import headline, print_table, rate_text
from game.content import Content
from game.modes.expedition import finds
from game.modes.expedition.cards import find_name, name_in
from game.modes.expedition.simulation import ExpeditionTally
from game.modes.expedition.words import site_name
from game.storage.expedition import Find, Site
from game.text.translate import _

_FIGHTS = (Site.BATTLE, Site.ELITE, Site.BOSS)


def figures(tally: ExpeditionTally, content: Content) -> dict[str, object]:
    """`battles` and `wins` count whole runs."""
    bands = [key for key in content.tables.bands if tally.fought[key]]
    return {
        **headline(tally.battles, tally.wins, tally.actions),
        "timeouts": tally.timeouts,
        "median_hero_turns": {site.value: tally.median_turns(site) for site in _FIGHTS},
        "ended_at": {key: tally.ended_at[key] for key in bands if tally.ended_at[key]},
        "by": {
            key: {
                "battles": tally.fought[key],
                "wins": tally.fought[key] - tally.ended_at[key],
                "mean_hero_turns": round(tally.band_turns[key] / tally.fought[key], 1),
                "mean_damage_percent": round(tally.strain[key] / tally.fought[key], 1),
            }
            for key in bands
        },
        "ways": {
            key: {
                "mastered": tally.mastered[key],
                "won": tally.won_by[key],
                "signature_share": round(tally.signature_share(key, True), 4),
                "usual_share": round(tally.signature_share(key, False), 4),
            }
            for key in content.tables.ways
        },
        "rewards": {
            f"{find.kind}.{find.id}": {"picked": tally.picked[find], "won": tally.won_with[find]}
            for find in _rewards(content)
        },
    }


def print_tables(tally: ExpeditionTally, content: Content) -> None:
    tables = content.tables
    lengths = [
        (_("Heroes' turns, median: {kind}", kind=site_name(site)), str(tally.median_turns(site) or "-"))
        for site in _FIGHTS
    ]
    print_table(
        (_("Expeditions"), str(tally.battles)),
        [
            (_("Won (95% interval)"), rate_text(tally.wins, tally.battles)),
            (_("Lost to the clock"), str(tally.timeouts)),
            *lengths,
        ],
    )
    print_table(
        ("", "", _("Battles"), _("Ended here"), _("HP lost")),
        [
            (
                name_in(tables.bands, key),
                site_name(Site(band.kind)),
                str(fought),
                str(tally.ended_at[key]),
                f"{tally.strain[key] / fought:.0f}%",
            )
            for key, band in tables.bands.items()
            if (fought := tally.fought[key])
        ],
    )
    print_table(
        (_("Way"), _("Mastered"), _("Won"), _("Its action, mastered"), _("Otherwise")),
        [
            (
                name_in(tables.ways, key),
                str(tally.mastered[key]),
                str(tally.won_by[key]),
                *(f"{tally.signature_share(key, so):.1%}" for so in (True, False)),
            )
            for key in tables.ways
        ],
    )
    print_table(
        (_("Reward"), _("Picked"), _("Won")),
        [
            (find_name(content, find), str(tally.picked[find]), str(tally.won_with[find]))
            for find in _rewards(content)
        ],
    )


def _rewards(content: Content) -> list[Find]:
    return [*finds.pool(content, "relic"), *finds.pool(content, "skill"), *finds.pool(content, "gear")]
