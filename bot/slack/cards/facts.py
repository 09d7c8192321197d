"""What the cards of every kind read from the database."""

from collections.abc import Callable
from dataclasses import dataclass

from sayso.bot.slack.blocks import clip, escape, mention
from sayso.bot.slack.cards.words import name_of
from sayso.storage.posts import PostRow
from sayso.storage.requests import RequestRow, RequestStatus, VoteRow
from sayso.storage.runs import RunRow
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.absences import who_is_away
from sayso.workflows.approvals.kinds import editor_of
from sayso.workflows.approvals.owners import awaited
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.votes import standing_votes
from sayso.workflows.external.requests import token_of

# From a message's channel and timestamp to its address, if that is known.
Link = Callable[[str, str], str | None]


@dataclass(frozen=True)
class Facts:
    request: RequestRow
    run: RunRow | None
    votes: list[VoteRow]
    awaited: list[str]
    away: set[str]
    is_with_admins: bool
    # Its card in the channel.
    card: PostRow | None
    # For a view that shows more.
    tx: Tx
    link: Link | None
    now: float

    @property
    def source(self) -> str:
        """What asks, as plain text."""
        if self.run is None:
            return token_of(self.request) or "A request"
        return name_of(self.run).capitalize() if self.run.case_number else self.run.workflow

    @property
    def byline(self) -> list[str]:
        request = self.request
        origin = [f"started by {mention(request.submitter)}"] if request.submitter else []
        if token := token_of(request):
            claim = f", which says that it asks for {mention(clip(request.submitter, 80))}" if request.submitter else ""
            origin = [f"from the API token “{escape(token)}”{claim}"]
        edit = [f"edited by {mention(editor)}"] if (editor := editor_of(request)) else []
        return [*origin, *edit, f"`{request.run_id or request.id}`"]


def load_facts(scope: Scope, request: RequestRow, link: Link | None = None) -> Facts:
    tx, policy = scope.tx, scope.roster.policy(request.policy)
    votes, is_open = standing_votes(scope, request), request.status == RequestStatus.PENDING
    return Facts(
        request=request,
        run=tx.runs.get(request.run_id),
        votes=votes,
        awaited=awaited(scope, request) if is_open else [],
        away=who_is_away(scope) if is_open else set(),
        is_with_admins=policy is None or request.rung >= policy.top_rung,
        card=tx.posts.card(request.id),
        tx=tx,
        link=link,
        now=scope.now,
    )
