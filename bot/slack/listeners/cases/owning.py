"""Take, Assign and Snooze, and what undoes them."""

import re

from sayso.bot.slack.blocks import Block, plain
from sayso.bot.slack.forms.dialogs import Values, text_input
from sayso.bot.slack.listeners.cases.action import WORDS, CaseAction
from sayso.bot.slack.listeners.command_text import unquoted
from sayso.storage.audit import Outcome
from sayso.workflows.complaints.desk.attempts import CaseAttempt, CaseResult
from sayso.workflows.complaints.desk.owning import assign, unassign
from sayso.workflows.complaints.desk.snoozing import snooze, wake_early, why_not_snooze

# A mention as Slack escapes it, or a member id.
_PERSON = re.compile(r"<@([UW][A-Z0-9]{1,30})(?:\|[^<>]*)?>|@?([UW](?=.*[0-9]|.{8})[A-Z0-9]{1,30})")
_WHO = "Name one person: type @ and pick them from Slack's list, or use More and Assign on the card."
_UNESCAPED = (
    ' If you did pick them, an admin can tick "Escape channels, users, and links" for /sayso in the Slack app\'s '
    "settings. Without that, Slack does not say whose a name is."
)


class Take(CaseAction):
    name, label, purpose = "take", "Take", "makes a case yours"

    def is_offered(self, attempt: CaseAttempt) -> bool:
        return super().is_offered(attempt) and attempt.case.owner != attempt.by

    def act(self, attempt: CaseAttempt, words: str) -> CaseResult:
        return assign(attempt, attempt.by)


class Assign(CaseAction):
    name, label, arguments, purpose = "assign", "Assign", "@PERSON", "gives a case to a colleague"

    def form(self, attempt: CaseAttempt) -> list[Block]:
        element = {"type": "users_select", "action_id": "value"}
        return [{"type": "input", "block_id": WORDS, "label": plain("Owner"), "element": element}]

    def words_in(self, values: Values) -> str:
        return f"<@{values[WORDS]['value']['selected_user']}>"

    def act(self, attempt: CaseAttempt, words: str) -> CaseResult:
        name = re.sub(r"(?i)^to\s+", "", unquoted(words.rstrip(".")))
        if name.lower() in ("nobody", "no one", "none"):
            return unassign(attempt)
        if name.lower() in ("me", "@me"):
            return assign(attempt, attempt.by)
        if person := _PERSON.fullmatch(name):
            return assign(attempt, person[1] or person[2])
        why = _WHO + (_UNESCAPED if name.startswith("@") else "")
        return attempt.refusal() or attempt.refuse(Outcome.INVALID, why, value=words)


class Unassign(CaseAction):
    name, label, purpose = "unassign", "Unassign", "hands a case back to its queue"

    def is_offered(self, attempt: CaseAttempt) -> bool:
        return attempt.case.owner is not None and not attempt.run.erased_at

    def act(self, attempt: CaseAttempt, words: str) -> CaseResult:
        return unassign(attempt)


class Snooze(CaseAction):
    name, label, arguments = "snooze", "Snooze", "2d|DAY"
    purpose = "parks a case until then, or until the customer writes"

    def is_offered(self, attempt: CaseAttempt) -> bool:
        return why_not_snooze(attempt) is None

    def form(self, attempt: CaseAttempt) -> list[Block]:
        hint = "Such as 4h, 2d or Monday, and a week at most. It wakes sooner if the customer writes."
        return [text_input(WORDS, "For how long, or until when", hint=hint, line=80)]

    def act(self, attempt: CaseAttempt, words: str) -> CaseResult:
        return snooze(attempt, words)


class Wake(CaseAction):
    name, label, purpose = "wake", "Wake", "ends a case's snooze"

    def is_offered(self, attempt: CaseAttempt) -> bool:
        return super().is_offered(attempt) and attempt.case.snoozed_until is not None

    def act(self, attempt: CaseAttempt, words: str) -> CaseResult:
        return wake_early(attempt)


ACTIONS: tuple[type[CaseAction], ...] = (Take, Assign, Unassign, Snooze, Wake)
