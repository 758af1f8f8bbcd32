"""What went wrong in a bot or a rule set, told to its author."""

from game.content.words import printable
from game.plugins import PluginError, Trouble
from game.text.terms import refusal_text
from game.text.translate import N_, _, say

_MOST_CHOICES = 12
_CAUSES = {
    Trouble.UNREADABLE: N_("The file cannot be read ({detail})."),
    Trouble.NO_CLASS: N_("Name a class of this file, as in FILE.py:CLASS."),
    Trouble.NO_POLICY: N_("A bot is a subclass of game.ai.Policy with a method think(self, state, unit)."),
    Trouble.NO_SEED: N_("A bot is made with a seed: write __init__(self, seed)."),
    Trouble.RAISED: N_("It raised an exception:"),
    Trouble.BROKE: N_("The game could not go on with this code loaded:"),
    Trouble.NO_ACTION: N_("It returned {detail}, which is not an action."),
    Trouble.NO_ID: N_("It returned {detail}, but an action takes ids, such as unit.id."),
    Trouble.ILLEGAL: N_("It chose {detail}, which is illegal."),
    Trouble.DIED: N_("Its process ended without answering."),
}


def trouble_lines(error: PluginError) -> list[str]:
    """Who and when, then the cause, then what would have worked."""
    where = [error.culprit]
    if error.battle:
        where.append(_("battle {which}", which=error.battle))
    if error.turn:
        where.append(_("turn {n} ({fighter})", n=error.turn[0], fighter=say(error.turn[1])))
    cause = _(_CAUSES[error.trouble], detail=error.detail)
    lines = [f"{', '.join(where)}: {cause} {refusal_text(error.refusal) if error.refusal else ''}".rstrip()]
    if error.trouble in (Trouble.RAISED, Trouble.BROKE):
        lines += error.detail.splitlines()
    if error.choices:
        names = ", ".join(error.choices[:_MOST_CHOICES]) + ", …" * (len(error.choices) > _MOST_CHOICES)
        offer = _("It has: {names}") if error.trouble is Trouble.NO_CLASS else _("Legal actions: {names}")
        lines.append(offer.replace("{names}", names))
    return list(map(printable, lines))
