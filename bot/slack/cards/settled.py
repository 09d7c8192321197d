"""What a card says in place of its buttons: who decided, and what came of it."""

from sayso.bot.slack.blocks import (
    Block,
    clip,
    escape,
    joined,
    payload_lines,
    quoted,
    section,
)
from sayso.bot.slack.blocks.measure import escaped_length
from sayso.bot.slack.cards.facts import Facts
from sayso.bot.slack.cards.view import View
from sayso.bot.slack.forms.slots import holds_secret
from sayso.storage.requests import Receipt, RequestRow, RequestStatus
from sayso.storage.runs import RunStatus

_RECEIPTS = {
    Receipt.UNKNOWN: ":warning: The outcome is not known. The admins have been told.",
    Receipt.HELD: ":double_vertical_bar: Held back until an admin types `/sayso resume`.",
}


def settled(view: View, facts: Facts) -> list[Block]:
    request, run = facts.request, facts.run
    state = [view.who_decided(request)]
    if request.status == RequestStatus.REPLACED:
        state.append("The edited version has a card of its own.")
    if request.status == RequestStatus.CANCELLED and run and run.error:
        state.append(escape(clip(run.error, 200)))
    if request.receipt:
        state.append({**_RECEIPTS, **view.receipts}[request.receipt])
    elif request.status == RequestStatus.APPROVED and view.receipts and run and run.status == RunStatus.CANCELLED:
        state.append("It was cancelled afterwards.")
    blocks = [section(" ".join(state))]
    if note := next((vote.note for vote in reversed(facts.votes) if vote.note), None):
        blocks.append(quoted(None, clip(note, 600, escaped_length)))
    elif request.status == RequestStatus.REVISED and isinstance(request.answer, str):
        blocks.append(quoted(None, clip(request.answer, 600, escaped_length)))
    elif request.response_schema and request.answer is not None and not isinstance(request.answer, bool):
        blocks.append(quoted(None, clip(_answer(request), 600, escaped_length)))
    return blocks


def _answer(request: RequestRow) -> str:
    schema = request.response_schema or {}
    if holds_secret(schema, schema):
        return "The answer holds a secret, so it is not shown."
    return joined(payload_lines(request.answer)[:20], "\n")
