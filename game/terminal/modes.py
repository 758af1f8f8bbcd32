"""The short modes in the terminal. Each plays one battle; 1 is always the way forward."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.engine import RULE_SETS
from game.modes.arena import ArenaSession, score_text
from game.modes.battle import BattleSession
from game.modes.daily import DailySession
from game.modes.duel import DuelSession, Rival
from game.modes.own_rules import OwnRulesSession
from game.modes.player import Player
from game.modes.session import FileSession, Session
from game.modes.simulation import encounters_of
from game.modes.wardrobe import Wardrobe
from game.terminal.battle import play_battle
from game.terminal.journey import play_journey
from game.terminal.outpost import play_expedition
from game.terminal.party import edit_party, party_lines, summary
from game.terminal.prompts import MenuLine, choose, choose_or_back
from game.terminal.puzzles import play_puzzles
from game.terminal.telling import tell_end
from game.text.lines import listed
from game.text.terms import rules_name
from game.text.translate import _, say


def play_mode(player: Player, mode: str | None) -> None:
    """`mode` is a rule set's id, or the name of another mode; asked for if None. Raises `Left`."""
    modes: dict[str, tuple[str, Callable[[Player], object]]] = {
        "quest": (rules_name("quest"), _battle),
        "duel": (rules_name("duel"), _duel),
        "classic": (rules_name("classic"), _arena),
        "daily": (_("Daily Arena"), _daily),
        "journey": (_("Journey"), play_journey),
        "expedition": (_("Expedition"), play_expedition),
        "puzzles": (_("Puzzles"), play_puzzles),
    }
    for rules in RULE_SETS:
        modes.setdefault(rules, (rules_name(rules), partial(_own_rules, rules=rules)))
    play = modes[mode][1] if mode else choose(_("What will you play?"), list(modes.values()))
    play(player)


def play_file(player: Player, path: Path) -> None:
    """A battle file's battle, with its script left out. Raises `ContentError` and `Left`."""
    _fight(FileSession(player, path))


def _prepare(
    session: Session,
    wardrobe: Callable[[], Wardrobe],
    heading: Callable[[], str],
    others: Sequence[MenuLine],
) -> None:
    """Show both sides, and let them be changed until the player chooses to fight."""
    change = (_("Change heroes, roles or gear"), lambda: edit_party(wardrobe()))
    choices: list[tuple[str, Callable[[], object] | None]] = [(_("Fight"), None), change, *others]
    while True:
        print(heading())
        print(_("Foes: {names}.", names=listed(say(foe.look.name) for foe in session.setup().enemies)))
        print(_("Your party:"), *party_lines(wardrobe()), sep="\n")
        if (act := choose(_("Ready?"), choices)) is None:
            return
        act()


def _fight(session: Session, after_a_win: Callable[[], str] = str) -> None:
    match = session.begin()
    play_battle(match, session.player.data_dir)
    for note in session.settle(match):
        print(note.text)
    if match.state.won and (told := after_a_win()):
        print(told)
    tell_end(match.state)


def _battle(player: Player) -> None:
    if not player.content.sequence():
        print(_("A mod has left this mode with no battles."))
        return
    session = BattleSession(player)
    names = {rung.id: say(rung.entry.name or rung.id) for rung in session.series()}
    if player.seeds.fixed:  # a seed asks for a battle that repeats, so it does not move on with progress
        session.choose(next(iter(names)))

    def heading() -> str:
        told = [f"{names[session.encounter]}.", say(session.setup().look.about)]
        prize = [_("Prize: {role}", role=say(role.look.name))] if (role := session.prize) else []
        return " ".join(told + prize)

    def choose_another() -> None:
        lines = [(names[rung.id], rung.id) for rung in session.series() if not rung.locked]
        session.choose(choose_or_back(_("Which one?"), lines) or session.encounter)

    def onward() -> str:
        following = session.following
        return _("The next battle is open: {name}.", name=names[following]) if following else ""

    _prepare(session, lambda: session.wardrobe, heading, [(_("Choose another battle"), choose_another)])
    _fight(session, onward)


def _own_rules(player: Player, rules: str) -> None:
    content = player.content
    if RULE_SETS[rules].family == "duel":
        _duel(player, rules)
    elif keys := encounters_of(content, rules):
        lines = [(say(content.tables.encounters[key].name or key), key) for key in keys]
        _fight(OwnRulesSession(player, rules, choose(_("Which one?"), lines)))
    else:
        print(_("A mod has left this mode with no battles."))


def _duel(player: Player, rules: str = "duel") -> None:
    session = DuelSession(player, rules)
    lines = [(summary(player.content.fighter(key, rules), rules), key) for key in session.roster]
    first = choose(_("Who fights for you?"), lines)
    session.chosen = [first, choose(_("Against whom?"), sorted(lines, key=lambda line: line[1] == first))]
    if session.rival is not Rival.BOT:
        rivals = [(_("The computer"), Rival.COMPUTER), (_("A second person"), Rival.PERSON)]
        session.rival = choose(_("Who plays that side?"), rivals)
    _fight(session)


def _arena(player: Player) -> None:
    session = ArenaSession(player)
    others: list[MenuLine] = [
        (_("Draw other monsters"), session.draw_again),
        (_("Best scores"), partial(_scores, session)),
    ]
    _prepare(
        session,
        lambda: session.wardrobe,
        lambda: f"{_('Best against this group')}: {score_text(session.best)}.",
        others,
    )
    _fight(session)


def _scores(session: ArenaSession) -> None:
    lines = [
        (f"{listed(map(say, board.scores[0].monsters))}: {'; '.join(map(score_text, board.scores))}.", board)
        for board in session.leaderboards()
    ]
    if not lines:
        print(_("Win a fight in the Arena to set the first score."))
    elif board := choose_or_back(_("Face this group"), lines):
        if board.locked:
            print(board.locked)
        else:
            session.face(board)


def _daily(player: Player) -> None:
    session = DailySession(player)
    shown = None
    while shown != session.day:  # midnight may pass at the question
        shown = session.day
        print(_("{day}: the same heroes, foes and dice for everyone.", day=shown))
        print(_("Today's best") + f": {score_text(session.best(shown))}. {session.streak_text()}.")
        print(_("Your party:"), *(summary(hero, "classic") for hero in session.setup().heroes), sep="\n")
        choose(_("Ready?"), [(_("Fight"), None)])
    _fight(session, lambda: session.line_to_share(session.begun))
