"""The review of a lost expedition: which battles to look at, and the finding in words."""

from game.ai.pool import cores
from game.content import Content
from game.match import Record
from game.modes.expedition.words import node_name, was_abandoned
from game.review.post_mortem import Examiner, PostMortem
from game.storage import files, replays
from game.storage.expedition import Site
from game.storage.history import History, PastRun
from game.text.review import move_title, percent
from game.text.translate import _

_MOST_BATTLES = 3  # older wounds have been overtaken by newer ones


class Inquest:
    """Of a run for which `obstacle` is empty. Raises `StorageError` if a replay cannot be read."""

    def __init__(self, content: Content, history: History, past: PastRun) -> None:
        self._content, self._past, self._visits = content, past, _visits(history, past)
        self.records = [replays.load(history.replay_path(past.id, visit)) for visit in self._visits]
        self.examiner = Examiner(self.records, second_process=cores() > 1)

    def record_of(self, found: PostMortem) -> Record:
        return self.records[found.battle]

    def title(self, found: PostMortem) -> str:
        """The battle to blame."""
        visit = self._visits[found.battle]
        number = sum(each.fought for each in self._past.route[: visit + 1])
        return _("Battle {n}: {name}", n=number, name=node_name(self._content, self._past.route[visit].node))

    def finding(self, found: PostMortem) -> str:
        told, name = [], node_name(self._content, self._past.route[-1].node)
        if found.rested:
            wounded, unhurt = map(percent, found.rested)
            arrived = _(
                "The party reached {name} wounded, with a {wounded} chance to win; unhurt, it had {unhurt}.",
                name=name,
                wounded=wounded,
                unhurt=unhurt,
            )
            told.append(arrived)
        if slip := found.slip:
            choice = {"n": slip.moment.number, "move": move_title(slip.moment, slip.moment.action)}
            if found.battle < len(self.records) - 1:
                told.append(_("The choice that left most wounds was {move}, on turn {n}.", **choice))
            elif slip.price.chance and not found.rested:
                told.append(_("The choice that cost the run was {move}, on turn {n}.", **choice))
            else:
                told.append(_("The costliest choice was {move}, on turn {n}.", **choice))
        else:
            start = percent(found.last.points[0].chance)
            told.append(_("No one choice cost the run."))
            if not found.rested:
                told.append(
                    _("This party began its last battle with a {chance} chance to win.", chance=start)
                )
        return " ".join(told)


def obstacle(history: History, past: PastRun) -> str:
    """Why a run has no such review; empty if it has."""
    if past.won or was_abandoned(past):
        return _("This run was not lost in battle.")
    return "" if _visits(history, past) else _("No replay is kept of that stop.")


def _visits(history: History, past: PastRun) -> list[int]:
    """The last battles since a camp or a boss, where wounds are tended."""
    found: list[int] = []
    for number, visit in reversed(list(enumerate(past.route))):
        if found and visit.node.site in (Site.CAMP, Site.BOSS):
            break
        if visit.fought:
            if not files.exists(history.replay_path(past.id, number)):
                break
            found.insert(0, number)
    return found[-_MOST_BATTLES:]
