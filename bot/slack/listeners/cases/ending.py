"""Close and Spam."""

from sayso.bot.slack.listeners.cases.action import CaseAction
from sayso.workflows.complaints.desk.attempts import CaseAttempt, CaseResult
from sayso.workflows.complaints.desk.closing import close, mark_as_spam


class Close(CaseAction):
    # Or it would seem to close the menu.
    name, label = "close", "Close case"
    purpose = "ends a case that needs no reply"

    def act(self, attempt: CaseAttempt, words: str) -> CaseResult:
        return close(attempt)


class Spam(CaseAction):
    name, label = "spam", "Spam"
    purpose = "closes a case, and has its sender's later mail skipped"

    def act(self, attempt: CaseAttempt, words: str) -> CaseResult:
        return mark_as_spam(attempt, self._intake.team)


ACTIONS: tuple[type[CaseAction], ...] = (Close, Spam)
