"""The hint of one turn: worked out once it is asked for, and shown while the cursor is on it."""

from collections.abc import Callable

from game import ai
from game.engine import Action, State
from game.engine.thinking import Task
from game.text.hints import hint_text
from game.text.translate import _
from game.ui.timing import work_on

_SLICE = 0.002  # longer than others, since the player is waiting


class Adviser:
    """`give` is called with the hinted action each time that it is asked for, once it is known."""

    def __init__(self, state: State, give: Callable[[Action], object]) -> None:
        self._state, self._give = state, give
        self._search = Task(ai.hint(state))
        self._wanted = False

    def ask(self) -> None:
        self._wanted = not self._search.done
        if self._search.done:
            self._give(self._search.result().action)

    def withdraw(self) -> None:
        """A hint that came after another press would move the cursor under the player's hand."""
        self._wanted = False

    def update(self) -> None:
        if self._wanted:
            work_on(self._search.steps(), _SLICE)
            self.ask()

    def advice(self, pointed_at: Action | None) -> str:
        if self._wanted:
            return _("Thinking…")
        if self._search.done and (hint := self._search.result()).action == pointed_at:
            return hint_text(self._state, hint)
        return ""
