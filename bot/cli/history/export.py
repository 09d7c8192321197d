"""All that is held on a customer, as one JSON document."""

import base64
import json
import re
from collections.abc import Iterator
from functools import partial
from typing import BinaryIO

from sayso.bot.cli.history.gather import Data, attachment_of, events_of, mail_of, messages_of
from sayso.bot.cli.history.log import entries, iso
from sayso.storage.attachments import AttachmentRow
from sayso.storage.requests import RequestRow
from sayso.storage.runs import RunRow
from sayso.storage.skipped import SkippedRow
from sayso.storage.transaction import Tx
from sayso.workflows.base.credentials import mask
from sayso.workflows.complaints.targets import Target, cases_in

# It goes up only when a key is removed or changes its meaning.
FORMAT = 1


def write_export(tx: Tx, out: BinaryIO, address: str, targets: list[Target], now: float) -> None:
    """A `partial` in the document is read when its turn comes, so memory holds one case and one file at a time."""
    skipped = (tx.skipped.get(target.id) for target in targets if target.kind == "skipped mail")
    learned = (tx.sources.get(target.id) for target in targets if target.kind == "learned ticket")
    document = {
        "format": FORMAT,
        "email": address,
        "exported_at": iso(now),
        "cases": [partial(_case, tx, number) for number in cases_in(targets)],
        "skipped_mail": [_skipped(tx, row) for row in skipped if row],
        "learned_tickets": [
            {"at": row.at and iso(row.at), "complaint": row.text, "reply": row.reply} for row in learned if row
        ],
    }
    for piece in json.JSONEncoder(indent=2, ensure_ascii=False, default=lambda read: read()).iterencode(document):
        out.write(re.sub(r"[^\n -~]", _escape_if_hidden, piece).encode())
    out.write(b"\n")


def _escape_if_hidden(character: re.Match[str]) -> str:
    """People can read "Größe", a terminal gets nothing to obey, and a program reads back the very same text."""
    return character[0] if character[0].isprintable() else json.dumps(character[0])[1:-1]


def _case(tx: Tx, number: int) -> Data:
    return {
        "case": number,
        "opened_at": iso(tx.cases[number].created_at),
        "messages": messages_of(tx, number),
        "mails": [mail_of(tx, mail) for mail in tx.mails.of_case(number)],
        "attachments": _with_content(tx, tx.attachments.of_case(number)),
        "skipped_mail": [_skipped(tx, row) for row in tx.skipped.of_case(number)],
        "notes": [{"at": iso(note.at), "by": note.author, "text": note.text} for note in tx.notes.of_case(number)],
        "marked_as_spam": [{"at": iso(row.at), "address": row.address} for row in tx.spam.of_case(number)],
        "runs": [_run(tx, run) for run in tx.runs.of_case(number)],
    }


def _run(tx: Tx, run: RunRow) -> Data:
    log = list(entries(tx, run.id))
    return {
        "id": run.id,
        "workflow": run.workflow,
        "status": run.status,
        "created_at": iso(run.created_at),
        "ended_at": run.ended_at and iso(run.ended_at),
        "requests": [_request(request, log) for request in tx.requests.of_run(run.id)],
        "effects": [
            {
                "at": iso(each.started_at),
                "name": each.name,
                "done": each.done,
                "about": each.about,
                "result": mask(each.result),
            }
            for each in tx.effects.of_run(run.id)
        ],
        "events": events_of(tx, run),
        "log": list(_deeds(log, None)),
        "files": [{"name": f"{file.folder}/{file.name}", "text": file.content} for file in tx.files.of_run(run.id)],
        "state": run.state,
        "output": run.output,
        "error": run.error,
    }


def _request(request: RequestRow, log: list[Data]) -> Data:
    # Decisions are told as the log has them, since a request's own answer and details may hold a secret.
    return {
        "id": request.id,
        "kind": request.kind,
        "created_at": iso(request.created_at),
        "message": request.message,
        "payload": request.payload,
        "status": request.status,
        "receipt": request.receipt,
        "decisions": list(_deeds(log, request.id)),
    }


def _deeds(log: list[Data], request_id: str | None) -> Iterator[Data]:
    for entry in log:
        if entry["request"] == request_id and entry["action"] != "request":
            yield {key: entry[key] for key in ("at", "actor", "action", "outcome", "detail")}


def _skipped(tx: Tx, row: SkippedRow) -> Data:
    mail = row.mail or {}
    complaint = mail.get("complaint", {})
    return {
        "at": iso(row.at),
        "reason": row.reason,
        "from": mail.get("author") or row.sender,
        "reply_to": row.sender,
        "name": complaint.get("name"),
        "cc": complaint.get("cc", []),
        "subject": row.subject,
        "text": mail.get("original"),
        "attachments": _with_content(tx, tx.attachments.of_skipped(row.id)),
    }


def _with_content(tx: Tx, rows: list[AttachmentRow]) -> list[Data]:
    return [attachment_of(row) | {"base64": partial(_content, tx, row.id)} for row in rows]


def _content(tx: Tx, id: int) -> str | None:
    content = tx.attachments.content(id)
    return None if content is None else base64.b64encode(content).decode()
