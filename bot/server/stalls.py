"""Notices a node that blocks the event loop, which every ack shares, and names it.

A thread glances at the loop's stack four times a second. It asks nothing of the loop, so a turn pays nothing for it.
"""

import asyncio
import sys
import threading
import traceback
from contextlib import suppress
from os import sysconf
from pathlib import Path
from types import FrameType
from typing import Self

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


class Stalls:
    """Watches the event loop on which it is entered."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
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
        return [node for node, at in self._last.copy().items() if self._clock.now() - at < REMEMBERED_SECONDS]

    def _watch(self, loop: threading.Thread) -> None:
        """The clock on the wall also runs while the process is frozen or gets no processor, so it is never read.

        A callback is charged with the processor time that it uses, and with each glance that finds it still asleep.
        """
        callback, spot, held = None, None, 0.0
        _, used = _state_of(loop)
        while not self._leaving.wait(GLANCE_SECONDS):
            earlier_callback, earlier_spot, earlier_used = callback, spot, used
            top = sys._current_frames()[loop.ident or 0]
            callback, spot = _callback_under(top), (top.f_code, top.f_lasti)
            is_asleep, used = _state_of(loop)
            if callback is earlier_callback:
                before, held = (
                    held,
                    held + (GLANCE_SECONDS if is_asleep and spot == earlier_spot else used - earlier_used),
                )
            else:
                # More than a glance's worth means that one long call kept the interpreter even from this thread.
                before, held = 0, max(0, used - earlier_used - GLANCE_SECONDS)
            # A task's steps and its children's all run in a context that has its turn.
            if callback and before < STALL_SECONDS <= held and (turn := _turn_of(callback)):
                self._blame(turn, top)

    def _blame(self, turn: Turn, top: FrameType) -> None:
        function = getattr(turn.nodes[-1], "_function", None)
        # Our own nodes are slow only once, while a provider's SDK finishes loading.
        if function is None or getattr(function, "__module__", "").startswith("sayso."):
            return
        workflow, node = turn.run.workflow, turn.nodes[-1].name
        self._last[workflow, node] = self._clock.now()
        frames = [(frame.f_code, line) for frame, line in traceback.walk_stack(top)]
        code, line = next((each for each in frames if not is_library_file(each[0].co_filename)), frames[0])
        about = {"workflow": workflow, "node": node, "run": turn.run.id, "step": turn.step.label}
        log.warning("loop_blocked", **about, where=f"{code.co_filename}:{line} in {code.co_name}", remedy=REMEDY)


def _callback_under(top: FrameType) -> FrameType | None:
    """The frame from which the loop called what is running. An idle loop has none."""
    return next((frame for frame, _ in traceback.walk_stack(top) if frame.f_code is asyncio.Handle._run.__code__), None)


def _turn_of(callback: FrameType) -> Turn | None:
    # Only from Python 3.12 has a handle a public way to its context.
    turn: Turn | None = callback.f_locals["self"]._context.get(CURRENT)
    return turn


def _state_of(thread: threading.Thread) -> tuple[bool, float]:
    """Whether it waits for anything but a processor, and how long it has had one. Only Linux tells."""
    with suppress(OSError):
        fields = Path(f"/proc/self/task/{thread.native_id}/stat").read_bytes().rpartition(b")")[2].split()
        return fields[0] == b"S", (int(fields[11]) + int(fields[12])) / sysconf("SC_CLK_TCK")
    return True, 0
