"""The button and the form by which a reason follows a rejection."""

from typing import Any

from sayso.bot.slack.blocks import Block, actions, button, modal
from sayso.bot.slack.forms.dialogs import text_input
from sayso.storage.requests import RequestRow

# The id of the button, of the form and of its input.
REASON = "reason"


def offer(prefix: str, request: RequestRow) -> Block:
    return actions(button("Add a reason", prefix + REASON, request.id))


def reason_input(*, optional: bool = False) -> Block:
    return text_input(REASON, "Reason", optional=optional, hint="It is shown on the card, and kept in the log.")


def reason_form(prefix: str, request: RequestRow, head: list[Block]) -> dict[str, Any]:
    return modal(
        "Add a reason", [*head, reason_input()], callback_id=prefix + REASON, metadata=request.id, submit="Add"
    )
