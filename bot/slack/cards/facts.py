"""Everything that a card shows, read in one go."""

from collections.abc import Callable
from dataclasses import dataclass

from sayso.storage.requests import RequestKind, RequestRow, VoteRow
from sayso.storage.runs import RunRow
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.conversation import done_in


@dataclass(frozen=True)
class Facts:
    request: RequestRow
    run: RunRow | None
    votes: list[VoteRow]
    awaited: list[str]
    is_with_admins: bool
    # The card before this one in the run: where it is, and who settled it.
    previous_link: str | None = None
    previous_voters: tuple[str, ...] = ()
    # Why the card cannot be posted in its channel, as Slack's error code.
    undeliverable: str | None = None
    # For a tool call, what else had been done in its case.
    done: tuple[str, ...] = ()


def load_facts(scope: Scope, request: RequestRow, link: Callable[[str, str], str | None] | None = None) -> Facts:
    tx, policy = scope.tx, scope.roster.policy(request.policy)
    card, votes = tx.posts.card(request.id), tx.votes.on(request.id)
    previous = None
    if card and request.run_id and request.kind == RequestKind.DRAFT:
        previous = tx.posts.latest_card(request.run_id, before=card.id)
    case = request.case_number if request.kind == RequestKind.TOOL else None
    return Facts(
        request=request,
        run=tx.runs.get(request.run_id),
        votes=votes,
        awaited=scope.roster.awaited(request, (vote.voter for vote in votes)),
        is_with_admins=policy is None or request.rung >= policy.top_rung,
        previous_link=link(previous.channel, previous.ts)
        if link and previous and previous.channel and previous.ts
        else None,
        previous_voters=tuple(tx.requests[previous.request_id].voters) if previous else (),
        undeliverable=card.error if card else None,
        done=tuple(done_in(tx, case, before=request.created_at) if case else ()),
    )
