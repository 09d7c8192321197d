"""Note and Write."""

import re

from sayso.bot.slack.blocks import Block, plain
from sayso.bot.slack.forms.dialogs import Values, text_input
from sayso.bot.slack.listeners.cases.action import WORDS, CaseAction
from sayso.bot.slack.listeners.command_text import people_in, without_tokens
from sayso.storage.audit import Outcome
from sayso.workflows.complaints.desk.attempts import CaseAttempt, CaseResult
from sayso.workflows.complaints.desk.notes import MOST_ASKED, add_note
from sayso.workflows.complaints.desk.writing import write_further

_ASKED = "asked"
_NAME = re.compile(r"(?<!\S)@\w")
_NOBODY = "Nobody was asked. Pick one colleague at a time from Slack's list of names, or use Note under More."


class Note(CaseAction):
    name, label, arguments = "note", "Note", "TEXT"
    purpose = "adds an internal note, and asks any colleague whom it mentions"
    gives_back = True

    def is_offered(self, attempt: CaseAttempt) -> bool:
        return not attempt.run.erased_at

    def form(self, attempt: CaseAttempt) -> list[Block]:
        picker = {"type": "multi_users_select", "action_id": "value", "max_selected_items": MOST_ASKED}
        return [
            text_input(WORDS, "Note", hint="Neither the customer nor the model sees it."),
            {"type": "input", "block_id": _ASKED, "label": plain("Ask"), "optional": True, "element": picker},
        ]

    def words_in(self, values: Values) -> str:
        asked = values.get(_ASKED, {}).get("value", {}).get("selected_users") or ()
        return " ".join([*(f"<@{person}>" for person in asked), super().words_in(values)])

    def act(self, attempt: CaseAttempt, words: str) -> CaseResult:
        people, text = people_in(words), without_tokens(words)
        result = add_note(attempt, text, people)
        if result.outcome is Outcome.ACCEPTED and not people and _NAME.search(text):
            return result._replace(words=f"{result.words} {_NOBODY}")
        return result


class Write(CaseAction):
    name, label, arguments = "write", "Write", "TEXT"
    purpose = "drafts a further message to the customer, for review"
    gives_back = True

    def is_offered(self, attempt: CaseAttempt) -> bool:
        return attempt.run.ended_at is not None and not attempt.run.erased_at

    def form(self, attempt: CaseAttempt) -> list[Block]:
        return [text_input(WORDS, "What to tell the customer", hint="It becomes a draft, and comes up for review.")]

    def act(self, attempt: CaseAttempt, words: str) -> CaseResult:
        return write_further(attempt, self._intake.starter, without_tokens(words))


ACTIONS: tuple[type[CaseAction], ...] = (Note, Write)
