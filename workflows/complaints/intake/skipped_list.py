"""The list of skipped mail: who sees it, what is on it, opening a case from it, and unblocking a sender."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from typing import NamedTuple

from sayso.storage.audit import Outcome
from sayso.storage.cases import DEFAULT_QUEUE
from sayso.storage.skipped import Heading, QueueNames, SkippedRow
from sayso.storage.spam import SpamRow
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.intake.customers import arrival_of
from sayso.workflows.complaints.intake.intake import Intake
from sayso.workflows.complaints.intake.routing import Door
from sayso.workflows.complaints.intake.skipped import mail_of, without_files
from sayso.workflows.complaints.intake.spam import SPAM, block_on, holds_in, unblock
from sayso.workflows.complaints.rights import queues_of


class Opening(NamedTuple):
    outcome: Outcome
    case: int | None = None


@dataclass(frozen=True)
class SkippedList:
    intake: Intake
    kept_for: timedelta

    def is_open_to(self, scope: Scope, person: str) -> bool:
        return bool(queues_of(scope, self.intake.queues, person))

    def count(self, scope: Scope, person: str) -> int:
        sees = self._sight_of(scope, person)
        return sum(count for names, count in scope.tx.skipped.counts(self._since(scope)).items() if sees(names))

    def find(self, scope: Scope, person: str, words: str = "") -> list[Heading]:
        """Newest first, those that have each of the words in their sender or subject."""
        sees, has_them = self._sight_of(scope, person), _having(words)
        headings = scope.tx.skipped.headings(self._since(scope))
        return [each for each in headings if sees(each.queues) and has_them(f"{each.sender} {each.subject}")]

    def blocked(self, scope: Scope, person: str, words: str = "") -> list[str]:
        """The addresses that were blocked in the person's queues, newest first."""
        sees, has_them = self._sight_of(scope, person), _having(words)
        return [address for address, queue in scope.tx.spam.with_queues() if sees((queue, None)) and has_them(address)]

    def block_behind(self, scope: Scope, row: SkippedRow) -> SpamRow | None:
        """The block for which this mail was skipped, if it still holds."""
        if row.reason != SPAM or row.mail is None:
            return None
        return block_on(scope.tx, arrival_of(without_files(row), self.intake.team), self.intake.team)

    def unblock(self, scope: Scope, address: str, by: str) -> Outcome:
        """An approver of any queue from which the block keeps mail may lift it. Every attempt is logged."""
        queues, block = self.intake.queues, scope.tx.spam.get(address)
        theirs = [queues[name] for name in queues_of(scope, queues, by)]
        if block and any(holds_in(scope.tx, block, queues, queue) for queue in theirs):
            unblock(scope, block, by)
            return Outcome.ACCEPTED
        outcome = Outcome.ALREADY_DECIDED if theirs and not block else Outcome.NOT_ALLOWED
        scope.tx.audit.append("unblock", at=scope.now, actor=by, outcome=outcome)
        return outcome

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
        elif not self._sight_of(scope, by)(_queues_behind(tx, row)):
            opening = Opening(Outcome.NOT_ALLOWED)
        elif row.mail is None:
            opening = Opening(Outcome.ALREADY_DECIDED if row.is_opened else Outcome.INVALID, row.case_number)
        else:
            taken = self.intake.take_customer_mail(scope, mail_of(tx, row), door=self._door_of(tx, row))
            opening = Opening(Outcome.ACCEPTED, taken.case)
            tx.attachments.erase_skipped(id)
            tx.skipped.update(row, mail=None, case_number=opening.case)
        tx.audit.append("open_skipped", at=scope.now, actor=by, outcome=opening.outcome, case_number=opening.case)
        return opening

    def _door_of(self, tx: Tx, row: SkippedRow) -> Door:
        """Its case must not be in a laxer queue than the one that could see it."""
        queue = self.intake.queues.strictest(filter(None, _queues_behind(tx, row))).name
        return Door(mailbox=row.mailbox, named=None if queue == DEFAULT_QUEUE else queue, named_by="skipped")

    def _since(self, scope: Scope) -> float:
        return scope.now - self.kept_for.total_seconds()

    def _sight_of(self, scope: Scope, person: str) -> Callable[[QueueNames], bool]:
        """A mail about a case, such as a bounce, may quote it. So the stricter of the two queues sees it."""
        queues = self.intake.queues
        theirs = queues_of(scope, queues, person)

        @cache
        def sees(names: QueueNames) -> bool:
            return queues.strictest(filter(None, names)).name in theirs

        return sees


def _queues_behind(tx: Tx, row: SkippedRow) -> QueueNames:
    return row.queue, tx.cases[row.case_number].queue if row.case_number else None


def _having(words: str) -> Callable[[str], bool]:
    wanted = set(words.casefold().split())
    return lambda text: all(word in text.casefold() for word in wanted)
