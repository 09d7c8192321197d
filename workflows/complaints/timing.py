"""Since when a case's customer has waited, and by when the reply is due."""

from sayso.storage.cases import CaseRow
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.queues import Queue


def start_waiting(scope: Scope, queue: Queue, case: CaseRow) -> None:
    """For each new run of the case."""
    since, policy = case.waiting_since or scope.now, scope.roster.policy(queue.policy)
    reply_by = policy.after(since, queue.reply_within) if policy and queue.reply_within else None
    scope.tx.cases.update(case, waiting_since=since, reply_by=reply_by, urgent=queue.urgent)
