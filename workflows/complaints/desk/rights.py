"""Who may see a case, and who may act on it."""

from sayso.storage.cases import CaseRow
from sayso.workflows.approvals.roster import ADMINS
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.queues import Queues


def queues_of(scope: Scope, queues: Queues, person: str) -> list[str]:
    """The names of the queues whose cases the person sees: all for an admin, and else those that they approve."""
    return [queue.name for queue in queues if scope.roster.oversees(queue.policy, person, scope.now)]


def may_decide(scope: Scope, queues: Queues, case: CaseRow, person: str) -> bool:
    """Whether the person may decide one of its waiting requests, or one that its queue would ask now."""
    roster, queue = scope.roster, queues[case.queue]
    waiting = scope.tx.requests.pending(scope.tx.runs.of_case(case.number)[-1].id)
    if any(each.policy != ADMINS and roster.refusal(each, person, scope.now) is None for each in waiting):
        return True
    policy = roster.policy(queue.policy)
    is_barred = policy is not None and not policy.self_approval and person == case.submitter
    return roster.oversees(queue.policy, person, scope.now) and not is_barred
