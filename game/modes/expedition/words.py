"""The map, events and results in words, for the window and the terminal alike."""

from typing import NamedTuple

from game.content import Content
from game.content.expedition_tables import OutcomeTable
from game.modes.campaign.perks import perks_of
from game.modes.expedition import battles, camp, cards, events, merchant, state
from game.modes.expedition.cards import Card, name_in
from game.modes.expedition.events import Choice, Prospect
from game.modes.expedition.session import ExpeditionSession
from game.modes.session import Note
from game.storage.expedition import Find, Node, Plan, Site
from game.storage.history import HistoryFile, PastRun
from game.storage.run import Run
from game.storage.saves import Save
from game.text.lines import capital, listed
from game.text.terms import clock_text, signed
from game.text.traits import trait_name
from game.text.translate import N_, _, ngettext, say

_SITES = {
    Site.BATTLE: (N_("Battle"), "attack"),
    Site.ELITE: (N_("Elite"), "warning"),
    Site.BOSS: (N_("Boss"), "boss"),
    Site.CAMP: (N_("Camp"), "camp"),
    Site.MERCHANT: (N_("Merchant"), "shop"),
    Site.TREASURE: (N_("Treasure"), "chest"),
    Site.EVENT: (N_("Event"), "dice"),
}


def site_name(site: Site) -> str:
    return _(_SITES[site][0])


def site_icon(site: Site) -> str:
    return _SITES[site][1]


def node_name(content: Content, node: Node) -> str:
    if node.event:
        return name_in(content.tables.events, node.event)
    return name_in(content.tables.bands, node.band) if node.band else site_name(node.site)


def stop_title(content: Content, node: Node) -> str:
    """Such as `Battle: A Lean Pack`, or `Camp`."""
    return ": ".join(dict.fromkeys((site_name(node.site), node_name(content, node))))


def foes_text(content: Content, run: Run, node: Node) -> list[str]:
    """Each with its HP and traits."""
    told = []
    for foe in battles.foes(content, run, node):
        facts = [_("{n} HP", n=foe.totals().max_hp), *map(trait_name, foe.traits)]
        told.append(f"{say(foe.look.name)}: {', '.join(facts)}")
    return told


def promise_text(content: Content, run: Run, node: Node) -> list[str]:
    """What going there gives, as the party stands now."""
    if node.site is Site.CAMP:
        study = [_("Or: {what}", what=study_text(content, run))] if camp.lessons(content, run) else []
        return [rest_text(content, run), *study]
    if node.site is Site.MERCHANT:
        relic, skill = (merchant.price(content, run, each) for each in (Find("relic", ""), Find("skill", "")))
        return [
            _(
                "Sells two relics at {relic} gold, two skills at {skill}, a piece of gear and supplies.",
                relic=relic,
                skill=skill,
            )
        ]
    if node.event:
        choices = content.tables.events[node.event].choices
        return [
            f"{say(choice.text)}: {_stakes(content, choice.price, choice.takes_relic, choice.outcomes)}"
            for choice in choices
        ]
    if battles.is_last(run, node):
        return [_("Win, and the expedition is won.")]
    told = [_("{n} gold", n=battles.bounty(content, run, node)) + "."] if node.band else []
    for kinds in battles.reward_kinds(content, run, node.site):
        only_relics = set(kinds) == {"relic"}
        told.append(
            ngettext("A relic.", "One of {n} relics.", len(kinds))
            if only_relics
            else ngettext(
                "A reward: a skill, a relic or gear.",
                "One of {n} rewards: a skill, a relic or gear.",
                len(kinds),
            )
        )
    if node.site is Site.BOSS:
        told.append(_("The heroes gain levels, and recover {n}% of max HP.", n=battles.respite(content, run)))
    return told


def spoils_notes(content: Content, run: Run) -> list[Note]:
    """What the battle being fought pays, to show on winning it. Ask before it is settled."""
    node, mending = state.here(run), perks_of(content, run).mending
    if battles.is_last(run, node):
        return []
    notes = [Note("gold", _("{n} gold", n=battles.bounty(content, run, node)))]
    healed = min(100, mending + (battles.respite(content, run) if node.site is Site.BOSS else 0))
    return notes + ([Note("heal", _("Each hero recovers {n}% of max HP.", n=healed))] if healed > 0 else [])


def rest_text(content: Content, run: Run) -> str:
    return _("Each hero recovers {n}% of max HP.", n=camp.rest_percent(content, run))


def study_text(content: Content, run: Run) -> str:
    return ngettext("Improve a skill.", "Improve {n} skills.", camp.lessons(content, run))


def cost_text(content: Content, choice: Choice) -> str:
    """What it takes whatever comes of it; empty if nothing."""
    costs = [_("{n} gold", n=choice.entry.price)] if choice.entry.price else []
    if choice.entry.takes_relic:
        costs.append(name_in(content.tables.traits, choice.relic_lost) if choice.relic_lost else _("a relic"))
    return _("Costs {what}.", what=listed(costs)) if costs else ""


class Stake(NamedTuple):
    """One thing that comes of an event's choice."""

    text: str
    good: bool | None  # None if it is neither a gain nor a loss


def stakes_of(content: Content, prospect: Prospect, *, odds: bool = True) -> tuple[str, list[Stake]]:
    """Its odds, such as `40%: `, unless it is sure; and its gains and losses."""
    name = cards.find_name(content, prospect.find) if prospect.find else _("nothing, for none is left")
    first, *rest = _gains(content, prospect.outcome, name)
    if odds and prospect.outcome.odds < 100:
        return f"{prospect.outcome.odds}%: ", [first, *rest]
    return "", [first._replace(text=capital(first.text)), *rest]


def prospect_text(content: Content, prospect: Prospect, *, odds: bool = True) -> str:
    """Such as `40%: −25% HP, Whetstone`."""
    chance, stakes = stakes_of(content, prospect, odds=odds)
    return chance + _joined(stakes)


def choice_cards(content: Content, choice: Choice) -> list[Card]:
    """Whatever the choice names, in full."""
    relics = [choice.relic_lost, *(each.outcome.relic for each in choice.prospects)]
    named = [Find("relic", key) for key in relics if key] + [each.find for each in choice.prospects]
    return [cards.find_card(content, find) for find in dict.fromkeys(named) if find]


def outcome_text(content: Content, run: Run) -> tuple[str, str]:
    """What happened, and what it came to."""
    came = events.outcome(content, run)
    return say(came.outcome.text), prospect_text(content, came, odds=False)


def introduction(content: Content) -> list[tuple[str, str]]:
    """What the mode is: an icon and a sentence or two for each point."""
    build = _(
        "After each battle, draft a skill, a relic or gear. Hold {n} of one way, and you master it.",
        n=content.expedition.mastery,
    )
    return [
        ("fork", _("Cross three regions by the path that you choose. Every stop says what it holds.")),
        ("artifact", build),
        ("hp", _("Wounds carry, and one defeat ends the run. A win opens the next rank.")),
    ]


def keepsake_lock(content: Content, keepsake: str | None) -> str:
    ways = content.tables.ways
    way = next(name_in(ways, key) for key, each in ways.items() if each.keepsake == keepsake)
    return _("To unlock it, master a way in any run: {way}.", way=way)


def rank_lock(rank: int) -> str:
    return _("Win at rank {before} to open rank {n}.", before=rank - 1, n=rank)


def plan_text(content: Content, plan: Plan) -> str:
    tables = content.tables
    heroes = [
        f"{name_in(tables.fighters, hero)} ({name_in(tables.roles, role)})"
        for hero, role in zip(plan.heroes, plan.roles, strict=False)
    ]
    return f"{_('Rank {n}', n=plan.rank)}: {listed(heroes)}"


def progress_text(content: Content, run: Run) -> str:
    """Of a run under way."""
    now = state.of(run)
    parts = [
        _("Daily Expedition {day}", day=now.daily.isoformat()) if now.daily else "",
        name_in(content.tables.regions, state.chart(run).region),
        ngettext("{n} battle won", "{n} battles won", run.chronicle.victories),
        _("{n}% HP", n=state.health(content, run)),
    ]
    return " · ".join(filter(None, parts))


def place_text(content: Content, run: Run) -> str:
    now = state.of(run)
    kind = _("Daily") if now.daily else _("Rank {n}", n=now.plan.rank)
    return f"{kind} · {name_in(content.tables.regions, state.chart(run).region)}"


def spare_text(content: Content, save: Save | None, problem: str) -> list[str]:
    """What taking a slot back would bring, a sentence to a line."""
    return [
        _("Another version of this expedition is kept."),
        progress_text(content, save.run) if save and not problem else problem,
        _("The two change places, and neither is lost."),
    ]


def was_abandoned(past: PastRun) -> bool:
    return not past.won and bool(not past.route or past.route[-1].health)


def result_text(content: Content, past: PastRun) -> str:
    if past.won:
        return _("Won")
    if was_abandoned(past):
        return _("Abandoned")
    return _("Fell at {name}", name=node_name(content, past.route[-1].node))


def result_figures(past: PastRun) -> list[tuple[str, str, str]]:
    """Icon, label and value."""
    told = past.chronicle
    return [
        ("trophy", _("Battles won"), str(told.victories)),
        ("hp", _("Damage taken"), str(told.damage_taken)),
        ("hourglass", _("Time in battle"), clock_text(told.battle_ms)),
        ("attack", _("Hardest hit"), str(told.best_hit)),
    ]


def standing_text(content: Content, past: PastRun) -> str:
    """All that it is ranked by."""
    told = past.chronicle
    battles = ngettext("{n} battle won", "{n} battles won", told.victories)
    parts = [result_text(content, past), battles, _("{n} damage taken", n=told.damage_taken)]
    return " ".join([" · ".join(parts), *marks(past)])


def record_figures(history: HistoryFile) -> list[tuple[str, str, str]]:
    """Icon, label and value."""
    wins = [past.plan.rank for past in history.runs if past.won]
    return [
        ("fork", _("Expeditions"), str(len(history.runs))),
        ("trophy", _("Wins"), str(len(wins))),
        ("crown", _("Highest rank won"), str(max(wins, default="—"))),
        ("attack", _("Battles won"), str(sum(past.chronicle.victories for past in history.runs))),
    ]


def marks(past: PastRun) -> list[str]:
    return [_("(no clock)")] * (not past.clock) + [_("(with Hint)")] * past.hinted


def line_to_share(content: Content, past: PastRun) -> str:
    """To paste to a friend, who can paste it whole where a code is asked for."""
    title = _("Daily Expedition {day}", day=past.daily.isoformat()) if past.daily else _("Expedition")
    told = _(
        "Batalla {title}, rank {rank}. {result}: {battles}, {damage} damage taken in {time}.",
        title=title,
        rank=past.plan.rank,
        result=result_text(content, past),
        battles=ngettext("{n} battle won", "{n} battles won", past.chronicle.victories),
        damage=past.chronicle.damage_taken,
        time=clock_text(past.chronicle.battle_ms),
    )
    return " ".join([told, *marks(past), _("Code: {code}", code=past.code)])


def unlock_notes(session: ExpeditionSession) -> list[Note]:
    """What an ended run has opened."""
    content, past, notes = session.content, session.summary(), []
    if session.opened_rank():
        card = cards.rank_card(content, past.plan.rank + 1)
        notes.append(Note(card.icon, _("{rank} is open: {name}", rank=card.kind, name=card.name)))
    for way in session.first_masteries():
        if keepsake := content.tables.ways[way].keepsake:
            card = cards.relic_card(content, keepsake)
            notes.append(Note(card.icon, _("Later runs can set out with {name}.", name=card.name)))
    return notes


def _stakes(content: Content, price: int, takes_relic: bool, outcomes: tuple[OutcomeTable, ...]) -> str:
    """From afar, before its finds have been drawn."""
    kinds = {"relic": _("a relic"), "skill": _("a skill"), "gear": _("a piece of gear")}
    told = []
    for outcome in outcomes:
        way = f" ({name_in(content.tables.ways, outcome.way)})" if outcome.way else ""
        gains = _joined(_gains(content, outcome, kinds.get(outcome.find or "", "") + way))
        told.append(f"{gains} ({outcome.odds}%)" if outcome.odds < 100 else gains)
    costs = [_("{n} gold", n=price)] * bool(price) + [_("a relic")] * takes_relic
    return " / ".join(told) + "." + (" " + _("Costs {what}.", what=listed(costs)) if costs else "")


def _gains(content: Content, outcome: OutcomeTable, find: str) -> list[Stake]:
    relic = cards.relic_card(content, outcome.relic) if outcome.relic else None
    facts = (
        (outcome.hp and _("{n}% HP", n=signed(outcome.hp)), outcome.hp > 0),
        (outcome.max_hp and _("max HP {n}%", n=signed(outcome.max_hp)), outcome.max_hp > 0),
        (outcome.gold and _("{n} gold", n=signed(outcome.gold)), outcome.gold > 0),
        *((f"{name_in(content.tables.items, key)} ×{n}", True) for key, n in outcome.items.items()),
        (outcome.find and find, True),
        (outcome.lessons and ngettext("improve a skill", "improve {n} skills", outcome.lessons), True),
        (relic and relic.name, not (relic and relic.harmful)),
        (outcome.fight and _("an elite battle"), False),
    )
    stakes = [Stake(fact, good) for fact, good in facts if isinstance(fact, str) and fact]
    return stakes or [Stake(_("nothing"), None)]


def _joined(stakes: list[Stake]) -> str:
    return ", ".join(stake.text for stake in stakes)
