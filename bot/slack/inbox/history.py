"""What a customer wrote and what they were told, newest first."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from sayso.bot.slack.blocks import (
    Block,
    actions,
    button,
    clip,
    context,
    divider,
    escape,
    fields,
    header,
    mention,
    message,
    modal,
    notice,
    pages,
    prose,
    quoted,
    section,
    size,
    when,
)
from sayso.bot.slack.blocks.measure import escaped_length
from sayso.bot.slack.cards.endings import done_label, reason_for, what_was_done
from sayso.bot.slack.cards.notes import note_blocks
from sayso.bot.slack.cards.words import ERASED
from sayso.bot.slack.complaints.customer import what_was_asked
from sayso.bot.slack.inbox.entries import state_of
from sayso.bot.slack.kinds import VIEWS
from sayso.storage.cases import CaseRow
from sayso.storage.mails import MailRow
from sayso.storage.requests import Receipt, RequestKind, RequestRow, RequestStatus
from sayso.storage.runs import RunRow
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.base.text import visible
from sayso.workflows.complaints.endings import Ending, ending_of
from sayso.workflows.complaints.inputs import complaint_of, further_in
from sayso.workflows.complaints.intake.reopening import why_not_reopen
from sayso.workflows.complaints.queues import Queues
from sayso.workflows.complaints.review.drafts import body_of, draft_details
from sayso.workflows.complaints.rights import among_visible, may_see

OLDER, WHOLE = "history_older", "history_whole"
# What a message holds, less its frame.
ROOM, MOST_BLOCKS = 10_000, 45
NOTE_PAGE = 4000
_DRAFTS = VIEWS[RequestKind.DRAFT]
_RECEIPTS = {
    None: "It has not been sent.",
    Receipt.SENT: "*It was sent.*",
    Receipt.NOT_SENT: "*It was not sent by email,* but handed back in Slack to be passed on.",
    Receipt.BOUNCED: "*It bounced,* so the customer has not received it.",
    Receipt.RETRYING: "*It has not been sent.* The mail server was not taking it.",
    Receipt.HELD: "*It has not been sent.* It was held back by `/sayso pause`.",
    Receipt.REFUSED: "*It was not sent.* The mail server refused it.",
    Receipt.UNKNOWN: "*Nobody knows whether it was sent.*",
}


def draw_history(scope: Scope, queues: Queues, person: str, which: int | str, skip: int) -> dict[str, Any]:
    """One message about a case or an address, as far as the person may see. What does not fit is behind a button."""
    found = map(scope.tx.cases.get, [which] if isinstance(which, int) else scope.tx.cases.of_address(which)[::-1])
    cases = [case for case in found if case and may_see(scope, queues, case, person)]
    where = among_visible(scope, queues, person)
    if isinstance(which, int):
        title, missing = f"Case {which}", f"There is no case {which}{where}."
    else:
        title = f"{visible(which)}: {len(cases):,} case{'s' * (len(cases) > 1)}"
        missing = f"No case{where} has the address {visible(which)}. It may have been erased."
    if not cases:
        raise SaysoError(missing)

    blocks = [header(title)]
    for index, piece in enumerate(islice(_pieces(scope, queues, cases), skip, None), skip):
        if index > skip and (size([*blocks, *piece]) > ROOM or len(blocks) + len(piece) > MOST_BLOCKS):
            blocks.append(actions(button("More", OLDER, f"{which} {index}")))
            break
        blocks += piece
    return message(title, blocks)


def draw_whole_reply(request: RequestRow) -> dict[str, Any]:
    title = f"Reply in case {request.case_number}"
    if request.payload is None:
        return notice(title, ERASED)
    lines = [*_envelope(request), ("Reply", body_of(request.payload))]
    return modal(title, [block for page in pages(lines, 9000) for block in page], close="Close")


def _pieces(scope: Scope, queues: Queues, cases: list[CaseRow]) -> Iterator[list[Block]]:
    """Each piece is small enough for a message, and is never split between two."""
    for case in cases:
        number, runs = case.number, scope.tx.runs.of_case(case.number)
        answers = sorted((mail for mail in scope.tx.mails.of_case(number) if mail.by_colleague), key=lambda m: m.at)
        for run in reversed(runs):
            drafts = [request for request in scope.tx.requests.of_run(run.id) if request.kind == RequestKind.DRAFT]
            told = [(each.created_at, _reply(each)) for each in drafts if _is_reply(each)]
            while answers and (answers[-1].at >= run.created_at or run is runs[0]):
                told.append(_colleagues_answer(answers.pop()))
            replies = [blocks for _, blocks in sorted(told, key=lambda each: each[0])][::-1]
            ending = ending_of(scope.tx, run)
            first, *rest = replies or [[section("*No reply was sent.*" if ending else "*No reply is approved yet.*")]]
            is_last = run is runs[-1]
            complaint = _complaint(scope, run, ending, _whereabouts(queues, case) if is_last else [])
            yield [*complaint, *first, *_aftermath(scope, run, ending, is_last=is_last)]
            yield from rest
            if is_last:
                yield from _notes(scope, run)


def _whereabouts(queues: Queues, case: CaseRow) -> list[str]:
    queue = [f"queue {escape(case.queue)}"] if len(queues) > 1 else []
    return [*queue, *([f"owned by {mention(case.owner)}"] if case.owner else [])]


def _notes(scope: Scope, run: RunRow) -> Iterator[list[Block]]:
    """Whole, since a card has room only for their start. An edit that a move has kept may take several pieces."""
    for note in reversed(scope.tx.notes.of_case(run.case_number or 0)):
        first, *rest = pages([("", prose(note.text))], NOTE_PAGE) or [[]]
        yield [note_blocks(note)[0], *first]
        yield from rest
    if by_mail := complaint_of(run.input).get("note"):
        yield from pages([("Internal note, by mail", prose(by_mail))], NOTE_PAGE)


def _complaint(scope: Scope, run: RunRow, ending: Ending | None, more: list[str]) -> list[Block]:
    parts = [f"*Case {run.case_number}*", state_of(scope, run, ending), f"opened {when(run.created_at)}", *more]
    head = section("  ·  ".join(parts))
    if run.input is None:
        return [divider(), head, context(ERASED)]
    if further := further_in(run.input):
        return [divider(), head, *what_was_asked(further, 600)]
    customer = prose(run.input.get("name") or run.input.get("email") or "The customer")
    return [divider(), head, quoted(f"{clip(customer, 100)} wrote", clip(run.input["text"], 600, escaped_length))]


def _is_reply(draft: RequestRow) -> bool:
    """One that two policies approve has two requests."""
    return draft.status == RequestStatus.APPROVED and draft.receipt != Receipt.PASSED_ON


def _reply(draft: RequestRow) -> list[Block]:
    state = section(f"{_DRAFTS.who_decided(draft)} {_RECEIPTS[draft.receipt]}")
    if draft.payload is None:
        return [state]
    body = body_of(draft.payload)
    start = clip(body, 3000, escaped_length)
    more = [actions(button("Read the whole reply", WHOLE, draft.id))] if start != body else []
    return [state, fields(_envelope(draft)), quoted(None, start), *more]


def _colleagues_answer(mail: MailRow) -> tuple[float, list[Block]]:
    return mail.at, [quoted("A colleague answered by mail", clip(mail.original or "", 3000, escaped_length))]


def _envelope(draft: RequestRow) -> list[tuple[str, str]]:
    to = visible(draft.payload["to"] or "no address")
    if draft.receipt == Receipt.SENT and (trial := draft_details(draft)["redirect_to"]):
        to = f"{visible(trial)}, as a trial, instead of {to}"
    copied = [] if draft_details(draft)["redirect_to"] else draft.payload.get("cc", [])
    cc = [("Cc", clip(visible(", ".join(copied)), 1000))] if copied else []
    return [("To", to), *cc, ("Subject", prose(draft.payload["subject"]))]


def _aftermath(scope: Scope, run: RunRow, ending: Ending | None, *, is_last: bool) -> list[Block]:
    reason, done = reason_for(scope.tx, run, ending) if ending else run.error, what_was_done(scope.tx, run, ending)
    parts = (("Reason", reason), (done_label(ending), "\n".join(done)))
    blocks = [quoted(label, clip(text, 600, escaped_length)) for label, text in parts if text]
    if is_last and not why_not_reopen(scope, run):
        blocks.append(context(f"`/sayso reopen {run.case_number}` starts a new round."))
    return blocks
