"""Move."""

import re

from sayso.bot.slack.blocks import Block, context
from sayso.bot.slack.forms.dialogs import select_input
from sayso.bot.slack.listeners.cases.action import WORDS, CaseAction
from sayso.bot.slack.listeners.command_text import unquoted
from sayso.workflows.complaints.desk.attempts import CaseAttempt, CaseResult
from sayso.workflows.complaints.desk.moving import destinations, move

# As in "move 12 to legal".
_TO = re.compile(r"^to\s+", re.IGNORECASE)


class Move(CaseAction):
    name, label, arguments = "move", "Move", "QUEUE"
    purpose = "voids its card, and asks again in that queue"

    @property
    def is_switched_on(self) -> bool:
        return len(self._intake.queues) > 1

    def is_offered(self, attempt: CaseAttempt) -> bool:
        return super().is_offered(attempt) and bool(destinations(attempt))

    def form(self, attempt: CaseAttempt) -> list[Block]:
        names = [queue.name for queue in destinations(attempt)]
        what_follows = context(
            "Its cards so far are blanked, with their threads and files, and a new draft is written."
        )
        return [select_input(WORDS, "Queue", names), what_follows] if names else []

    def act(self, attempt: CaseAttempt, words: str) -> CaseResult:
        return move(attempt, self._intake.starter, unquoted(_TO.sub("", words)))


ACTIONS: tuple[type[CaseAction], ...] = (Move,)
