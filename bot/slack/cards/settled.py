"""What a card says in place of its buttons: who decided, and what came of it."""

from sayso.bot.slack.blocks import Block, clip, joined, mention, payload_lines, prose, quoted, section, when
from sayso.bot.slack.blocks.measure import escaped_length
from sayso.bot.slack.cards.endings import done_label, last_note, what_was_done, wording_of
from sayso.bot.slack.cards.facts import Facts
from sayso.bot.slack.cards.more import more_button
from sayso.bot.slack.cards.uses import what_the_caller_did
from sayso.bot.slack.cards.view import View
from sayso.storage.requests import Receipt, RequestRow, RequestStatus
from sayso.storage.runs import RunRow, RunStatus
from sayso.workflows.base.credentials import mask
from sayso.workflows.base.schemas.secrets import holds_secret
from sayso.workflows.complaints.endings import Ending, How, ending_of, has_gone_out
from sayso.workflows.engine.runs import last_asked

_RECEIPTS = {
    Receipt.UNKNOWN: ":warning: The outcome is not known. The admins have been told.",
    Receipt.HELD: ":double_vertical_bar: Held back until an admin types `/sayso resume`.",
}


def settled(view: View, facts: Facts) -> list[Block]:
    request, run = facts.request, facts.run
    ending = ending_of(facts.tx, run) if run else None
    is_cut_short = (
        request.status == RequestStatus.APPROVED
        and bool(view.receipts and not request.receipt)
        and bool(run and run.status == RunStatus.CANCELLED)
    )
    # The end of its run is all that there is to say of a request which that cancelled.
    fell_with_run = run and (request.status, request.decided_at) == (RequestStatus.CANCELLED, run.ended_at)
    state = [] if fell_with_run else [_withdrawal(facts) or view.who_decided(request)]
    if request.status == RequestStatus.REPLACED:
        state.append("The edited version has a card of its own.")
    if request.receipt:
        state.append({**_RECEIPTS, **view.receipts}[request.receipt])
    elif is_cut_short:
        state.append("It was cancelled afterwards.")
    blocks = [section(" ".join(state))] if state else []
    if request.case_number and has_gone_out(request) and not request.erased:
        # It is the way to a further message.
        blocks[0]["accessory"] = more_button(request)
    feedback = request.answer if request.status == RequestStatus.REVISED and isinstance(request.answer, str) else None
    said = []
    if request.response_schema and request.answer is not None and not isinstance(request.answer, bool):
        said.append(_answer(request))
    if note := last_note(facts.votes) or mask(feedback):
        said.append(prose(note))
    blocks += [quoted(None, clip(text, 600, escaped_length)) for text in said]
    blocks += [*view.afterword(facts), *what_the_caller_did(view, facts)]
    if run and ending and (is_cut_short or fell_with_run or _is_last(request, ending)):
        blocks += _end_of_run(view, facts, run, ending)
    return blocks


def _withdrawal(facts: Facts) -> str | None:
    """Of a request that has no run whose end would say it."""
    request = facts.request
    is_cancelled = request.status == RequestStatus.CANCELLED and not facts.run
    by = facts.tx.submissions.withdrawn_by(request.id) if is_cancelled else None
    return by and f":heavy_minus_sign: *Withdrawn by {mention(by)}*, {when(request.decided_at or 0)}."


def _is_last(request: RequestRow, ending: Ending) -> bool:
    return any(each and each.id == request.id for each in (ending.request, last_asked(ending.requests)))


def _end_of_run(view: View, facts: Facts, run: RunRow, ending: Ending) -> list[Block]:
    request, wording = facts.request, wording_of(ending, plain=ending.how is How.DONE)
    is_said = ending.how is not How.DONE and ending.request and ending.request.id == request.id
    blocks = (
        [] if is_said else [section(f"{wording.emoji} *{wording.sentence.rstrip('.')}*, {when(run.ended_at or 0)}.")]
    )
    # In a case, a card that leads to an action has listed what was done before it was settled.
    since = (request.decided_at or 0) if run.case_number and view.receipts and not request.erased else 0
    if done := what_was_done(facts.tx, run, ending, since=since):
        blocks.append(quoted(done_label(ending), clip("\n".join(done), 600, escaped_length)))
    return blocks


def _answer(request: RequestRow) -> str:
    schema = request.response_schema or {}
    if holds_secret(schema, schema):
        return "The answer holds a secret, so it is not shown."
    return joined(payload_lines(mask(request.answer))[:20], "\n")
