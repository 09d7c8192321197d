"""Every run of a case starts here, in the workflow of the case's queue."""

from dataclasses import dataclass, field
from typing import Any

from sayso.storage.runs import RunRow
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.conversation import conversation_of, done_in
from sayso.workflows.complaints.inputs import further_in
from sayso.workflows.complaints.intake.admission import enter
from sayso.workflows.complaints.intake.limits import Limits
from sayso.workflows.complaints.queues import Queues
from sayso.workflows.complaints.timing import start_waiting
from sayso.workflows.engine.catalog import Catalog


@dataclass(frozen=True)
class Starter:
    catalog: Catalog
    queues: Queues
    limits: Limits = field(default_factory=Limits)

    def start(self, scope: Scope, number: int, input: dict[str, Any], *, imported: bool = False) -> RunRow:
        """The submitter stays with the case, so that they hear how it ends and `self_approval` still bars them."""
        case = scope.tx.cases[number]
        queue = self.queues[case.queue]
        if further := further_in(input):
            # No customer waits for it, and whoever asked for it is its submitter.
            scope.tx.cases.update(case, urgent=queue.urgent)
            case = case.copied(submitter=further["asked_by"])
        else:
            start_waiting(scope, queue, case)
        return enter(scope, self.catalog, self.queues, case, input, imported=imported, limits=self.limits)

    def start_after(self, scope: Scope, last: RunRow, input: dict[str, Any], *, imported: bool = False) -> RunRow:
        """The run that follows the case's last one, which has ended."""
        assert last.case_number
        # An agent's prompt is the run's input, so a refund that was made must stand there.
        input = input | {"done": done_in(scope.tx, last.case_number)}
        # A case's runs are ordered by time, and several can start in one transaction.
        later = scope._replace(now=max(scope.now, last.created_at + 1e-5))
        return self.start(later, last.case_number, input, imported=imported)

    def start_again(self, scope: Scope, last: RunRow) -> RunRow:
        """Answer the same message once more."""
        assert last.case_number
        input, mails = dict(last.input), scope.tx.mails.of_case(last.case_number)
        if any(mail.by_colleague and mail.at >= last.created_at for mail in mails):
            input["earlier"] = conversation_of(scope.tx, last.case_number, without_latest=True)
        return self.start_after(scope, last, input)
