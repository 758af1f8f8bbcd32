"""What the forecast says of an action, in coloured phrases. `forecast` finds them room."""

from msgspec.structs import replace

from game.engine import Forecast, Impact, Item, Scroll, Side
from game.engine.events import UnitEvent
from game.engine.preview import Preview
from game.engine.records import BaseMove
from game.engine.traits.released import NO_ROUTINE, routine
from game.text.descriptions import costs
from game.text.forecasts import (
    chance_text,
    consequences,
    range_text,
    reasons,
)
from game.text.guarding import preview_text
from game.text.lines import action_name, capital, name_of
from game.text.moves import subject_facts
from game.text.terms import fighter_name, group_name, stat_name
from game.text.translate import _, ngettext, say
from game.ui import theme
from game.ui.render.typeset import Span


def about_command(preview: Preview) -> str:
    subject = preview.command and preview.command.subject
    about = say(subject.look.about) if subject else ""
    told = preview_text(preview, why=True)
    return "\n".join(filter(None, (about, facts(preview), told)))


def facts(preview: Preview) -> str:
    subject = preview.command and preview.command.subject
    return capital(" · ".join(subject_facts(subject, preview.state.rules))) if subject else ""


def name(preview: Preview) -> str:
    command, actor = preview.command, preview.state.actor
    if preview.forecast:
        return action_name(actor, preview.forecast.action)
    assert command is not None
    return (
        say(command.subject.look.name or command.subject.id)
        if command.subject
        else group_name(command.group, preview.state.rules)
    )


def cost(preview: Preview) -> list[Span]:
    command = preview.command
    if command and isinstance(command.subject, Item):
        left = preview.state.inventory.get(command.subject.id, 0)
        return [Span(ngettext("the last one", "{n} in the bag", left), theme.PALE_GOLD)]
    paid = costs(preview.state.actor, command) if command else {}
    return [
        Span(f"{n} {stat_name(stat)}", theme.BLUE if stat == "mp" else theme.ENEMY)
        for stat, n in paid.items()
    ]


def backlash(own: Impact | None) -> list[Span]:
    """What the traits that answer it take from the actor."""
    if not (own and own.damage) or own.direct:
        return []
    told = _("takes {n} back", n=range_text(*own.damage))
    if own.knocks_out:
        told = _("{chance} to fall", chance=chance_text(own.knocks_out))
    return [Span(told, theme.ENEMY)]


def chances(forecast: Forecast, impacts: list[Impact]) -> list[Span]:
    hostile = [impact for impact in impacts if impact.before.side is not forecast.actor.side]
    if not hostile:
        return [Span(_("hurts your own side"), theme.ENEMY)] if any(each.damage for each in impacts) else []
    lands, kills = max(impact.lands for impact in hostile), max(impact.knocks_out for impact in hostile)
    told = [Span(_("lands {chance}", chance=chance_text(lands)), theme.TEXT if lands == 1 else theme.ENEMY)]
    if kills or any(impact.damage for impact in hostile):
        told.append(Span(_("KO {chance}", chance=chance_text(kills)), theme.ORANGE if kills else theme.MUTED))
    if forecast.wins == 1 and (forecast.actor.side is Side.HEROES):
        told.append(Span(_("wins"), theme.GREEN))
    return told


def effects(preview: Preview, forecast: Forecast, impacts: list[Impact]) -> list[Span]:
    """What the bars do not already show."""
    state, told = preview.state, []
    if forecast.delayed:
        told.append(_("Lands after a turn of wind-up"))
    if forecast.covered:
        told.append(_("{name} is covered", name=name_of(state, forecast.covered)))
    cost = preview.command.mp if preview.command else 0
    told += [_("Summons {name}", name=fighter_name(key, state.book.lore)) for key in forecast.summons]
    for impact in forecast.impacts:
        if impact not in impacts and _left_to_the_parts(preview, forecast, impact.before.id):
            continue
        before, after = impact.before, impact.after[1]
        if before.id == forecast.actor.id:
            before = replace(before, mp=max(0, before.mp - cost))
        if impact in impacts:
            before = replace(before, chain=after.chain, staggered=after.staggered)
        healing = None if impact in impacts else impact.healing
        whose = "" if impact in impacts else f"{name_of(state, before)}: "
        told += [
            whose + words
            for words in consequences(replace(impact, before=before, healing=healing), state.rules)
        ]
    if not (told or forecast.parts or any(map(_moves_a_bar, impacts))):
        return [Span(_("It would change nothing."), theme.ENEMY, bold=True)]
    return [Span(words, theme.PALE_GOLD, bold=True) for words in dict.fromkeys(told)]


def _moves_a_bar(impact: Impact) -> bool:
    before, after = impact.before, impact.after[1]
    return bool(impact.damage) or any(
        getattr(before, gauge) != getattr(after, gauge) for gauge in ("hp", "chain", "staggered")
    )


def _left_to_the_parts(preview: Preview, forecast: Forecast, unit_id: str) -> bool:
    """Whether only traits change this bystander, and so their parts tell it all."""
    move = preview.command and preview.command.subject
    if isinstance(move, BaseMove) and routine(move) is not NO_ROUTINE:
        return False
    return any(
        unit_id
        in (*part.damage, *part.healing, *(each.unit for each in part.others if isinstance(each, UnitEvent)))
        for part in forecast.parts
    )


def reply(preview: Preview) -> list[Span]:
    impacts = preview.reply.impacts if preview.reply else ()
    damage = next((impact.damage for impact in impacts if impact.damage), None)
    return [Span(_("worst reply {n}", n=range_text(*damage)), theme.ENEMY, bold=True)] if damage else []


def why(preview: Preview, forecast: Forecast, impacts: list[Impact]) -> list[Span]:
    """The reasons that all targets share, and then those of each."""
    state, subject = preview.state, preview.command and preview.command.subject
    told = list(filter(None, (reasons(state, forecast, impact) for impact in impacts)))
    shared = [reason for reason in told[0] if all(reason in others for others in told)] if told else []
    parts = shared or (subject_facts(subject, state.rules) if subject and not told else [])
    if isinstance(subject, Scroll):
        parts = [_("scroll: {effect}", effect=", ".join(subject_facts(subject, state.rules))), *shared]
    for impact in impacts:
        if own := [reason for reason in reasons(state, forecast, impact) if reason not in shared]:
            parts = [*parts, f"{name_of(state, impact.before)}: {', '.join(own)}"]
    return [Span(words) for words in parts]
