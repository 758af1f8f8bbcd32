"""A simulation's result, as JSON or as tables."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from game.ai.tally import IN_TIME_MS, Tally, interval
from game.content import Content
from game.content.fields import Entry
from game.content.words import printable
from game.engine import CLOCK_MS, Group
from game.text.terms import group_name
from game.text.translate import _, say


def headline(battles: int, wins: int, actions: int) -> dict[str, object]:
    return {
        "battles": battles,
        "wins": wins,
        "actions": actions,
        "win_rate": round(wins / battles, 4),
        "win_interval": [round(end, 4) for end in interval(wins, battles)],
    }


def figures(tally: Tally) -> dict[str, object]:
    """Keys are sorted, so that the same battles give the same text in whatever order they ended."""
    return {
        **headline(tally.battles, tally.wins, tally.actions),
        "wins_in_time": tally.wins_in_time,
        "timeouts": tally.timeouts,
        "mean_seconds": round(tally.elapsed_ms / tally.battles / 1000, 2),
        "mean_damage_taken": round(tally.damage_taken / tally.battles, 2),
        **{
            name: dict(sorted(getattr(tally, name).items()))
            for name in ("moves", "items", "roles", "enemy_moves")
        },
        "by": {key: {"battles": tally.fought[key], "wins": tally.won[key]} for key in sorted(tally.fought)},
    }


def rate_text(successes: int, trials: int) -> str:
    """Such as `75.0% (66.6–81.9)`."""
    low, high = interval(successes, trials)
    return f"{successes / max(trials, 1):.1%} ({100 * low:.1f}–{100 * high:.1f})"


def print_tables(tally: Tally, content: Content) -> None:
    tables, battles = content.tables, tally.battles
    print_table(
        (_("Battles"), str(battles)),
        [
            (_("Won (95% interval)"), rate_text(tally.wins, battles)),
            (_("Wins inside {n} s", n=IN_TIME_MS // 1000), f"{tally.wins_in_time} / {tally.wins}"),
            (_("Lost to the clock"), str(tally.timeouts)),
            (_("Mean length"), f"{tally.elapsed_ms / battles / 1000:.0f} s / {CLOCK_MS // 1000} s"),
            (_("Mean actions"), f"{tally.actions / battles:.1f}"),
            (_("Mean damage taken"), f"{tally.damage_taken / battles:.1f}"),
        ],
    )
    if len(tally.fought) > 1:
        entries: dict[str, Entry] = {**tables.fighters, **tables.encounters}
        print_table(
            ("", _("Battles"), _("Won (95% interval)")),
            [
                (_name(key, entries), str(tally.fought[key]), rate_text(tally.won[key], tally.fought[key]))
                for key in entries
                if key in tally.fought
            ],
        )
    _print_choices(_("Move chosen"), tally.moves, {**tables.scrolls, **tables.moves})
    _print_choices(_("Item chosen"), tally.items, tables.items)
    _print_choices(_("Role chosen"), tally.roles, tables.roles)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Words on the left, then figures. Cells are only ever text, whatever a mod calls things."""
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD)
    for place, heading in enumerate(headings):
        table.add_column(heading, justify="right" if place else "left")
    for row in rows:
        table.add_row(*map(printable, row))
    Console(markup=False, emoji=False, highlight=False).print(table)


def _print_choices(heading: str, counts: Counter[str], entries: Mapping[str, Entry]) -> None:
    total = counts.total()
    ranked = sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))
    if ranked:
        rows = [(_name(key, entries), str(count), f"{count / total:.1%}") for key, count in ranked]
        print_table((heading, _("Times"), "%"), rows)


def _name(key: str, entries: Mapping[str, Entry]) -> str:
    if key in entries:
        return say(entries[key].name or key)
    return group_name(Group.ATTACK if key == "attack" else Group.DEFEND)
