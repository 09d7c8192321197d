"""Slack as the audit log's witness: whoever rewrites the database cannot change what the admins were shown."""

from sayso.storage.marks import Mark
from sayso.storage.posts import PostKind
from sayso.workflows.approvals.policies import DAY
from sayso.workflows.approvals.scope import Scope


def is_due(scope: Scope) -> bool:
    last = scope.tx.marks.get(Mark.WITNESSED)
    return last is None or abs(scope.now - last.at) >= DAY.total_seconds()


def show_head(scope: Scope) -> None:
    """Post where the log ends, if it has grown. The first call only starts the count of days."""
    if not is_due(scope):
        return
    last = scope.tx.marks.get(Mark.WITNESSED)
    seq, hash = scope.tx.audit.head()
    scope.tx.marks.set(Mark.WITNESSED, scope.now, seq if last else 0)
    if last and seq != last.number:
        for admin in scope.roster.admins:
            scope.post(PostKind.WITNESS, admin, details={"seq": seq, "hash": hash})
