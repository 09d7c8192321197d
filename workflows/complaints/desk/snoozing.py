"""Parking a case for a while."""

from sayso.storage.cases import CaseRow
from sayso.workflows.approvals.scope import Scope


def wake(scope: Scope, case: CaseRow) -> None:
    """The customer has written."""
    if case.snoozed_until is not None:
        scope.tx.cases.update(case, snoozed_until=None)
