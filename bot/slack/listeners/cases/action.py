"""Something that a person can do with a case. It is a command, and a button behind More."""

from abc import ABC, abstractmethod
from typing import ClassVar

from sayso.bot.slack.blocks import Block
from sayso.bot.slack.forms.dialogs import Values, typed
from sayso.workflows.complaints.desk.attempts import CaseAttempt, CaseResult
from sayso.workflows.complaints.intake.intake import Intake

# The block id of a form's one input.
WORDS = "words"


class CaseAction(ABC):
    # Of the command, and in the log.
    name: ClassVar[str]
    label: ClassVar[str]
    # What follows the case's number in the command, and what the help says of it.
    arguments: ClassVar[str] = ""
    purpose: ClassVar[str]
    # Whether a refused command repeats the words, since they took time to write.
    gives_back: ClassVar[bool] = False

    def __init__(self, intake: Intake) -> None:
        self._intake = intake

    @property
    def is_switched_on(self) -> bool:
        return True

    def is_offered(self, attempt: CaseAttempt) -> bool:
        """Whether More has its button."""
        return attempt.run.ended_at is None

    def form(self, attempt: CaseAttempt) -> list[Block]:
        """Empty if one click is enough."""
        return []

    def words_in(self, values: Values) -> str:
        """What the command would say in place of this form."""
        return typed(values, WORDS) or ""

    @abstractmethod
    def act(self, attempt: CaseAttempt, words: str) -> CaseResult:
        """Runs in the transaction."""
