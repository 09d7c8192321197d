"""Giving people back what they wrote in a form that was not recorded.

The text is kept in the log's entry for the attempt, so it is erased with the request, and so is the message.
"""

from collections.abc import Sequence

from sayso.storage.posts import PostKind, PostRow
from sayso.storage.requests import RequestRow
from sayso.workflows.approvals.scope import Scope

# Each input's label, with its text.
Written = Sequence[tuple[str, str]]
WRITTEN = "written"


def send_back(scope: Scope, request: RequestRow, person: str) -> None:
    """Call it right after logging the attempt, with the text under `WRITTEN` in its detail."""
    seq, _ = scope.tx.audit.head()
    scope.post(PostKind.RETURNED, person, run_id=request.run_id, request_id=request.id, details={"seq": seq})


def written_for(scope: Scope, post: PostRow) -> Written:
    """Empty once it is erased."""
    return [(label, text) for label, text in scope.tx.audit.detail(post.details["seq"]).get(WRITTEN, ())]
