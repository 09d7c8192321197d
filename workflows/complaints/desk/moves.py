"""A case changes its queue, whoever or whatever moves it."""

from typing import Any

from sayso.storage.audit import SYSTEM
from sayso.storage.cases import CaseRow
from sayso.storage.posts import PostKind, PostRow
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.desk.rights import decides_under
from sayso.workflows.complaints.other_cases import refresh_other_cases
from sayso.workflows.complaints.queues import Queue, Queues


def change_queue(scope: Scope, queues: Queues, case: CaseRow, to: Queue, routed: dict[str, Any]) -> None:
    """It starts and ends no run. One that has asked anything must end in the same transaction."""
    tx, by = scope.tx, routed["match"] if routed["by"] == "person" else SYSTEM
    detail = {"from": case.queue, "to": to.name, "why": routed["by"]}
    if case.owner and not decides_under(scope, to.policy, case, case.owner):
        detail["former_owner"] = case.owner
        tx.cases.update(case, owner=None)
    tx.cases.update(case, queue=to.name, routed=routed)
    runs = tx.runs.of_case(case.number)
    scope.log("change_queue", runs[-1], actor=by, detail=detail)
    refresh_other_cases(scope, case.number)
    told = {*(run.submitter for run in runs), *scope.roster.admins}
    for post in tx.posts.of_case(case.number):
        if _must_go(post, told):
            _blank(scope, post)


def _must_go(post: PostRow, told: set[str | None]) -> bool:
    """Everything but the news that its submitters and the admins were sent, and a person's own words given back."""
    if post.kind in (PostKind.MOVED, PostKind.RETURNED) or post.details.get("moved"):
        return False
    # One that is folded into a digest was never posted, and the digest lists only what still waits.
    if post.kind == PostKind.ESCALATION:
        return not post.parent_id or post.part > 0
    return post.kind == PostKind.RETIRED or post.address not in told


def _blank(scope: Scope, post: PostRow) -> None:
    """No longer being a card, it is not linked to, and nothing more is put in its thread."""
    posts = scope.tx.posts
    if post.kind == PostKind.FILE:
        posts.update(post, details=post.details | {"moved": True})
    else:
        posts.update(post, kind=PostKind.MOVED)
    posts.redraw(post, scope.now)
