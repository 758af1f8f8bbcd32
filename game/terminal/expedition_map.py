"""An expedition's map as a numbered list, in which every stop names the numbers that it leads to."""

from collections import Counter
from functools import partial

from game import engine
from game.engine import Side
from game.modes.expedition import battles, state, words
from game.modes.expedition.session import ExpeditionSession
from game.modes.journey.briefing import foe_text
from game.storage.expedition import Node, Site
from game.terminal.prompts import browse
from game.text.lines import listed
from game.text.translate import _, say


def fork_label(session: ExpeditionSession, node: Node) -> str:
    """Enough to choose a road by."""
    told = [f"{words.stop_title(session.content, node)}."]
    if node.band and not node.event:
        foes = Counter(words.foes_text(session.content, session.run, node))
        told.append("; ".join(foe if n == 1 else f"{n} × {foe}" for foe, n in foes.items()) + ".")
    after = [words.site_name(each.site) for each in state.chart(session.run).nodes if each.id in node.next]
    if after:
        told.append(_("Then: {stops}.", stops=" / ".join(after)))
    return " ".join(told)


def tell_stop(session: ExpeditionSession, node: Node) -> None:
    """All that it holds and gives."""
    print(f"{words.stop_title(session.content, node)}.")
    if not node.event:
        tell_foes(session, node)
    promise = words.promise_text(session.content, session.run, node)
    if node.event:
        print(*promise, sep="\n")
    elif node.band and not battles.is_last(session.run, node):
        print(_("If you win:"), *promise)
    else:
        print(*promise)
    if node.event and node.band:
        print(_("If it comes to a fight:"))
        tell_foes(session, node)


def tell_foes(session: ExpeditionSession, node: Node) -> None:
    if node.band:
        opening = engine.start(battles.setup(session.content, session.run, node))
        foes = opening.side(Side.ENEMIES)
        print(_("Foes: {names}.", names=listed(say(foe.fighter.look.name) for foe in foes)))
        print(*dict.fromkeys(foe_text(opening, foe) for foe in foes), sep="\n")


def read_map(session: ExpeditionSession) -> None:
    run = session.run
    nodes = state.chart(run).nodes
    numbers = {node.id: str(n) for n, node in enumerate(nodes, 1)}
    open_to = {node.id for node in state.ahead(run)}
    for node in nodes:  # which run by column
        open_to.update(node.next if node.id in open_to else ())

    def label(node: Node) -> str:
        told = [_("Step {n}", n=node.column + 1) + f", {words.stop_title(session.content, node)}."]
        if node.id == run.at:
            told.append(_("You are here."))
        elif node.id not in open_to:
            return f"{told[0]} " + (_("Passed.") if node.id in run.passed else _("Out of reach."))
        if node.site is not Site.BOSS:
            told.append(_("Leads to {stops}.", stops=listed(numbers[key] for key in node.next)))
        return " ".join(told)

    region = say(state.region(session.content, run).name or state.chart(run).region)
    browse(
        _("{region}. Type a stop's number to look at it.", region=region),
        [(label(node), partial(tell_stop, session, node)) for node in nodes],
    )
