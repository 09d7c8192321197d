"""Taking back a case."""

from sayso.workflows.approvals.scope import Scope
from sayso.workflows.engine.withdrawal import Withdrawal, withdraw


def withdraw_case(scope: Scope, number: int, by: str) -> Withdrawal:
    """Only a case's latest run can be open."""
    runs = scope.tx.runs.of_case(number)
    return (
        withdraw(scope, runs[-1].id, by, name=f"case {number}") if runs else Withdrawal(f"There is no case {number}.")
    )
