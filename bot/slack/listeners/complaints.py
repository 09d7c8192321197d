"""Listeners for /complaint, inline and as a form, and for the shortcut that fills the form from a message."""

from typing import Any

from slack_bolt.async_app import AsyncAck, AsyncApp

from sayso.bot.slack.blocks import clip, escape, notice
from sayso.bot.slack.complaints.form import FORM, complaint_form, typed_complaint
from sayso.bot.slack.complaints.shared_message import words_of
from sayso.bot.slack.forms.dialogs import typed
from sayso.bot.slack.listeners.command_text import QUOTES, as_typed, asks_for_help, first_word
from sayso.bot.slack.listeners.replies import Replies, private
from sayso.storage.cases import CaseRow
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.errors import InvalidField
from sayso.workflows.complaints.intake.complaint import Complaint, read_complaint
from sayso.workflows.complaints.intake.intake import Intake
from sayso.workflows.complaints.mail import is_address
from sayso.workflows.engine.engine import Engine

SHORTCUT = "complaint_from_message"
REPEAT_SECONDS = 60
COMPLAINT_USAGE = (
    "`/complaint dana@example.com The parcel is late` opens a case. The address comes first.",
    "`/complaint` alone opens a form.",
)
# Slack's own limit for a message's text.
MAX_MESSAGE = 40_000


class Complaints:
    def __init__(self, engine: Engine, replies: Replies, intake: Intake) -> None:
        self._engine, self._replies, self._intake = engine, replies, intake

    def register(self, app: AsyncApp) -> None:
        app.command("/complaint")(self.on_command)
        app.view(FORM)(self.on_form)
        app.message_shortcut(SHORTCUT)(self.on_shortcut)

    async def on_command(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        email, text = split_address(as_typed(body.get("text") or ""))
        if not email and asks_for_help(text):
            await ack(private("\n".join(COMPLAINT_USAGE)))
            return
        if not text:
            self._replies.open(body, complaint_form(email=email))
            await ack()
            return
        try:
            complaint, by = read_complaint(text, email), body["user_id"]
        except InvalidField as error:
            await ack(private(escape(str(error))))
            return
        await ack(private(await self._open(complaint, submitter=by, origin=(by, complaint), within=REPEAT_SECONDS)))

    async def on_shortcut(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        email, text = split_address(clip(as_typed(words_of(body["message"])), MAX_MESSAGE))
        self._replies.open(body, complaint_form(email=email, text=text))
        await ack()

    async def on_form(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        view, by = body["view"], body["user"]["id"]
        email, name, subject = (typed(view["state"]["values"], field) for field in ("email", "name", "subject"))
        try:
            complaint = read_complaint(typed_complaint(view), email, name, subject)
        except InvalidField as error:
            await ack(response_action="errors", errors={error.field: str(error)})
            return
        # The modal will be closed, so the number is also sent where it lasts.
        told = await self._open(complaint, submitter=by, origin=("view", view["id"]), confirm=True)
        await ack(response_action="update", view=notice("Complaint received", told))

    async def _open(self, complaint: Complaint, **how: Any) -> str:
        """Returns what to tell the submitter."""
        return await self._engine.write(lambda scope: _opened(scope, *self._intake.open(scope, complaint, **how)))


def split_address(text: str) -> tuple[str | None, str]:
    """Only a leading address is the recipient. One further on is just something that the customer wrote."""
    first, rest = first_word(text)
    address = first.lstrip(f"<{QUOTES}").rstrip(f":,;.>{QUOTES}")
    return (address, rest) if is_address(address) else (None, text.strip())


def _opened(scope: Scope, case: CaseRow, is_new: bool) -> str:
    if not is_new:
        return f"You have just sent this. It is *case {case.number}*, and no second one was opened."
    hint = "" if case.customer else " It does not start with an email address, so the approved reply comes back to you."
    is_queued = scope.tx.runs.of_case(case.number)[-1].waits_its_turn
    state = "Many have just come in, so it waits its turn" if is_queued else "A reply is being drafted for review"
    return f"Opened *case {case.number}*. {state}, and you will hear how it ends.{hint}"
