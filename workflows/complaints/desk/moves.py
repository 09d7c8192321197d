"""A case changes its queue, whoever or whatever moves it."""

from typing import Any

from sayso.storage.audit import SYSTEM
from sayso.storage.cases import CaseRow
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
    scope.log("change_queue", tx.runs.of_case(case.number)[-1], actor=by, detail=detail)
    refresh_other_cases(scope, case.number)
