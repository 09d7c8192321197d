"""One person's attempt to do something with a case. Each ends in the log, accepted or not."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from sayso.storage.audit import Outcome
from sayso.storage.cases import CaseRow
from sayso.storage.runs import RunRow
from sayso.workflows.approvals.deciding import RESTORED
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.queues import Queue, Queues
from sayso.workflows.complaints.rights import may_decide


class CaseResult(NamedTuple):
    outcome: Outcome
    # What the person is told, as plain text.
    words: str


@dataclass(frozen=True)
class CaseAttempt:
    scope: Scope
    queues: Queues
    action: str
    number: int
    by: str

    @cached_property
    def case(self) -> CaseRow:
        return self.scope.tx.cases[self.number]

    @cached_property
    def run(self) -> RunRow:
        """The case's latest. No other can be open."""
        return self.scope.tx.runs.of_case(self.number)[-1]

    @property
    def queue(self) -> Queue:
        return self.queues[self.case.queue]

    def refusal(self, *, must_be_open: bool = True, is_allowed: bool = False) -> CaseResult | None:
        """What every action asks first: is there such a case, may this person decide it, and is it still there."""
        if self.scope.tx.cases.get(self.number) is None:
            words = f"There is no case {self.number}."
            detail = {"value": self.number, "reason": words}
            self.scope.tx.audit.append(
                self.action, at=self.scope.now, actor=self.by, outcome=Outcome.INVALID, detail=detail
            )
            return CaseResult(Outcome.INVALID, words)
        if self.scope.awaits_resume:
            return self.refuse(Outcome.NOT_ALLOWED, RESTORED)
        if not (is_allowed or may_decide(self.scope, self.queues, self.case, self.by)):
            return self.refuse(Outcome.NOT_ALLOWED, f"Only someone who may decide case {self.number} can do that.")
        if self.run.erased_at:
            return self.refuse(Outcome.ALREADY_DECIDED, f"Case {self.number} was erased.")
        if must_be_open and self.run.ended_at is not None:
            return self.refuse(Outcome.ALREADY_DECIDED, f"Case {self.number} is closed already.")
        return None

    def refuse(self, outcome: Outcome, words: str, **detail: Any) -> CaseResult:
        self.scope.log(self.action, self.run, actor=self.by, outcome=outcome, detail={**detail, "reason": words})
        return CaseResult(outcome, words)

    def accept(self, words: str, **detail: Any) -> CaseResult:
        self.scope.log(self.action, self.run, actor=self.by, detail=detail)
        return CaseResult(Outcome.ACCEPTED, words)
