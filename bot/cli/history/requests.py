"""Requests without a run as plain data, which is also what `--json` prints."""

from sayso.bot.cli.history.gather import Data, undelivered_posts
from sayso.bot.cli.history.log import entries, iso
from sayso.storage.requests import RequestKind, RequestRow
from sayso.storage.transaction import Tx
from sayso.storage.uses import UseRow
from sayso.workflows.base.schemas.secrets import shown_answer
from sayso.workflows.base.text import scrub
from sayso.workflows.external.outcomes import answer_of, latest, voters_of
from sayso.workflows.external.requests import rounds_of, token_of


def request_summaries(tx: Tx, *, by_rules_too: bool) -> list[Data]:
    undelivered = undelivered_posts(tx)
    return [
        _summary(tx, asked, latest(tx, asked.id), undelivered)
        for asked in tx.requests.without_a_run(by_rules_too=by_rules_too)
    ]


def request_history(tx: Tx, which: str) -> Data | None:
    """Of the request as its caller made it, whichever of its edits and further policies `which` names."""
    request = tx.requests.get(scrub(which))
    if request is None or request.run_id:
        return None
    rounds = rounds_of(tx, request)
    last, is_tool = rounds[-1], request.kind == RequestKind.TOOL
    return _summary(tx, rounds[0], last, undelivered_posts(tx)) | {
        "args": last.payload["args"] if is_tool and last.payload else None,
        "payload": None if is_tool else last.payload,
        "answer": shown_answer(answer_of(last), last.response_schema),
        "rounds": [{key: getattr(each, key) for key in ("id", "policy", "status", "voters")} for each in rounds],
        "log": sorted((e for each in rounds for e in entries(tx, request_id=each.id)), key=lambda e: e["seq"]),
    }


def _summary(tx: Tx, asked: RequestRow, last: RequestRow, undelivered: dict[str | None, list[Data]]) -> Data:
    call = last.payload if last.kind == RequestKind.TOOL and last.payload else {}
    use = tx.uses.get(last.id)
    return {
        "id": asked.id,
        "token": submission.token if (submission := tx.submissions.get(asked.id)) else token_of(asked),
        "requester": asked.submitter,
        "message": last.message,
        "server": call.get("server"),
        "tool": call.get("tool"),
        "policy": last.policy,
        "status": last.status,
        "voters": voters_of(tx, last),
        "created_at": iso(asked.created_at),
        "decided_at": last.decided_at and iso(last.decided_at),
        "use": use and _use(use),
        "undelivered": undelivered.get(last.id, []),
    }


def _use(use: UseRow) -> Data:
    return {
        "status": use.status,
        "used_at": use.used_at and iso(use.used_at),
        "reported_at": use.reported_at and iso(use.reported_at),
        "message": use.message,
    }
