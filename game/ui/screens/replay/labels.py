"""What a recorded battle is called, and how it ended."""

from game.engine import Side, State
from game.text.lines import name_of
from game.text.narration import verdict
from game.text.terms import rules_name
from game.text.translate import _, say
from game.ui import theme
from game.ui.theme import Color


def battle_title(state: State) -> str:
    if state.rules.max_heroes == 1:
        first, second = (name_of(state, state.side(side)[0]) for side in Side)
        return _("{first} against {second}", first=first, second=second)
    return say(state.setup.look.name) or rules_name(state.setup.rules)


def result_of(end: State) -> tuple[str, str, Color]:
    """Its word, icon and colour."""
    if end.outcome is None:
        return _("Unfinished"), "pause", theme.MUTED
    if end.setup.versus:
        return _("{name} wins", name=name_of(end, end.side(end.outcome.winner)[0])), "trophy", theme.GOLD
    return (verdict(end), "trophy", theme.GOLD) if end.outcome.victory else (verdict(end), "ko", theme.RED)
