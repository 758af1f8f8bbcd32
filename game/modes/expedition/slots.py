"""The Expedition's save slots: whether a stored run makes sense, and how it fits today's content."""

from msgspec.structs import replace

from game.content import Content
from game.modes.campaign import fitting
from game.modes.campaign.fitting import among
from game.modes.campaign.slots import Finding, SaveSlot
from game.modes.expedition import finds, state
from game.storage import places
from game.storage.expedition import Expedition, Find, Node, Phase, Site
from game.storage.run import Run, RunStage
from game.storage.saves import Save

_FIGHTS = (Site.BATTLE, Site.ELITE, Site.BOSS)
_ONLY_AT = {Phase.EVENT: Site.EVENT, Phase.OUTCOME: Site.EVENT, Phase.CAMP: Site.CAMP}


class ExpeditionSlot(SaveSlot):
    campaign = places.EXPEDITION

    def check_whole(self, save: Save) -> None:
        run, expedition = save.run, save.run.expedition
        parts = {
            "battle": fitting.battle_agrees(run, save.battle),
            "party": fitting.has_party(run),
            "map": expedition and _has_maps(expedition),
            "route": expedition and _has_place(run, expedition),
            "phase": expedition and _has_phase(run, expedition),
        }
        for part, holds in parts.items():
            if not holds:
                raise ValueError(part)

    def missing(self, content: Content, run: Run) -> list[str]:
        tables, expedition = content.tables, state.of(run)
        nodes = [node for chart in expedition.charts for node in chart.nodes]
        waiting = [*expedition.stock, *(find for pick in expedition.rewards for find in pick)]
        return fitting.lacking(
            content,
            run,
            (tables.regions, [chart.region for chart in expedition.charts]),
            (tables.bands, [node.band for node in nodes]),
            (tables.events, [node.event for node in nodes]),
            (tables.traits, [*expedition.relics, *(key for node in nodes for key in node.traits)]),
            ((), [find.id for find in waiting if not _known(content, find)]),
        )

    def fit(self, content: Content, run: Run) -> Run | None:
        if any(chart.region not in content.tables.regions for chart in state.of(run).charts):
            return None
        if self.missing(content, run):
            run = _stripped(content, run)
        return _unstuck(content, _takeable(content, run)) if run.heroes else None

    def _find(self, stored: Save) -> Finding:
        """A finished run asks for no mod: it is in the history, and only waits to be replaced."""
        found = super()._find(stored)
        return Finding(found.save) if stored.run.stage is RunStage.ENDED else found

    def _read(self) -> Finding:
        found = super()._read()
        if not found.problem and (not found.save or found.save.run.stage is RunStage.ENDED):
            self._file.displaced, self._file.damaged = None, False
        return found


def _has_maps(expedition: Expedition) -> bool:
    for chart in expedition.charts:
        columns = {node.id: node.column for node in chart.nodes}
        if not chart.nodes or chart.nodes[0].column or chart.nodes[-1].site is not Site.BOSS:
            return False
        for node in chart.nodes:
            onward = all(columns.get(key) == node.column + 1 for key in node.next)
            if not (onward and _is_furnished(node) and bool(node.next) == (node.site is not Site.BOSS)):
                return False
    return expedition.region < len(expedition.charts)


def _has_place(run: Run, expedition: Expedition) -> bool:
    """The route is on the maps, and ends where the party stands: in its region, or at the boss before it."""
    regions = {(chart.region, node): n for n, chart in enumerate(expedition.charts) for node in chart.nodes}
    if not all((visit.region, visit.node) in regions for visit in expedition.route):
        return False
    if run.stage is RunStage.ENDED:
        return True
    if not expedition.route:
        return not (expedition.region or run.at)
    last = expedition.route[-1]
    crossed = last.node.site is Site.BOSS and expedition.phase is not Phase.BATTLE
    return run.at == last.node.id and expedition.region == regions[last.region, last.node] + crossed


def _is_furnished(node: Node) -> bool:
    return bool(node.band or node.site not in _FIGHTS) and bool(node.event) == (node.site is Site.EVENT)


def _has_phase(run: Run, expedition: Expedition) -> bool:
    phase = expedition.phase
    if (run.stage is RunStage.ENDED) != (phase in (Phase.WON, Phase.LOST)):
        return False
    if phase in (Phase.WON, Phase.LOST):
        return True
    if phase is Phase.MAP:
        on_a_map = expedition.region < len(expedition.charts)
        return run.stage is not RunStage.FIGHTING and on_a_map and bool(state.ahead(run))
    if not expedition.route or not all(expedition.rewards):
        return False
    node = state.here(run)
    return (
        node.site is _ONLY_AT.get(phase, node.site)
        and bool(node.band if phase is Phase.BATTLE else run.stage is not RunStage.FIGHTING)
        and bool(expedition.rewards or phase is not Phase.REWARD)
    )


def _known(content: Content, find: Find) -> bool:
    if find.kind == "gear":
        return find.id in content.tables.gear
    return find.id in (content.tables.traits if find.kind == "relic" else content.tables.moves)


def _stripped(content: Content, run: Run) -> Run:
    """A stop whose band has gone gets another, and one whose event has gone becomes a camp."""
    tables, old = content.tables, state.of(run)

    def refitted(node: Node, region: str) -> Node:
        if node.event and node.event not in tables.events:
            return Node(node.id, node.column, Site.CAMP, node.next)
        band, kind = node.band, node.site if node.site in _FIGHTS else Site.ELITE
        if band and band not in tables.bands:
            band = next(
                key for key, each in tables.bands.items() if (each.region, each.kind) == (region, kind)
            )
        return replace(node, band=band, traits=among(node.traits, tables.traits))

    def known(pick: tuple[Find, ...]) -> tuple[Find, ...]:
        return tuple(find for find in pick if _known(content, find))

    return state.changed(
        fitting.stripped(content, run),
        charts=tuple(replace(c, nodes=tuple(refitted(n, c.region) for n in c.nodes)) for c in old.charts),
        route=tuple(replace(visit, node=refitted(visit.node, visit.region)) for visit in old.route),
        relics=among(old.relics, tables.traits),
        rewards=tuple(filter(None, map(known, old.rewards))),
        stock=known(old.stock),
    )


def _takeable(content: Content, run: Run) -> Run:
    """Without any offer of gear that none of the heroes can wear."""
    old = state.of(run)

    def kept(offers: tuple[Find, ...]) -> tuple[Find, ...]:
        return tuple(find for find in offers if finds.placements(content, run, find))

    return state.changed(run, rewards=tuple(filter(None, map(kept, old.rewards))), stock=kept(old.stock))


def _unstuck(content: Content, run: Run) -> Run:
    """Past whatever it was being asked, if the content no longer has that to ask."""
    expedition = state.of(run)
    phase, (choice, came) = expedition.phase, expedition.outcome or (0, 0)
    if phase in (Phase.EVENT, Phase.OUTCOME):
        event = content.tables.events.get(state.here(run).event or "")
        outcomes = [each.outcomes for each in event.choices] if event else []
        fights = any(outcome.fight for each in outcomes for outcome in each)
        askable = choice < len(outcomes) and came < len(outcomes[choice])
        return run if askable and (state.here(run).band or not fights) else state.onward(content, run)
    gone = phase is Phase.BATTLE and not state.here(run).band
    return state.onward(content, run) if gone or phase in (Phase.REWARD, Phase.LESSON) else run
