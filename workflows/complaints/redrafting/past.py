"""A past case: what was known when its message arrived, what was drafted, and what was sent."""

from typing import Any, NamedTuple

from sayso.storage.replies import ReplyRow
from sayso.storage.requests import RequestKind, RequestRow
from sayso.storage.runs import EventKind
from sayso.storage.transaction import Tx
from sayso.workflows.complaints.addresses import Team
from sayso.workflows.complaints.first_drafts import first_draft
from sayso.workflows.complaints.inputs import complaint_of
from sayso.workflows.complaints.loop import complaint_loop
from sayso.workflows.complaints.other_cases import other_cases_ended
from sayso.workflows.complaints.review.drafts import draft_details
from sayso.workflows.graph.edges import START


class Draft(NamedTuple):
    text: str
    # The sentences under Check that need no model.
    warnings: list[str]
    tokens_in: int
    tokens_out: int


class PastCase(NamedTuple):
    number: int
    queue: str
    # When the oldest message came that the reply answered, and when its run began.
    arrived_at: float
    started_at: float
    # What `complaint_of` makes of the run's input, and what the case had done before that run.
    received: dict[str, Any]
    done: list[str]
    other_cases: list[str]
    sent: str
    # None if the reply was written by hand.
    first_draft: Draft | None
    used_tools: bool
    own_workflow: str | None


def past_cases(tx: Tx, most: int, queue: str | None, team: Team) -> list[PastCase]:
    """The latest that got a reply, newest first."""
    return [_past(tx, reply, team) for reply in tx.replies.first_approved(most, queue)]


def _past(tx: Tx, reply: ReplyRow, team: Team) -> PastCase:
    request, number = tx.requests[reply.source], reply.case_number
    run, first = tx.runs[request.run_id], first_draft(tx, request)
    received, arrived_at = complaint_of(run.input), min(reply.waiting_since or run.created_at, run.created_at)
    to = received.get("email")
    is_shared = team.is_forwarder(to) or team.is_own(to)
    return PastCase(
        number=number,
        queue=reply.queue,
        arrived_at=arrived_at,
        started_at=run.created_at,
        received=received,
        done=run.input.get("done", []),
        other_cases=[] if is_shared else other_cases_ended(tx, number, to, arrived_at),
        sent=request.payload["text"],
        first_draft=_as_drafted(tx, first) if first else None,
        used_tools=tx.precedents.used_a_tool(number, request.created_at)
        or bool(tx.requests.of_kind(run.id, RequestKind.TOOL)),
        own_workflow=None if run.workflow == complaint_loop.name else run.workflow,
    )


def _as_drafted(tx: Tx, first: RequestRow) -> Draft:
    """Its tokens leave out those of sorting the case, and those of the checks that its review step made."""
    assert first.run_id and first.step_id
    others = (START, first.step_id.partition("/")[2].rpartition("@")[0])
    calls = [
        event.data
        for event in tx.events.of_run(first.run_id)
        if event.kind == EventKind.MODEL
        and event.at <= first.created_at
        and (event.step or "").rpartition("@")[0] not in others
    ]
    tokens_in, tokens_out = (sum(call.get(way, 0) for call in calls) for way in ("tokens_in", "tokens_out"))
    return Draft(first.payload["text"], draft_details(first)["warnings"], tokens_in, tokens_out)
