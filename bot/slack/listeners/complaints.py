"""Listeners for /complaint, inline and as a form, and for the shortcut that fills the form from a message."""

import json
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from slack_bolt.async_app import AsyncAck, AsyncApp

from sayso.bot.slack.blocks import clip, escape, length, modal, split
from sayso.bot.slack.forms.dialogs import text_input, typed
from sayso.bot.slack.forms.long_text import MAX_INPUT
from sayso.bot.slack.listeners.command_text import as_typed
from sayso.bot.slack.listeners.replies import Replies, notice, private
from sayso.storage.cases import CaseRow
from sayso.storage.posts import PostKind
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.intake.complaint import MAX_LINE, InvalidComplaint, open_case, read_complaint
from sayso.workflows.complaints.mail import is_address
from sayso.workflows.engine.engine import Engine
from sayso.workflows.graph.workflow import Workflow

FORM = "complaint"
SHORTCUT = "complaint_from_message"
REPEAT_SECONDS = 60
# Slack's own limit for a message's text.
MAX_MESSAGE = 40_000


class Intake:
    def __init__(self, engine: Engine, replies: Replies, workflow: Workflow) -> None:
        self._engine, self._replies, self._workflow = engine, replies, workflow

    def register(self, app: AsyncApp) -> None:
        app.command("/complaint")(self.on_command)
        app.view(FORM)(self.on_form)
        app.message_shortcut(SHORTCUT)(self.on_shortcut)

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
        await ack(private(_opened(case, is_new)))

    async def on_shortcut(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        email, text = split_address(clip(_words_of(body["message"]), MAX_MESSAGE))
        self._replies.open(body, complaint_form(email=email, text=text))
        await ack()

    async def on_form(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        view, by = body["view"], body["user"]["id"]
        email, name, subject = (typed(view["state"]["values"], field) for field in ("email", "name", "subject"))
        try:
            complaint = read_complaint(_typed_text(view), email, name, subject)
        except InvalidComplaint as error:
            await ack(response_action="errors", errors={error.field: str(error)})
            return

        def open_once(scope: Scope) -> str:
            case, is_new = open_case(scope, self._workflow, complaint, submitter=by, origin=("view", view["id"]))
            if is_new:
                # The modal will be closed, and the number should outlast it.
                scope.post(PostKind.OPENED, by, run_id=scope.tx.runs.of_case(case.number)[0].id)
            return _opened(case, is_new)

        await ack(response_action="update", view=notice("Complaint received", await self._engine.write(open_once)))


def split_address(text: str) -> tuple[str | None, str]:
    """Only a leading address is the recipient. One further on is just something that the customer wrote."""
    first, *rest = text.split(maxsplit=1) or [""]
    address = first.rstrip(":,;.").removeprefix("<").removesuffix(">")
    return (address, "".join(rest)) if is_address(address) else (None, text.strip())


def complaint_form(*, email: str | None = None, text: str | None = None) -> dict[str, Any]:
    """A text too long for one input is spread over several, and the form remembers the space between them."""
    parts = split(text, MAX_INPUT - 600, length) if text and length(text) > MAX_INPUT else [text or ""]
    hint = "" if text else "For a longer one, type /complaint, the address and the text."
    blocks = [
        text_input("email", "Customer email", optional=True, line=254, initial=email, hint="Where the reply goes."),
        text_input("text", "Complaint", initial=parts[0].strip(), hint=hint),
        *(
            text_input(f"text.{number}", f"Complaint, part {number}", optional=True, initial=part.strip())
            for number, part in enumerate(parts[1:], 2)
        ),
        text_input("name", "Customer name", optional=True, line=MAX_LINE),
        text_input("subject", "Subject", optional=True, line=MAX_LINE),
    ]
    gaps = [(one[len(one.rstrip()) :] + two[: -len(two.lstrip()) or None])[:4] for one, two in pairwise(parts)]
    return modal("New complaint", blocks, callback_id=FORM, metadata=json.dumps(gaps), submit="Open case")


def _typed_text(view: dict[str, Any]) -> str:
    values, gaps = view["state"]["values"], json.loads(view.get("private_metadata") or "[]")
    prefilled = {block.get("block_id"): block.get("element", {}).get("initial_value") for block in view["blocks"]}

    def part(name: str) -> str:
        # Slack has been known to leave a prefilled value out.
        return (typed(values, name) if name in values else prefilled.get(name)) or ""

    return part("text") + "".join(gap + part(f"text.{number}") for number, gap in enumerate(gaps, 2))


def _words_of(message: dict[str, Any]) -> str:
    """A person's message is all in `text`. An app's may be in its blocks, and a shared message or mail beside it."""
    own = list(_texts(message.get("blocks", []))) if message.get("bot_id") else []
    beside = [*message.get("attachments", ()), *message.get("files", ())]
    others = (item.get("text") or item.get("plain_text") or item.get("fallback") or "" for item in beside)
    return as_typed("\n\n".join(filter(None, (*(own or [message.get("text") or ""]), *others))))


def _texts(part: Any) -> Iterator[str]:
    if isinstance(part, list):
        for item in part:
            yield from _texts(item)
    elif isinstance(part, dict) and part.get("type") != "actions":
        if isinstance(part.get("text"), str):
            yield part["text"]
        else:
            yield from _texts([part.get(key) for key in ("text", "fields", "elements")])


def _opened(case: CaseRow, is_new: bool) -> str:
    if not is_new:
        return f"You have just sent this. It is *case {case.number}*, and no second one was opened."
    hint = "" if case.customer else " It does not start with an email address, so the approved reply comes back to you."
    return f"Opened *case {case.number}*. A reply is being drafted for review, and you will hear how it ends.{hint}"
