"""The HUD's small signs: the icon of an action, and the chips for statuses and weaknesses."""

from collections.abc import Sequence

from pygame import Rect

from game.engine import Command, Enchant, Group, Heal, Item, Role, Scroll, Side, State, Unit
from game.engine.traits import released
from game.text.descriptions import (
    immunities,
    profile_text,
    role_facts,
    trait_condition,
    unit_text,
    weaknesses,
)
from game.text.lines import capital, listed
from game.text.terms import element_about, element_name, times
from game.text.traits import trait_name
from game.text.translate import _, say
from game.ui import theme
from game.ui.render import paint, tokens
from game.ui.render.canvas import Canvas
from game.ui.render.typeset import Span
from game.ui.screens.battle.hud.chips import Chip
from game.ui.screens.battle.hud.gauges import share
from game.ui.theme import Color
from game.ui.widgets.cast import is_low
from game.ui.widgets.traits import about_trait, own_traits, trait_color, trait_icon

GROUP_ICONS = {
    Group.ATTACK: "attack",
    Group.SKILL: "star",
    Group.MAGIC: "magic",
    Group.ENCHANT: "enchant",
    Group.ITEM: "item",
    Group.DEFEND: "defend",
}
_LOSS = (200, 0, 40)
_FRACTIONS = {50: "×½", 25: "×¼"}


def hp_color(unit: Unit) -> Color:
    if unit.side is Side.ENEMIES:
        return theme.RED
    return theme.ORANGE if is_low(unit.hp, unit.max_hp) else theme.GREEN


def health_bar(canvas: Canvas, box: Rect, unit: Unit, hp: int, after: int | None, trail: float = 0.0) -> None:
    """Hatched from `hp` to `after`, and in red if that is a loss."""
    now, then = share(hp, unit.max_hp), None if after is None else share(max(0, after), unit.max_hp)
    paint.bar(canvas, box, now, hp_color(unit), after=then, trail=trail)
    if then is not None and then < now and unit.side is Side.HEROES:
        with canvas.clipped((box.x + 2 + (box.width - 4) * then, box.y, box.width, box.height)):
            paint.bar(canvas, box, now, _LOSS, after=then, trail=trail)


def about_unit(state: State, unit: Unit) -> str:
    traits = own_traits(state, unit)
    told = [say(unit.fighter.look.about), unit_text(state, unit), profile_text(state, unit)]
    told += [_("Traits: {names}.", names=listed(map(trait_name, traits)))] if traits else []
    return "\n".join(filter(None, told))


def about_chain(state: State, unit: Unit) -> str:
    if unit.staggered:
        return _("Staggered: it loses its action and takes far more damage, until it recovers.")
    told = _(
        "The chain multiplies the damage it takes. At {n}% it is staggered and loses its action.",
        n=state.threshold(unit),
    )
    drain = _("It drains by {n} on this foe's turn unless it is held.", n=state.setup.tuning.chain_drain)
    return told + " " + (_("It is held: it will not drain this turn.") if unit.held else drain)


def command_icon(command: Command | None) -> tuple[str, Color]:
    """No command is the turn lost to a stagger."""
    if command is None:
        return "stagger", theme.PALE_GOLD
    subject = command.subject
    if subject is None:
        return GROUP_ICONS[command.group], theme.GOLD
    if isinstance(subject, Item):
        return tokens.of_item(subject.look.art or subject.id), theme.GREEN
    if isinstance(subject, Scroll):
        return tokens.of_scroll(subject.id), theme.PALE_GOLD
    if tokens.exists(subject.id):
        return subject.id, theme.GOLD
    if isinstance(subject, Heal):
        return "heal", theme.GREEN
    if subject.element:
        return subject.element, theme.ELEMENT_COLORS[subject.element]
    if subject.status:
        known = (*(subject.lore.statuses if subject.lore else ()), *released.STATUSES)
        if status := next((each for each in known if each.id == subject.status), None):
            return trait_icon(status), trait_color(status)
    return GROUP_ICONS[command.group], theme.VIOLET if isinstance(subject, Enchant) else theme.GOLD


def condition(unit: Unit) -> tuple[object, ...]:
    """All that its chips depend on. HP, MP and chain are not among it."""
    passing = unit.statuses, unit.stacks, unit.guard, unit.staggered, unit.rage, unit.exposed, unit.attuned
    return unit.id, unit.alive, unit.fighter, unit.charges, unit.fired, unit.last_element, *passing


def condition_chips(state: State, unit: Unit) -> list[Chip]:
    chips = []
    if unit.staggered:
        title = capital(_("staggered"))
        chips.append(
            Chip(
                "stagger",
                str(unit.staggered),
                theme.PALE_GOLD,
                title,
                about_chain(state, unit),
                corner=str(unit.staggered),
            )
        )
    if unit.guard:
        about = _("The next hit taken is halved, whenever it comes.")
        chips.append(Chip("guard", "", theme.HERO, _("Guarding"), about))
    for key, turns in unit.statuses.items():
        status, stacks = state.status(key), f"×{unit.stacks[key]}" if key in unit.stacks else ""
        about = f"{about_trait(status, state.book.lore)} {trait_condition(unit, status)}."
        label, color = f"{stacks} · {turns}" if stacks else str(turns), trait_color(status)
        chips.append(
            Chip(trait_icon(status), label, color, trait_name(status), about, corner=stacks or label)
        )
    if unit.rage and unit.alive:
        factor = times(100 + unit.rage)
        about = _("It deals {times} damage for the rest of the battle.", times=factor)
        chips.append(Chip("claw", factor, theme.ENEMY, _("Enraged"), about))
    if (element := unit.last_element) and unit.alive and unit.side is Side.ENEMIES:
        title = capital(_("last struck by {element}", element=element_name(element)))
        about = _("Any other element counts as a change of element.")
        chips.append(Chip(element, _("last hit"), theme.ELEMENT_COLORS[element], title, about))
    return chips + _immunity_chips(state, unit)


def _immunity_chips(state: State, unit: Unit) -> list[Chip]:
    """One word after the last serves them all."""
    statuses = [state.status(key) for key in immunities(state, unit)]
    return [
        Chip(
            trait_icon(status),
            _("immune") if status is statuses[-1] else "",
            trait_color(status),
            _("Immune to {statuses}", statuses=trait_name(status)),
            "",
            struck=True,
        )
        for status in statuses
    ]


def role_chips(role: Role) -> list[Chip]:
    """Its multipliers, and what it adds to the chain."""
    multipliers = {
        "attack": role.damage,
        "stagger": role.stagger_damage,
        "heal": role.healing,
        "defend": role.damage_taken,
    }
    labels = {icon: times(percent) for icon, percent in multipliers.items() if percent != 100}
    if role.chain or role.weak_chain:
        weak = f"/{role.chain + role.weak_chain}" if role.weak_chain else ""
        labels["lock" if role.holds else "chain"] = f"+{role.chain}{weak}"
    if role.enchant_chain:
        labels["enchant"] = f"+{role.enchant_chain}"
    title, about = say(role.look.name or role.id), capital(" · ".join(role_facts(role)))
    return [Chip(icon, label, theme.GOLD, title, about) for icon, label in labels.items()]


def weakness_chips(state: State, unit: Unit) -> list[Chip]:
    chips = []
    for element, percent in sorted(weaknesses(state, unit).items(), key=lambda pair: -pair[1]):
        name = element_name(element)
        title = (
            _("Weak to {element}", element=name) if percent > 100 else _("Resists {element}", element=name)
        )
        about = _("Takes {times} damage from {element}.", times=times(percent), element=name)
        if element is unit.exposed:
            about += " " + _("It lasts until that element strikes it.")
        color = theme.ELEMENT_COLORS[element] if percent > 100 else theme.MUTED
        label = _FRACTIONS.get(percent) or times(percent)
        chips.append(Chip(element, label, color, title, about, corner=label))
    return chips


def type_chips(unit: Unit) -> list[Chip]:
    """Each says what it is, since a fighter may be attuned to their own type."""
    chips = []
    for place, element in enumerate(unit.types):
        name, about = element_name(element), element_about(element)
        title = label = _("Type: {element}", element=name)
        if unit.attuned and place == len(unit.types) - 1:
            title = capital(_("attuned to {element}", element=name))
            label = _("Attuned: {element}", element=name)
            about += " " + _("It is this fighter's type until their next attack.")
        chips.append(Chip(element, label, theme.ELEMENT_COLORS[element], title, about))
    return chips


def dotted(parts: Sequence[Span]) -> list[Span]:
    return [each for part in parts for each in (Span(" · ", theme.DISABLED), part)][1:]
