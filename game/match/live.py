"""One battle being played. Every front end drives this."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from game import engine
from game.ai import opponent
from game.ai.difficulty import Difficulty
from game.ai.policy import Policy, Thinking, finish
from game.engine import Action, Event, Refusal, Refused, Setup, Side, State
from game.engine.thinking import pondered
from game.engine.turn_loop import TurnLoop
from game.match.record import FORMAT, Entry, Intent, Record, Time, Turn

Events = tuple[Event, ...]


class Match:
    """The state, the dice, the computer's side, the clock and the record.

    Until `state.outcome`: if `awaits_player`, call `play`; else call `advance`, or `think` a slice at a
    time. Report real time with `elapse`. The computer has a seed of its own and never sees the dice's.
    `controllers` gives a side to any policy or, with None, to a person, in place of the usual arrangement.
    """

    def __init__(
        self,
        setup: Setup,
        seed: int = 0,
        difficulty: Difficulty = Difficulty.NORMAL,
        *,
        enemy_seed: int = 0,
        practice: bool = False,
        controllers: Mapping[Side, Policy | None] | None = None,
    ) -> None:
        self.setup = setup
        self.seed = seed
        self.difficulty = difficulty
        self.enemy_seed = enemy_seed
        self.practice = practice  # earns no score and no reward
        self.hinted = False  # a front end sets it on showing a hint, and the score is then marked
        opening = engine.start(setup, seed)
        self._computer = opponent(difficulty, opening.rules, enemy_seed)
        usual = {Side.HEROES: None, Side.ENEMIES: None if setup.versus else self._computer}
        self._loop = TurnLoop(opening, seed, {**usual, **(controllers or {})})
        self._entries: list[Entry] = []
        self._thinking: Thinking[Events] | None = None
        self._decided = False  # the next slice of thinking acts

    @classmethod
    def resume(cls, record: Record, entries: int | None = None, *, practice: bool = False) -> "Match":
        """Go on from the end of a record, or from its first `entries`, with the same clock and dice."""
        practice = practice or record.practice
        match = cls(
            record.setup, record.seed, record.difficulty, enemy_seed=record.enemy_seed, practice=practice
        )
        match._entries = list(record.entries[:entries])
        match.state = match.record().last_state()
        match.hinted = record.hinted
        return match

    @property
    def state(self) -> State:
        return self._loop.state

    @state.setter
    def state(self, state: State) -> None:
        self._loop.state = state

    @property
    def computer(self) -> Policy:
        """Who plays the enemies, unless a person does."""
        policy = self._loop.controllers[Side.ENEMIES]
        return policy if isinstance(policy, Policy) else self._computer

    @computer.setter
    def computer(self, policy: Policy) -> None:
        self._computer = policy
        if self._loop.controllers[Side.ENEMIES]:
            self._loop.controllers[Side.ENEMIES] = policy

    def record(self) -> Record:
        entries = tuple(self._entries)
        return Record(
            FORMAT,
            self.setup,
            self.seed,
            self.difficulty,
            self.enemy_seed,
            entries,
            self.practice,
            self.hinted,
        )

    @property
    def awaits_player(self) -> bool:
        return not self.state.outcome and self._loop.controllers[self._loop.due()[0].side] is None

    def play(self, action: Action) -> Events:
        """The player's turn. Raises `Refused`, having changed nothing."""
        if not self.awaits_player:
            raise Refused(Refusal.OVER if self.state.outcome else Refusal.NOT_ITS_TURN)
        return self._submit(action)

    def think(self) -> Events | None:
        """About a millisecond of the computer's work: the events of its next intent or turn, once ready."""
        self._thinking = self._thinking or self._next_input()
        try:
            next(self._thinking)
        except StopIteration as done:
            self._thinking = None
            events: Events = done.value
            return events
        except Exception:
            self._thinking = None
            raise
        return None

    def ponder(self) -> Iterator[None]:
        """Slices of the same work that stop short of acting, for time that would go unused."""
        while not (self._decided or self.state.outcome or self.awaits_player):
            self.think()
            yield

    def advance(self) -> Events:
        """The computer's next intent or turn, however long it takes. Raises `Refused` if it is illegal."""
        thinking, self._thinking = self._thinking or self._next_input(), None
        return finish(thinking)

    def elapse(self, ms: int, side: Side | None = None) -> Events:
        """Charge real, unpaused time to a side, by default the actor's. It may end the battle."""
        side = side or self.state.actor.side
        self.state, events = engine.elapse(self.state, ms, side)
        if events:
            # One entry for a whole stretch of frames keeps the record small.
            if self._entries and isinstance(last := self._entries[-1], Time) and last.side is side:
                self._entries.pop()
                ms += last.ms
            self._entries.append(Time(events, ms, side))
        return events

    def _submit(self, action: Action) -> Events:
        unit, announces = self._loop.due()
        events = self._loop.submit(action)
        self._entries.append(Intent(events, unit.id, action) if announces else Turn(events, action))
        return events

    def _next_input(self) -> Thinking[Events]:
        unit = self._loop.due()[0]
        controller = self._loop.controllers[unit.side]
        if self.state.outcome or controller is None:
            return ()
        # It thinks with the clock wound back, so that the same choices give the same battle at any speed.
        timeless = replace(self.state, clock=(0, 0))
        action = engine.intent(self.state, unit) or (yield from pondered(controller.think(timeless, unit)))
        self._decided = True
        yield
        self._decided = False
        return () if self.state.outcome else self._submit(action)  # the clock may have run out meanwhile
