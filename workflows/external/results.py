"""How it went, as the program that used an approval reports it. If nobody knows, the admins hear."""

from sayso.storage.audit import Outcome
from sayso.storage.marks import Mark
from sayso.storage.posts import PostDetails, PostKind
from sayso.storage.requests import RequestKind, RequestRow
from sayso.storage.uses import UseStatus
from sayso.workflows.approvals.absences import present_admins
from sayso.workflows.approvals.deadlines import BATCH
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.settling import refresh_cards
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.text import is_blank, scrub
from sayso.workflows.external.uses import Code, Obstacle
from sayso.workflows.tools.calls import real_args, without_credentials

MOST_CHARACTERS = 2000
# One crash may leave hundreds of reports missing, so the admins get at most one message in this time.
QUIET_SECONDS = 600
MOST_NAMED = 10
_STATUSES = {True: UseStatus.SUCCEEDED, False: UseStatus.FAILED, None: UseStatus.UNKNOWN}


def report(scope: Scope, request: RequestRow, token: str, *, ok: bool | None, message: str | None) -> Obstacle | None:
    """The first report stands, even a late one. The same again changes nothing.

    If `ok` is None the program cannot tell how it went, and may say later.
    """
    use, status = scope.tx.uses.get(request.id), _STATUSES[ok]
    message = _to_keep(request, message)
    detail = {"token": token, "ok": ok, "message": message}
    if use is None or use.status == UseStatus.WITHDRAWN:
        scope.log("report", request, outcome=Outcome.NOT_ALLOWED, detail=detail)
        return Obstacle(Code.NOT_USED, "No approval of this request was used. Use it before you act and report.")
    if use.reported_at is None or (use.status == UseStatus.UNKNOWN and ok is not None):
        # The admins hear once, and may have heard that the report was missing.
        tell_at = use.report_by if use.status == UseStatus.UNKNOWN else scope.now
        report_by = tell_at if ok is None else None
        scope.tx.uses.update(use, status=status, reported_at=scope.now, message=message, report_by=report_by)
        scope.log("report", request, detail=detail)
        refresh_cards(scope, request)
    elif (use.status, use.message) != (status, message):
        scope.log("report", request, outcome=Outcome.ALREADY_DECIDED, detail=detail)
        return Obstacle(Code.REPORTED, "Another result was reported already, and it stands.")
    return None


def _to_keep(request: RequestRow, message: str | None) -> str | None:
    """A long one is cut, since refusing it would lose the report."""
    # More than is kept, so that the cut falls in no credential before that is masked.
    text = scrub((message or "").strip()[: 5 * MOST_CHARACTERS])
    # Nothing would erase it a second time.
    if request.erased or is_blank(text):
        return None
    masked: str = without_credentials(text, real_args(request) if request.kind == RequestKind.TOOL else None)
    is_whole = len(masked) <= MOST_CHARACTERS and len(message or "") <= 5 * MOST_CHARACTERS
    return masked if is_whole else masked[: MOST_CHARACTERS - 1] + "…"


async def sweep_reports(transactions: Transactions) -> None:
    await transactions.work_off((_is_any_overdue, _give_up), (_is_time_to_tell, _tell_admins))


def _is_any_overdue(scope: Scope) -> bool:
    return bool(scope.tx.uses.overdue(scope.now, 1)) and not scope.awaits_resume


def _give_up(scope: Scope) -> None:
    for use in scope.tx.uses.overdue(scope.now, BATCH):
        request = scope.tx.requests[use.request_id]
        scope.tx.uses.update(use, status=UseStatus.UNKNOWN)
        scope.log("miss_report", request, detail={"token": use.token})
        refresh_cards(scope, request)


def _is_time_to_tell(scope: Scope) -> bool:
    if not scope.tx.uses.untold(1) or scope.awaits_resume:
        return False
    told = scope.tx.marks.get(Mark.UNREPORTED_TOLD)
    return told is None or abs(scope.now - told.at) >= QUIET_SECONDS


def _tell_admins(scope: Scope) -> None:
    # Another replica may have just done so.
    if not _is_time_to_tell(scope):
        return
    named = [use.request_id for use in scope.tx.uses.untold(MOST_NAMED)]
    details = PostDetails(requests=named, left=scope.tx.uses.mark_all_told() - len(named))
    scope.tx.marks.set(Mark.UNREPORTED_TOLD, scope.now)
    for admin in present_admins(scope):
        scope.post(PostKind.UNREPORTED, admin, details=details)
