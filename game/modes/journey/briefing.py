"""What changes when a stop is fought under other rules. It is read from the rule set, so it stays true."""

from typing import NamedTuple

from msgspec.structs import replace

from game import engine
from game.content import Content
from game.engine import RULE_SETS, Defend, Setup, Side, State, events
from game.engine.choices import Group
from game.modes.campaign import party
from game.modes.journey import battles
from game.storage.run import Run
from game.text.descriptions import nature_text, stat_text, threshold_text
from game.text.lines import listed
from game.text.terms import group_name, rules_name, stat_name
from game.text.translate import _, say


class Topic(NamedTuple):
    icon: str
    title: str
    lines: list[str]


def briefing(content: Content, run: Run) -> list[Topic]:
    """Empty before a battle under the road's usual rules."""
    setup = battles.setup(content, run)
    if setup.rules == battles.GROWING_RULES:
        return []
    heroes = tuple(party.fighter(content, run, hero.id) for hero in setup.heroes)
    usual = engine.start(replace(setup, rules=battles.GROWING_RULES, heroes=heroes))
    here = engine.start(setup)
    return [_health(content, run, setup.rules), _actions(usual, here), _defending(setup)]


def _health(content: Content, run: Run, rules: str) -> Topic:
    """Of the party or, where one hero fights, of everyone who could be sent."""
    lines = []
    for key in run.heroes if RULE_SETS[rules].max_heroes == 1 else run.party:
        was, now = party.fighter(content, run, key), battles.entrant(content, run, key, rules)
        lines.append(f"{say(now.look.name)}: {stat_text(was, 'max_hp')} → {stat_text(now, 'max_hp')}")
    return Topic(
        "hp",
        _("{hp} under {rules} rules", hp=stat_name("hp"), rules=rules_name(rules)),
        lines,
    )


def _actions(usual: State, here: State) -> Topic:
    rules, groups = here.rules, _groups(here)
    lines = [", ".join(group_name(group, rules) for group in groups) + "."]
    idle = [_("levels")] + [_("roles")] * (not rules.has_roles) + [_("gear")] * (not rules.has_gear)
    idle += [_("traits")] * (not rules.has_traits)
    commands = [each for unit in here.side(Side.HEROES) for each in unit.form.commands.values()]
    if not any(each.subject in unit.fighter.known_moves() for each in commands for unit in usual.units):
        idle.append(_("the heroes' usual moves"))
    if Group.ITEM in _groups(usual) and Group.ITEM not in groups:
        idle.append(_("items"))
    lines.append(_("Of no use here: {things}.", things=listed(idle)))
    if "resistance" in rules.stats:
        lines.append(_("Resistance can block any blow."))
    return Topic("attack", _("Actions"), lines)


def _groups(state: State) -> list[Group]:
    commands = [each for unit in state.side(Side.HEROES) for each in unit.form.commands.values()]
    return [group for group in Group if any(each.group is group and not each.barred for each in commands)]


def _defending(setup: Setup) -> Topic:
    """Each hero tries it, on 1 HP and with the first turn."""
    heals, guards = [], False
    for hero in setup.heroes:
        state = engine.start(replace(setup, heroes=(replace(hero, hp=1),)))
        after, happened = engine.play(
            replace(state, active=state.places[hero.id]), Defend(), state.rules.die[-1]
        )
        guards |= any(isinstance(event, events.GuardRaised) for event in happened)
        if healed := after[hero.id].hp - 1:
            heals.append(f"{say(hero.look.name)} +{healed}")
    lines = [_("Halves the next hit taken.") if guards else _("Does not soften a hit.")]
    if heals:
        lines.append(_("Heals: {amounts}.", amounts=", ".join(heals)))
    return Topic("shield", group_name(Group.DEFEND), lines)


def foe_text(state: State, unit: engine.Unit) -> str:
    """Its HP, its numbers, its weaknesses, immunities and traits, and the chain at which it is staggered."""
    told = f"{say(unit.fighter.look.name)}: {stat_name('hp')} {unit.max_hp}. {nature_text(state, unit)}"
    return f"{told} {threshold_text(state, unit)}".strip()
