"""Listeners for /complaint, inline and as a form."""

from typing import Any

from slack_bolt.async_app import AsyncAck, AsyncApp

from sayso.bot.slack.blocks import escape, modal
from sayso.bot.slack.command_text import as_typed
from sayso.bot.slack.dialogs import text_input, typed
from sayso.bot.slack.replies import Replies, notice, private
from sayso.storage.cases import CaseRow
from sayso.workflows.complaints.cases import MAX_LINE, InvalidComplaint, open_case, read_complaint
from sayso.workflows.complaints.mail import is_address
from sayso.workflows.engine.engine import Engine
from sayso.workflows.graph.workflow import Workflow
from sayso.workflows.scope import Scope

FORM = "complaint"
REPEAT_SECONDS = 60


class Intake:
    def __init__(self, engine: Engine, replies: Replies, workflow: Workflow) -> None:
        self._engine, self._replies, self._workflow = engine, replies, workflow

    def register(self, app: AsyncApp) -> None:
        app.command("/complaint")(self.on_command)
        app.view(FORM)(self.on_form)

    async def on_command(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        email, text = split_address(as_typed(body.get("text") or ""))
        if not text:
            self._replies.open(body, complaint_form(email=email))
            await ack()
            return
        try:
            complaint, by = read_complaint(text, email), body["user_id"]
        except InvalidComplaint as error:
            await ack(private(escape(str(error))))
            return
        case, is_new = await self._engine.write(
            lambda scope: open_case(
                scope, self._workflow, complaint, submitter=by, origin=(by, complaint), within=REPEAT_SECONDS
            )
        )
        await ack(private(_receipt(case, is_new)))

    async def on_form(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        view, by = body["view"], body["user"]["id"]
        text, email, name, subject = (typed(view["state"]["values"], f) for f in ("text", "email", "name", "subject"))
        try:
            complaint = read_complaint(text or "", email, name, subject)
        except InvalidComplaint as error:
            await ack(response_action="errors", errors={error.field: str(error)})
            return

        def open_once(scope: Scope) -> str:
            case, is_new = open_case(scope, self._workflow, complaint, submitter=by, origin=("view", view["id"]))
            if is_new:
                # The modal will be closed, and the number should outlast it.
                scope.post("receipt", by, run_id=scope.tx.runs.of_case(case.number)[0].id)
            return _receipt(case, is_new)

        await ack(response_action="update", view=notice("Complaint received", await self._engine.write(open_once)))


def split_address(text: str) -> tuple[str | None, str]:
    """Only a leading address is the recipient. One further on is just something that the customer wrote."""
    first, *rest = text.split(maxsplit=1) or [""]
    address = first.rstrip(":,;.").removeprefix("<").removesuffix(">")
    return (address, "".join(rest)) if is_address(address) else (None, text.strip())


def complaint_form(*, email: str | None = None, text: str | None = None) -> dict[str, Any]:
    blocks = [
        text_input("email", "Customer email", optional=True, line=254, initial=email, hint="Where the reply goes."),
        text_input(
            "text", "Complaint", initial=text, hint="For a longer one, type /complaint, the address and the text."
        ),
        text_input("name", "Customer name", optional=True, line=MAX_LINE),
        text_input("subject", "Subject", optional=True, line=MAX_LINE),
    ]
    return modal("New complaint", blocks, callback_id=FORM, submit="Open case")


def _receipt(case: CaseRow, is_new: bool) -> str:
    if not is_new:
        return f"You have just sent this. It is *case {case.number}*, and no second one was opened."
    hint = "" if case.customer else " It does not start with an email address, so the approved reply comes back to you."
    return f"Opened *case {case.number}*. A reply is being drafted for review, and you will hear how it ends.{hint}"
