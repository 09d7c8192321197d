"""The modals behind a card's buttons: a form, and the pages of a request that is too long for its card."""

import hashlib
from typing import Any

from sayso.bot.slack.blocks import Block, context, modal, prose, quoted
from sayso.bot.slack.cards.card import DECIDE, READ_FIRST
from sayso.bot.slack.forms.dialogs import Dialog, Errors
from sayso.storage.requests import RequestRow
from sayso.workflows.approvals.open_forms import ANNOUNCED

# A view holds 250 kB, and a character can take six bytes of that.
PAGE, PAGES_PER_VIEW = 9000, 4
_SUBMIT = {"edit": "Approve", "revise": "Send back", "answer": "Submit"}
_ERRORS = "errors"
_MOST_ERRORS = 10


class Modals:
    def __init__(self, prefix: str) -> None:
        self._prefix = prefix

    def form(
        self,
        request: RequestRow,
        action: str,
        head: list[Block],
        dialog: Dialog,
        *,
        caution: str | None = None,
        errors: Errors | None = None,
    ) -> dict[str, Any]:
        """Its metadata is the request, the action and the mark of any caution that it shows."""
        title = action.capitalize() + (f": case {request.case_number}" if request.case_number else "")
        submit, metadata = _SUBMIT.get(action, action.capitalize()), f"{request.id} {action}"
        blocks = [*head, *dialog.blocks]
        if caution:
            submit, metadata = f"{submit} anyway", f"{metadata} {mark_of(caution)}"
            blocks.insert(0, quoted("⚠️ Check", f"{prose(caution)} Correct it, or click “{submit}”."))
        if errors:
            blocks.insert(0, _errors_on_top(dialog, errors))
        return self._modal(title, blocks, DECIDE, action, metadata=metadata, submit=submit)

    def page(
        self, request: RequestRow, action: str, pages: list[list[Block]], number: int, *, has_form: bool
    ) -> dict[str, Any]:
        """Only the last one leads to a decision."""
        start, end = number * PAGES_PER_VIEW, (number + 1) * PAGES_PER_VIEW
        blocks, is_last = [block for page in pages[start:end] for block in page], end >= len(pages)
        blocks.append(context("That is all of it." if is_last else f"Page {number + 1}. There is more."))
        if is_last and not has_form:
            way, metadata, submit = DECIDE, f"{request.id} {action}", "Approve"
        else:
            way, metadata, submit = READ_FIRST, f"{request.id} {action} {number}", "Next"
        return self._modal("Read it all", blocks, way, action, metadata=metadata, submit=submit)

    def _modal(self, title: str, blocks: list[Block], way: str, action: str, **rest: Any) -> dict[str, Any]:
        return modal(title, blocks, callback_id=self._prefix + way, notify_on_close=action in ANNOUNCED, **rest)


def mark_of(caution: str) -> str:
    return hashlib.sha256(caution.encode()).hexdigest()[:16]


def has_errors_on_top(view: dict[str, Any]) -> bool:
    """Those stay until the form is drawn again, so newer ones must take their place."""
    return any(block.get("block_id") == _ERRORS for block in view.get("blocks", ()))


def _errors_on_top(dialog: Dialog, errors: Errors) -> Block:
    """Slack can put an error only under an input."""
    labels = {block["block_id"]: f"{block['label']['text']}: " for block in dialog.blocks if block["type"] == "input"}
    lines = [labels.get(block_id, "") + text for block_id, text in errors.items()]
    return quoted("⚠️ Not recorded yet", prose("\n".join(lines[:_MOST_ERRORS]))) | {"block_id": _ERRORS}
