"""Who may see a case, and who may act on it."""

from sayso.storage.cases import CaseRow
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.snoozes import open_requests
from sayso.workflows.complaints.queues import Queues


def queues_of(scope: Scope, queues: Queues, person: str) -> list[str]:
    """The names of the queues whose cases the person sees: all for an admin, and else those that they approve."""
    return [queue.name for queue in queues if scope.roster.oversees(queue.policy, person, scope.now)]


def may_see(scope: Scope, queues: Queues, case: CaseRow, person: str) -> bool:
    """Whether the person is an admin, approves the case's queue, or is asked to decide one of its waiting requests."""
    roster = scope.roster
    if roster.oversees(queues[case.queue].policy, person, scope.now):
        return True
    return any(roster.includes(roster.asked(each), person, scope.now) for each in open_requests(scope, case))


def among_visible(scope: Scope, queues: Queues, person: str) -> str:
    """For "There is no case 12…". Another queue's case gets the same words as one that does not exist."""
    return "" if queues_of(scope, queues, person) == queues.names else " in your queues"


def may_decide(scope: Scope, queues: Queues, case: CaseRow, person: str) -> bool:
    """Whether the person may decide one of its waiting requests, or one that its queue would ask now."""
    if any(scope.roster.refusal(each, person, scope.now) is None for each in open_requests(scope, case)):
        return True
    return decides_under(scope, queues[case.queue].policy, case, person)


def decides_under(scope: Scope, policy_name: str | None, case: CaseRow, person: str) -> bool:
    """Whether the person could decide a new request of this case under the policy."""
    policy, run = scope.roster.policy(policy_name), scope.tx.runs.of_case(case.number)[-1]
    # A further message has a submitter of its own.
    submitter = run.submitter if run.ended_at is None else case.submitter
    is_barred = policy is not None and not policy.self_approval and person == submitter
    return scope.roster.oversees(policy_name, person, scope.now) and not is_barred
