"""The gated calls of one model turn, in a framework that stores no run.

Nothing there remembers that a call has run. So each approval is used, which the server lets happen only once.
"""

import inspect
import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from sayso.client.adapters.driving import Driver, EditReader, Pause, Question
from sayso.client.adapters.terms import Terms
from sayso.client.adapters.tool_calls import Answer, tool_question
from sayso.client.clients import BaseClient
from sayso.client.commands.approvals import use_approval
from sayso.client.decision import Decision
from sayso.client.errors import NotApplied, Refused


@dataclass(frozen=True)
class GatedCall:
    id: str
    tool: str
    # As the tool would get them.
    args: dict[str, Any]
    message: str | None = None
    schema: dict[str, Any] | None = None
    server: str | None = None
    # None if the framework cannot run an edit.
    read_edit: EditReader | None = None


async def save(on_pause: Callable[[Any], object] | None, state: Any) -> None:
    if on_pause and inspect.isawaitable(saving := on_pause(state)):
        await saving


async def decide_turn(
    name: str, calls: list[GatedCall], client: BaseClient, terms: Terms, *, can_be_picked_up: bool
) -> list[Answer]:
    """An answer for each call, with every approval used. The same `name` and calls lead to the same requests."""
    turn = _Turn(name, calls)
    unused = list(range(len(calls)))
    while unused:
        await Driver(turn, client, terms).drive(has_input=False, can_be_picked_up=can_be_picked_up)
        # Only now, so that no approval is spent on a turn that a sibling's expiry ends.
        for index in list(unused):
            decision, _ = turn.decided[index]
            if decision and not await _use(client, decision, calls[index]):
                turn.ask_again(index)
            else:
                unused.remove(index)
    return [turn.decided[index][1] for index in range(len(calls))]


async def _use(client: BaseClient, decision: Decision[Any], call: GatedCall) -> bool:
    """False if the approval has lapsed."""
    try:
        await use_approval(client._connection, decision.id, math.inf)
    except Refused as refusal:
        if refusal.code == "used":
            raise NotApplied(
                f"The approval {decision.id} was used before, so {call.tool} may have run, and does not run again. "
                "Check what it did, and pick the run up from a later pause or start a new one."
            ) from None
        if refusal.code != "lapsed":
            raise
        return False
    return True


class _Turn:
    """Each call is a pause of its own, so that asking about one again leaves the others decided."""

    def __init__(self, name: str, calls: list[GatedCall]) -> None:
        self.name, self._calls = name, calls
        self._open = {index: Pause(f"{index} {call.id}", [_question(call)]) for index, call in enumerate(calls)}
        self.decided: dict[int, tuple[Decision[Any], Answer]] = {}

    async def start(self) -> None:
        pass

    async def pauses(self) -> list[Pause]:
        return list(self._open.values())

    async def resume(self, pause: Pause, answers: list[Any]) -> None:
        index = next(index for index, other in self._open.items() if other is pause)
        [(decision, answer)] = answers
        if answer["type"] == "edit" and self._calls[index].read_edit is None:
            raise NotApplied(f"The answer to {decision.id} is an edit, which this framework cannot run.")
        self.decided[index] = decision, answer
        del self._open[index]

    def ask_again(self, index: int) -> None:
        decision, _ = self.decided.pop(index)
        self._open[index] = Pause(f"after {decision.id}", [_question(self._calls[index])])


def _question(call: GatedCall) -> Question:
    question = tool_question(call.tool, call.args, lambda answer: answer, message=call.message, schema=call.schema)
    body = question.body | ({"server": call.server} if call.server else {})
    return replace(
        question, body=body, read_edit=call.read_edit, read=lambda decision: (decision, question.read(decision))
    )
