"""Battle, Duel and Arena in the terminal. Each plays one battle; 1 is always the way forward."""

from datetime import date

from game.engine import RULE_SETS, Setup, State
from game.modes import arena, duel, sequence
from game.modes.player import Player
from game.storage.profile import Profile
from game.storage.scores import Scores
from game.terminal.battle import play_battle
from game.terminal.party import PartyEditor, summary
from game.terminal.prompts import choose, choose_or_back
from game.terminal.telling import tell_end, warn
from game.text.lines import listed
from game.text.terms import rules_name
from game.text.translate import _, say


def play_mode(player: Player, rules: str | None) -> None:
    """Raises `Left`."""
    rules = rules or choose(_("What will you play?"), [(rules_name(key), key) for key in RULE_SETS])
    if rules == "quest" and not player.content.sequence():
        print(_("A mod has left this mode with no battles."))
        return
    tell_end({"quest": _battle, "duel": _duel, "classic": _arena}[rules](player))


def _prepare(setup: Setup, editor: PartyEditor, other_foes: str) -> bool:
    """Show the foes and let the party be changed. False if the player wants other foes."""
    print(_("Foes: {names}.", names=listed(say(foe.look.name) for foe in setup.enemies)))
    while True:
        print(_("Your party:"), *map(editor.describe, editor.party), sep="\n")
        answer = choose(
            _("Ready?"), [(_("Fight"), True), (_("Change heroes, roles or gear"), None), (other_foes, False)]
        )
        if answer is not None:
            return answer
        editor.edit()


def _battle(player: Player) -> State:
    content, profile = player.content, Profile(player.data_dir, warn)
    encounters, battles = content.tables.encounters, sequence.open_battles(content, profile.value.won)
    # A seed asks for a battle that repeats, so it does not move on with the player's progress.
    key = battles[0 if player.seeds.fixed else -1]
    while True:
        encounter = encounters[key]
        editor = PartyEditor(content, profile, encounter.rules, encounter.level)
        print(say(encounter.name or key) + ".", say(encounter.about))
        if _prepare(sequence.battle_setup(content, key, editor.party), editor, _("Choose another battle")):
            break
        key = (
            choose_or_back(_("Which one?"), [(say(encounters[each].name or each), each) for each in battles])
            or key
        )
    match = player.new_match(sequence.battle_setup(content, key, editor.party))
    play_battle(match, player.data_dir)
    if match.state.won:
        if encounter.earns and key not in profile.value.won:
            print(_("New role: {name}.", name=say(content.roles[encounter.earns].look.name)))
        profile.win(key)
        if following := sequence.next_battle(content, key):
            print(_("The next battle is open: {name}.", name=say(encounters[following].name or following)))
    return match.state


def _duel(player: Player) -> State:
    content = player.content
    lines = [(summary(content.fighter(key, "duel"), "duel"), key) for key in duel.duellists(content)]
    first = choose(_("Who fights for you?"), lines)
    second = choose(_("Against whom?"), sorted(lines, key=lambda line: line[1] == first))
    versus = choose(_("Who plays that side?"), [(_("The computer"), False), (_("A second person"), True)])
    match = player.new_match(duel.duel_setup(content, first, second, versus=versus))
    play_battle(match, player.data_dir)
    return match.state


def _arena(player: Player) -> State:
    content = player.content
    editor = PartyEditor(content, Profile(player.data_dir, warn), "classic")
    while True:
        monsters = arena.draw_monsters(content, player.seeds.draw())
        if _prepare(arena.arena_setup(content, editor.party, monsters), editor, _("Draw other monsters")):
            break
    match = player.new_match(arena.arena_setup(content, editor.party, monsters))
    play_battle(match, player.data_dir)
    if place := Scores(player.data_dir, warn).add_arena(match, date.today()):
        print(_("Your score takes place {n} for this group of monsters.", n=place))
    return match.state
