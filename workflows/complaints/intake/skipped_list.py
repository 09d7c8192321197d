"""The list of skipped mail: who sees it, what is on it, and opening a case from it."""

from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from sayso.storage.audit import Outcome
from sayso.storage.skipped import Heading
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.intake.intake import Intake
from sayso.workflows.complaints.intake.skipped import mail_of


class Opening(NamedTuple):
    outcome: Outcome
    case: int | None = None


@dataclass(frozen=True)
class SkippedList:
    intake: Intake
    kept_for: timedelta

    def is_open_to(self, scope: Scope, person: str) -> bool:
        return scope.roster.oversees(self.intake.queues["default"].policy, person, scope.now)

    def count(self, scope: Scope) -> int:
        return scope.tx.skipped.count(self._since(scope))

    def find(self, scope: Scope, words: str = "") -> list[Heading]:
        """Newest first, those that have each of the words in their sender or subject."""
        wanted = set(words.casefold().split())

        def has_them(heading: Heading) -> bool:
            text = f"{heading.sender} {heading.subject}".casefold()
            return all(word in text for word in wanted)

        return list(filter(has_them, scope.tx.skipped.headings(self._since(scope))))

    def open_case(self, scope: Scope, id: int, at: float, by: str) -> Opening:
        """Take the mail as if it had never been skipped, and only once. Every attempt is logged.

        SQLite gives a removed row's id to the next one, so an old button also has to name when its mail was skipped.
        """
        tx = scope.tx
        row = tx.skipped.get(id)
        if not self.is_open_to(scope, by):
            opening = Opening(Outcome.NOT_ALLOWED)
        elif row is None or row.at != at or row.at < self._since(scope):
            opening = Opening(Outcome.INVALID)
        elif row.mail is None:
            opening = Opening(Outcome.ALREADY_DECIDED if row.is_opened else Outcome.INVALID, row.case_number)
        else:
            opening = Opening(Outcome.ACCEPTED, self.intake.take_customer_mail(scope, mail_of(tx, row)).case)
            tx.attachments.erase_skipped(id)
            tx.skipped.update(row, mail=None, case_number=opening.case)
        tx.audit.append("open_skipped", at=scope.now, actor=by, outcome=opening.outcome, case_number=opening.case)
        return opening

    def _since(self, scope: Scope) -> float:
        return scope.now - self.kept_for.total_seconds()
