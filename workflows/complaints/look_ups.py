"""What the servers under `[mcp]` were asked in a case, and about whom they may be."""

import json
from typing import Any, NamedTuple

from sayso.storage.runs import EventKind, Recorded
from sayso.storage.transaction import Tx
from sayso.workflows.agents.servers import Standing
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.complaints.addresses import is_no_reply
from sayso.workflows.complaints.inputs import complaint_of
from sayso.workflows.complaints.setup import ComplaintSetup
from sayso.workflows.graph.node import Turn


class LookUp(NamedTuple):
    # Such as "shop.get_order".
    tool: str
    # Without the fixed ones.
    args: dict[str, Any]
    result: str

    def __str__(self) -> str:
        return f"{self.tool} {json.dumps(self.args, ensure_ascii=False)}\n{self.result}"


def look_ups_of(tx: Tx, case: int, *, until: float = float("inf"), run_id: str | None = None) -> list[LookUp]:
    """The successful ones, oldest first. One that was repeated with the same result stands in its last place."""
    ends = _events(tx, case, EventKind.TOOL_END, run_id)
    found = [
        LookUp(end.data["tool"], end.data["args"], end.data["result"])
        for end in ends
        if end.data.get("looked_up") and end.at <= until
    ]
    return [each for place, each in enumerate(found) if each not in found[place + 1 :]]


def looked_up_in(tx: Tx, case: int) -> list[str]:
    """A text for each successful look-up of the case: the call, and below it the whole result."""
    return [str(each) for each in look_ups_of(tx, case)]


def asked_for(tx: Tx, case: int) -> set[str]:
    """Whom the reply was going to whenever a server was called in the case."""
    starts = _events(tx, case, EventKind.TOOL_START)
    return {start.data["recipient"] for start in starts if "recipient" in start.data}


def _events(tx: Tx, case: int, kind: EventKind, run_id: str | None = None) -> list[Recorded]:
    runs = [run_id] if run_id else [run.id for run in tx.runs.of_case(case)]
    return [event for each in runs for event in tx.tool_calls.events_of(each, kind)]


async def standing_of(setup: ComplaintSetup, turn: Turn) -> Standing:
    transactions: Transactions = turn.services[Transactions]
    if not turn.run.case_number:
        return Standing(None, None, None, "this run is no customer's case")
    queue, mailbox = await setup.queue_of(turn, transactions), await setup.mailbox_of(turn, transactions)
    received = complaint_of(turn.run.input)
    to = turn.state.get("to", received.get("email"))
    to = to.lower() if isinstance(to, str) else None
    why = _why_nobody(setup, received, to)
    if not why and turn.state.get("kept_in_cc"):
        why = "the reply also goes to someone in Cc"
    if not why and mailbox.redirect_to:
        why = "replies are redirected, and do not go to the customer"
    return Standing(queue.policy, to, None if why else received["email"], why, queue.tools)


def _why_nobody(setup: ComplaintSetup, received: dict[str, Any], to: str | None) -> str | None:
    """Anyone can write any From. What keeps a customer's data theirs is that only they get the reply."""
    if not to:
        return "the reply has no address"
    if is_no_reply(to) or setup.is_shared(to):
        return "the reply's address is not one customer's own"
    if to != received.get("email", "").lower():
        return "the reply's recipient was changed"
    if received.get("joined_by") == "cc":
        return "the latest message is from someone in Cc"
    if received.get("sender", to).lower() != to:
        return "the mail came from another address than the one that the reply goes to"
    return None
