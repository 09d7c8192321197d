"""Runs as plain data, which is also what `--json` prints."""

from collections import defaultdict
from typing import Any

from sayso.bot.cli.history.log import entries, iso
from sayso.bot.slack.connection.remedies import remedy_for
from sayso.storage.attachments import AttachmentRow
from sayso.storage.mails import MailRow
from sayso.storage.runs import RunRow
from sayso.storage.steps import StepStatus
from sayso.storage.transaction import Tx
from sayso.workflows.base.errors import UnknownRun
from sayso.workflows.base.text import scrub
from sayso.workflows.complaints.review.drafts import body_of

Data = dict[str, Any]


def summaries(tx: Tx) -> list[Data]:
    undelivered = undelivered_posts(tx)
    return [_summary(tx, run, undelivered) for run in tx.runs.oldest_first()]


def history_of(tx: Tx, which: str) -> Data:
    """A case's runs, or one run, which a request of its own may name."""
    number = which.lstrip("#")
    if number.isdecimal() and len(number) < 16:
        runs = tx.runs.of_case(int(number))
    else:
        request = tx.requests.get(scrub(which))
        runs = [run] if (run := tx.runs.get(request.run_id if request else scrub(which))) else []
    if not runs:
        raise UnknownRun(f"There is no case or run {which!r}, and no such request. `sayso list` shows them all.")
    undelivered = undelivered_posts(tx)
    case = runs[0].case_number
    mails = [mail_of(tx, mail) for mail in tx.mails.of_case(case)] if case else []
    return {
        "case": case,
        "runs": [_summary(tx, run, undelivered) | _history(tx, run) for run in runs],
        "originals": [mail["text"] for mail in mails if mail["kind"] == "received" and mail["text"]],
        "mails": mails,
        "attachments": [attachment_of(row) for row in tx.attachments.of_case(case)] if case else [],
    }


def messages_of(tx: Tx, case: int) -> list[Data]:
    """What came in, by any door, as its run got it or will. What a run's input repeats of earlier runs is left out."""
    inputs = [(run.created_at, run.input) for run in tx.runs.of_case(case)]
    inputs += [(mail.at, mail.waiting) for mail in tx.mails.of_case(case)]
    return [
        {"at": iso(at)} | {key: value for key, value in input.items() if key not in ("case", "earlier", "done")}
        for at, input in inputs
        if input
    ]


def mail_of(tx: Tx, mail: MailRow) -> Data:
    """A reply is stored before it leaves, so its `receipt` says whether it did."""
    reply = tx.requests[mail.request_id] if mail.request_id else None
    return {
        "id": mail.id,
        "at": iso(mail.at),
        "kind": "reply" if reply else "colleague_answer" if mail.by_colleague else "received",
        "joined_by": mail.joined_by,
        "message_id": mail.message_id,
        "from": mail.sender,
        "customer": mail.address,
        "cc": mail.cc,
        "text": body_of(reply.payload) if reply and reply.payload else mail.original,
        "receipt": reply.receipt if reply else None,
    }


def attachment_of(row: AttachmentRow) -> Data:
    return {"mail": row.mail_id, "name": row.name, "type": row.content_type, "size": row.size, "withheld": row.withheld}


def events_of(tx: Tx, run: RunRow) -> list[Data]:
    return [{"at": iso(e.at), "kind": e.kind, "step": e.step, **e.data} for e in tx.events.of_run(run.id)]


def _summary(tx: Tx, run: RunRow, undelivered: dict[str | None, list[Data]]) -> Data:
    is_open = run.ended_at is None
    steps = tx.steps.of_run(run.id) if is_open else []
    return {
        "id": run.id,
        "case": run.case_number,
        "workflow": run.workflow,
        "version": run.version,
        "status": run.status,
        "queued": run.waits_its_turn,
        "customer": run.input.get("email") if run.case_number and run.input else None,
        "starter": run.submitter,
        "created_at": iso(run.created_at),
        "ended_at": iso(run.ended_at) if run.ended_at else None,
        "error": run.error,
        "steps": [{"step": step.label, "status": step.status} for step in steps if step.status != StepStatus.ARRIVED],
        "pending": [request.id for request in tx.requests.pending(run.id)] if is_open else [],
        "undelivered": undelivered.get(run.id, []),
    }


def _history(tx: Tx, run: RunRow) -> Data:
    return {"input": run.input, "output": run.output, "events": events_of(tx, run), "log": list(entries(tx, run.id))}


def undelivered_posts(tx: Tx) -> dict[str | None, list[Data]]:
    """By the run that they are about, or else by the request."""
    by_owner: dict[str | None, list[Data]] = defaultdict(list)
    for post in tx.posts.failing():
        problem = {"address": post.address, "error": post.error, "remedy": remedy_for(str(post.error), post.address)}
        if problem not in (known := by_owner[post.run_id or post.request_id]):
            known.append(problem)
    return by_owner
