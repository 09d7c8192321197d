"""Who has a request's Edit or Revise open. It only tells the others, and locks nothing."""

from sayso.storage.open_forms import OpenFormRow
from sayso.storage.requests import RequestStatus
from sayso.workflows.approvals.scope import Scope

ANNOUNCED = ("edit", "revise")
LAPSE_SECONDS = 15 * 60


def form_opened(scope: Scope, request_id: str, person: str, action: str) -> None:
    """A person has one form open at a time. Opening the same one again only renews it."""
    forms, until, is_shown = scope.tx.open_forms, scope.now + LAPSE_SECONDS, False
    for form in forms.of(person):
        if (form.request_id, form.action) == (request_id, action) and form.until > scope.now:
            forms.update(form, until=until)
            is_shown = True
        else:
            _forget(scope, form)
    if not is_shown:
        forms.add(OpenFormRow(request_id=request_id, person=person, action=action, until=until))
        _redraw(scope, request_id)


def form_closed(scope: Scope, request_id: str, person: str) -> None:
    for form in scope.tx.open_forms.of(person):
        if form.request_id == request_id:
            _forget(scope, form)


def lapsed_forms(scope: Scope) -> list[OpenFormRow]:
    return scope.tx.open_forms.lapsed(scope.now)


def forget_lapsed_forms(scope: Scope) -> None:
    for form in lapsed_forms(scope):
        _forget(scope, form)


def _forget(scope: Scope, form: OpenFormRow) -> None:
    scope.tx.open_forms.delete(form)
    _redraw(scope, form.request_id)


def _redraw(scope: Scope, request_id: str) -> None:
    """A settled card names no open form."""
    if scope.tx.requests[request_id].status == RequestStatus.PENDING:
        scope.tx.posts.refresh(request_id, scope.now)
