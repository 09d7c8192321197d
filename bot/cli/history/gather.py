"""Runs as plain data, which is also what `--json` prints."""

from collections import defaultdict
from typing import Any

from sayso.bot.cli.history.log import entries, iso
from sayso.bot.slack.connection.remedies import remedy_for
from sayso.storage.runs import RunRow
from sayso.storage.steps import StepStatus
from sayso.storage.transaction import Tx
from sayso.workflows.base.errors import UnknownRun
from sayso.workflows.base.text import scrub

Data = dict[str, Any]


def summaries(tx: Tx) -> list[Data]:
    undelivered = _undelivered(tx)
    return [_summary(tx, run, undelivered) for run in tx.runs.oldest_first()]


def history_of(tx: Tx, which: str) -> Data:
    """A case's runs, or one run."""
    number = which.lstrip("#")
    if number.isdecimal() and len(number) < 16:
        runs = tx.runs.of_case(int(number))
    else:
        runs = [run] if (run := tx.runs.get(scrub(which))) else []
    if not runs:
        raise UnknownRun(f"There is no case or run {which!r}. `sayso list` shows them all.")
    undelivered = _undelivered(tx)
    case = runs[0].case_number
    originals = [mail.original for mail in tx.mails.of_case(case) if mail.original] if case else []
    told = [_summary(tx, run, undelivered) | _history(tx, run) for run in runs]
    return {"case": case, "runs": told, "originals": originals}


def _summary(tx: Tx, run: RunRow, undelivered: dict[str | None, list[Data]]) -> Data:
    is_open = run.ended_at is None
    steps = tx.steps.of_run(run.id) if is_open else []
    return {
        "id": run.id,
        "case": run.case_number,
        "workflow": run.workflow,
        "version": run.version,
        "status": run.status,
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
    events = [{"at": iso(e.at), "kind": e.kind, "step": e.step, **e.data} for e in tx.events.of_run(run.id)]
    return {"input": run.input, "output": run.output, "events": events, "log": list(entries(tx, run.id))}


def _undelivered(tx: Tx) -> dict[str | None, list[Data]]:
    by_run: dict[str | None, list[Data]] = defaultdict(list)
    for post in tx.posts.failing():
        problem = {"address": post.address, "error": post.error, "remedy": remedy_for(str(post.error), post.address)}
        if problem not in by_run[post.run_id]:
            by_run[post.run_id].append(problem)
    return by_run
