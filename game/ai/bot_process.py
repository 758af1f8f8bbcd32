"""A bot that thinks in a process of its own, so that however long it takes, the game goes on."""

import contextlib
import multiprocessing
import os
import threading
from collections.abc import Sequence
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from game import plugins
from game.ai.bots import Bot, policy_of, turn_of
from game.ai.policy import Policy, Thinking
from game.ai.pool import deaf_to_ctrl_c, ignore_ctrl_c
from game.engine import Action, State, Unit
from game.plugins import PluginError, Trouble

_SLICE = 0.001  # seconds


class BotProcess(Policy):
    """It reads the bot's file afresh, so an edit shows in the next duel. `think` raises `PluginError`."""

    def __init__(self, bot: Bot, seed: int) -> None:
        super().__init__(seed)
        self.bot = bot
        context = multiprocessing.get_context("spawn")
        self._line, theirs = context.Pipe()
        self._process = context.Process(
            target=_serve, args=(theirs, bot, seed, plugins.preloaded), daemon=True
        )
        with deaf_to_ctrl_c():
            self._process.start()
        theirs.close()  # or its death would go unnoticed

    def think(self, state: State, unit: Unit) -> Thinking[Action]:
        try:
            yield from self._answer()  # that it is listening: a state may not fit in the pipe
            self._line.send((state, unit.id))
            action: Action = yield from self._answer()
        except (EOFError, OSError) as error:
            death = PluginError(str(self.bot), Trouble.DIED)
            death.turn = turn_of(state, unit)
            raise death from error
        return action

    def close(self) -> None:
        """At once, even in mid-thought."""
        self._process.kill()
        self._process.join()
        self._line.close()

    def _answer(self) -> Thinking[Any]:
        while not self._line.poll(_SLICE):
            yield
        if isinstance(answer := self._line.recv(), PluginError):
            raise answer
        return answer


def _serve(line: Connection, bot: Bot, seed: int, files: Sequence[Path]) -> None:
    ignore_ctrl_c()
    threading.Thread(target=_die_with_the_game, daemon=True).start()
    with contextlib.suppress(EOFError, OSError):  # the game has gone
        try:
            plugins.preload(files)
            policy = policy_of(bot, seed)
            while True:
                line.send(None)
                state, unit_id = line.recv()
                line.send(policy.choose(state, state[unit_id]))
        except PluginError as error:
            line.send(error)


def _die_with_the_game() -> None:
    """A bot in an endless loop would outlive a game that was killed."""
    if game := multiprocessing.parent_process():
        game.join()
        os._exit(1)
