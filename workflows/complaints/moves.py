"""A case changes its queue, whoever or whatever moves it."""

from typing import Any

from sayso.storage.audit import SYSTEM
from sayso.storage.cases import CaseRow
from sayso.storage.notes import NoteRow
from sayso.storage.posts import PostKind, PostRow
from sayso.storage.requests import RequestKind, RequestRow, RequestStatus
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.kinds import editor_of
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.other_cases import refresh_other_cases
from sayso.workflows.complaints.queues import Queue, Queues
from sayso.workflows.complaints.rights import decides_under


def change_queue(scope: Scope, queues: Queues, case: CaseRow, to: Queue, routed: dict[str, Any]) -> None:
    """It starts and ends no run. One that has asked anything must have been ended first."""
    tx, by = scope.tx, routed["match"] if routed["by"] == "person" else SYSTEM
    detail = {"from": case.queue, "to": to.name, "why": routed["by"]}
    if case.owner and not decides_under(scope, to.policy, case, case.owner):
        detail["former_owner"] = case.owner
        tx.cases.update(case, owner=None)
    tx.cases.update(case, queue=to.name, routed=routed)
    # The old queue's readers may no longer see it.
    tx.sources.remove(tx.precedents.of_case(case.number))
    runs = tx.runs.of_case(case.number)
    scope.log("change_queue", runs[-1], actor=by, detail=detail)
    refresh_other_cases(scope, case.number)
    if edit := edit_under_review(tx, case.number):
        _keep_as_note(scope, case, edit)
    told = {*(run.submitter for run in runs), *scope.roster.admins}
    for post in tx.posts.of_case(case.number):
        if _must_go(post, told):
            _blank(scope, post)


def edit_under_review(tx: Tx, case: int) -> RequestRow | None:
    """A reviewer's version that was never decided, and that only its card shows."""
    requests = (each for run in tx.runs.of_case(case) for each in tx.requests.of_run(run.id))
    if not (drafts := [each for each in requests if each.kind == RequestKind.DRAFT and each.payload]):
        return None
    latest = drafts[-1]
    if latest.status not in (RequestStatus.PENDING, RequestStatus.CANCELLED) or not tx.posts.card(latest.id):
        return None
    # It may have come back from the mail server, as a request with no editor.
    return next((each for each in reversed(drafts) if editor_of(each) and each.payload == latest.payload), None)


def _keep_as_note(scope: Scope, case: CaseRow, edit: RequestRow) -> None:
    mail = edit.payload
    envelope = f"To: {mail['to'] or 'no address'}\nSubject: {mail['subject']}"
    text = f"An edited reply from before the move, not sent:\n{mail['text']}\n\n{envelope}"
    scope.tx.notes.add(NoteRow(case_number=case.number, at=scope.now, author=str(editor_of(edit)), text=text))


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
