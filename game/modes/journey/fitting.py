"""Whether a run from a file makes sense, and how it fits content that may have changed since."""

from msgspec.structs import replace

from game.content import Content
from game.match import Record
from game.modes.campaign.fitting import among, battle_agrees, has_party, lacking, stripped
from game.modes.journey.route import stops_of, upcoming
from game.modes.journey.talents import still_offered
from game.modes.journey.travel import head_on
from game.storage.run import Run, RunStage, Spoils

# An earlier version left the camp at the end of a road that a mod had cut short; `fit` mends that.
_CAMP_STAGES = (RunStage.WALKING, RunStage.AT_STOP, RunStage.ENDED)


def check_whole(run: Run, battle: Record | None) -> None:
    """Raises `ValueError`, naming the part that contradicts the rest."""
    camp = run.camp
    parts = {
        "battle": battle_agrees(run, battle),
        "road": run.expedition is None,
        "camp": camp is not None
        and camp.camp is None
        and camp.road == run.road
        and camp.stage in _CAMP_STAGES,
        "party": all(has_party(each) for each in (run, camp) if each),
    }
    for part, holds in parts.items():
        if not holds:
            raise ValueError(part)


def missing(content: Content, run: Run) -> list[str]:
    """The records that the run names, and that the content lacks."""
    spoils, tables = run.spoils, content.tables
    gone = lacking(
        content,
        run,
        (tables.roads, [run.road]),
        (tables.fighters, [*spoils.handed.values(), spoils.companion]),
        (tables.gear, spoils.gear),
        (tables.roles, [spoils.role]),
        (tables.items, spoils.items),
        (tables.scrolls, spoils.scrolls),
    )
    return list(dict.fromkeys(gone + (missing(content, run.camp) if run.camp else [])))


def fit(content: Content, run: Run) -> Run | None:
    """The run without what the content lacks, on the road as it is now. None without a road or any hero."""
    if run.road not in content.tables.roads or not (fitted := _fit_one(content, run)):
        return None
    camp = run.camp and _fit_one(content, run.camp)
    if not camp:
        camp = replace(head_on(content, fitted), camp=None)
    if camp.stage is RunStage.ENDED:  # going back to camp must never end the journey
        camp = replace(camp, at=fitted.at, stage=RunStage.WALKING)
    return replace(fitted, camp=camp)


def _fit_one(content: Content, run: Run) -> Run | None:
    """If its stop has gone from the road, or no longer holds its battle, the party walks on to the next."""
    run = still_offered(content, _stripped(content, run))
    if not run.heroes:
        return None
    stop = next((stop for stop in stops_of(content, run) if stop.id == run.at), None)
    in_battle = run.stage in (RunStage.FIGHTING, RunStage.DEFEATED)
    # A road that had been cut short may go on again.
    reopened = run.stage is RunStage.ENDED and upcoming(content, run)
    if stop is None or reopened or (in_battle and not stop.entry.rules):
        return head_on(content, run)
    return run


def _stripped(content: Content, run: Run) -> Run:
    tables = content.tables
    run = replace(
        run,
        spoils=replace(run.spoils, met=among(run.spoils.met, tables.fighters)),
        chronicle=replace(run.chronicle, bestiary=among(run.chronicle.bestiary, tables.fighters)),
    )
    if not missing(content, replace(run, camp=None)):
        return run
    return replace(
        stripped(content, run), spoils=Spoils(run.spoils.experience, run.spoils.level, run.spoils.gold)
    )
