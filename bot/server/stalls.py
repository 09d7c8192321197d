"""Notices a node that blocks the event loop, which every ack shares, and names it.

A thread glances at the loop's stack four times a second. It asks nothing of the loop, so a turn pays nothing for it.
"""

import asyncio
import gc
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from os import sysconf
from pathlib import Path
from types import CodeType, FrameType
from typing import NamedTuple, Self

import structlog

from sayso.bot.server.logs import is_library_file
from sayso.workflows.base.clock import Clock
from sayso.workflows.graph.node import CURRENT, Turn

log = structlog.get_logger()

GLANCE_SECONDS = 0.25
STALL_SECONDS = 1
# How long health tells of a stall.
REMEMBERED_SECONDS = 600
REMEDY = "Await what is slow in it, or make it a plain `def`, which runs in a thread."


class _Glance(NamedTuple):
    # The innermost first.
    stack: list[tuple[CodeType, int]]
    # The frame from which the loop called what is running. An idle loop has none.
    callback: FrameType | None
    turn: Turn | None
    is_asleep: bool
    used: float


class Stalls:
    """Watches the event loop on which it is entered."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self._last: dict[tuple[str, str], float] = {}

    def __enter__(self) -> Self:
        self._leaving = threading.Event()
        self._watcher = threading.Thread(
            target=self._watch, args=[threading.current_thread()], name="sayso-stalls", daemon=True
        )
        self._watcher.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._leaving.set()
        self._watcher.join()

    def recent(self) -> list[tuple[str, str]]:
        """The workflow and name of each node that has lately blocked the loop."""
        return [node for node, at in self._last.copy().items() if self.clock.steady() - at < REMEMBERED_SECONDS]

    def _watch(self, loop: threading.Thread) -> None:
        """The clock on the wall also runs while the process is frozen or gets no processor, so it is never read.

        A callback is charged with the processor time that it uses, and with each glance that finds it still asleep.
        """
        earlier, held = _glance_at(loop), 0.0
        while not self._leaving.wait(GLANCE_SECONDS):
            glance = _glance_at(loop)
            used = glance.used - earlier.used
            if glance.callback is not earlier.callback:
                # More than a glance's worth means that one long call kept the interpreter even from this thread.
                before, held = 0.0, max(0, used - GLANCE_SECONDS)
            elif glance.is_asleep and glance.stack[0] == earlier.stack[0]:
                before, held = held, held + GLANCE_SECONDS
            else:
                before, held = held, held + used
            if glance.turn and before < STALL_SECONDS <= held:
                self._blame(glance.turn, glance.stack)
            earlier = glance

    def _blame(self, turn: Turn, stack: list[tuple[CodeType, int]]) -> None:
        function = getattr(turn.nodes[-1], "_function", None)
        # Our own nodes are slow only once, while a provider's SDK finishes loading.
        if function is None or str(getattr(function, "__module__", "")).startswith("sayso."):
            return
        workflow, node = turn.run.workflow, turn.nodes[-1].name
        self._last[workflow, node] = self.clock.steady()
        code, line = next((each for each in stack if not is_library_file(each[0].co_filename)), stack[0])
        about = {"workflow": workflow, "node": node, "run": turn.run.id, "step": turn.step.label}
        log.warning("loop_blocked", **about, where=f"{code.co_filename}:{line} in {code.co_name}", remedy=REMEDY)


@contextmanager
def _without_collections() -> Iterator[None]:
    """Python 3.11 may collect while it reads a frame. If the frame's thread then runs on, freed memory is read."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_collections()
def _glance_at(loop: threading.Thread) -> _Glance:
    frames = list(traceback.walk_stack(sys._current_frames()[loop.ident or 0]))
    callback = next((frame for frame, _ in frames if frame.f_code is asyncio.Handle._run.__code__), None)
    # The tasks that a node starts have its turn in their context too. Only from Python 3.12 is that context public.
    context = getattr(callback.f_locals.get("self"), "_context", {}) if callback else {}
    stack = [(frame.f_code, line) for frame, line in frames]
    return _Glance(stack, callback, context.get(CURRENT), *_state_of(loop))


def _state_of(thread: threading.Thread) -> tuple[bool, float]:
    """Whether it waits for anything but a processor, and how long it has had one. Only Linux tells."""
    with suppress(OSError):
        fields = Path(f"/proc/self/task/{thread.native_id}/stat").read_bytes().rpartition(b")")[2].split()
        return fields[0] == b"S", (int(fields[11]) + int(fields[12])) / sysconf("SC_CLK_TCK")
    return True, 0
