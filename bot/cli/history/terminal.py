"""Printing runs and requests. Every character that could steer a terminal is shown as an escape."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text
from rich.tree import Tree

from sayso.bot.cli.history.gather import Data
from sayso.bot.slack.connection.remedies import describe_failure
from sayso.storage.audit import Outcome
from sayso.storage.requests import RequestKind
from sayso.storage.runs import EventKind, RunStatus
from sayso.storage.steps import StepStatus
from sayso.storage.uses import UseStatus
from sayso.workflows.base.lengths import clip
from sayso.workflows.base.text import visible
from sayso.workflows.complaints.review.drafts import body_of

_COLOURS = {RunStatus.DONE: "green", RunStatus.WAITING: "yellow", RunStatus.FAILED: "red", RunStatus.STUCK: "red"}
_USES = {
    UseStatus.PRESUMED: "counts as used",
    UseStatus.WITHDRAWN: "withdrawn",
    UseStatus.USED: "used",
    UseStatus.UNKNOWN: "used, outcome unknown",
    UseStatus.SUCCEEDED: "used, succeeded",
    UseStatus.FAILED: "used, failed",
}
_BESIDE_THE_TEXT = (
    *("email", "name", "subject", "sender", "cc", "joined_by"),
    *("forwarder", "found_in", "candidates", "note", "attachments"),
)


def print_overview(
    out: Console,
    runs: list[Data],
    requests: list[Data],
    by_rules: list[tuple[str, str, int]],
    failures: list[tuple[str, str, int]],
) -> None:
    """`by_rules` has a (rule, status, count) for the calls that are left out."""
    if runs or not (requests or by_rules):
        out.print(_table(runs) if runs else "There are no cases, runs or requests yet.")
    if requests:
        if runs:
            out.print()
        print_requests(out, requests)
    if by_rules:
        counts = ", ".join(f"{rule} {status} {count:,}" for rule, status, count in by_rules)
        out.print(_text(f"Decided by rules: {counts}. `sayso list --requests` lists those too."), soft_wrap=True)
    for failure in failures:
        out.print(_text(" ".join(describe_failure(*failure)), "red"), soft_wrap=True)


def _table(runs: list[Data]) -> Table:
    table = Table("Case", "Run", "Workflow", "Status", "Started (UTC)", "Customer", "At", box=None, pad_edge=False)
    for column in table.columns:
        column.overflow = "fold"
    for run in runs:
        word = "queued" if run["queued"] else run["status"]
        status = Text(word + (", undelivered" if run["undelivered"] else ""), _COLOURS.get(run["status"], ""))
        cells = (run["case"], run["id"], run["workflow"], status, _time(run["created_at"])[:16], run["customer"])
        at = ", ".join(step["step"] for step in run["steps"] if step["status"] != StepStatus.NESTED)
        table.add_row(*(cell if isinstance(cell, Text) else _text(cell) for cell in cells), _text(at))
    return table


def print_requests(out: Console, requests: list[Data]) -> None:
    table = Table("Request", "Token", "Status", "Asked (UTC)", "Decided by", "What", box=None, pad_edge=False)
    for column in table.columns:
        column.overflow = "fold"
    for each in requests:
        cells = (each["id"], each["token"], _state(each), _time(each["created_at"])[:16], ", ".join(each["voters"]))
        table.add_row(*map(_text, (*cells, _what(each))))
    out.print(table if requests else "No program has asked anything yet.")


def print_request(out: Console, request: Data) -> None:
    out.print(_text(f"{request['id']}: {_state(request)}", "bold"))
    for problem in _undelivered(request):
        out.print(_text(problem, "red"), soft_wrap=True)
    keys = ("token", "requester", "message", "server", "tool", "args", "payload", "policy", "answer")
    _indented(out, [(key, request[key]) for key in keys])
    _indented(
        out, [("decided by", ", ".join(request["voters"]) or None), ("report", (request["use"] or {}).get("message"))]
    )
    out.print()
    _log(out, request["log"])


def _state(request: Data) -> str:
    use = request["use"] and _USES[request["use"]["status"]]
    return ", ".join(filter(None, (request["status"], use, request["undelivered"] and "undelivered")))


def _what(request: Data) -> str:
    what = " ".join(filter(None, (request["server"], request["tool"]))) or request["message"] or "(erased)"
    return clip(" ".join(what[:600].split()), 60)


def _log(out: Console, log: list[Data]) -> None:
    for entry in log:
        refused = "" if entry["outcome"] == Outcome.ACCEPTED else f" ({entry['outcome'].replace('_', ' ')})"
        out.print(_text(f"{_time(entry['at'])}  {entry['actor']}  {entry['action']}{refused}", "cyan"))
        _indented(out, _details(entry["detail"] or {}))


def print_history(out: Console, history: Data) -> None:
    for run in history["runs"]:
        case = f"Case {run['case']}, " if run["case"] else ""
        out.print(_text(f"{case}{run['workflow']} v{run['version']}, {run['id']}: {run['status']}", "bold"))
        for problem in filter(None, (run["error"], *_undelivered(run))):
            out.print(_text(problem, "red"), soft_wrap=True)
        _indented(out, _input(run))
        out.print()
        _log(out, run["log"])
        out.print()
        out.print(_tree(run))
        if run["output"] is not None:
            out.print(_text(f"Output: {_value(run['output'])}"), soft_wrap=True)
    answers = [mail for mail in history["mails"] if mail["kind"] == "colleague_answer"]
    for title, pairs in {
        "The mail that came in, with all that it quotes": [("original", text) for text in history["originals"]],
        "Colleagues' own answers": [(_time(mail["at"]), mail["text"]) for mail in answers],
        "Attachments": [("file", _attachment(each)) for each in history["attachments"]],
    }.items():
        if pairs:
            out.print(_text(f"\n{title}", "bold"))
            _indented(out, pairs)


def _attachment(file: Data) -> str:
    withheld = f", not kept: {file['withheld']}" if file["withheld"] else ""
    return f"{file['name']} ({file['type']}, {file['size']:,} bytes{withheld})"


def _input(run: Data) -> Iterator[tuple[str, Any]]:
    if run["case"] and run["input"]:
        for key in _BESIDE_THE_TEXT:
            value = run["input"].get(key)
            yield key.replace("_", " "), ", ".join(value) if isinstance(value, list) else value
        yield from (("fact", f"{label}: {value}") for label, value in run["input"].get("facts", ()))
        yield "complaint", run["input"].get("text")
    else:
        yield "input", run["input"]


def _details(detail: Data) -> Iterator[tuple[str, Any]]:
    if detail.get("kind") == RequestKind.DRAFT:
        mail = detail["payload"]
        yield from (("to", mail["to"]), ("cc", ", ".join(mail.get("cc") or ()) or None))
        yield from (("subject", mail["subject"]), ("draft", body_of(mail)))
        return
    for key, value in detail.items():
        yield from value.items() if key == "value" and isinstance(value, dict) else [(key, value)]


def _indented(out: Console, pairs: Iterable[tuple[str, Any]]) -> None:
    for key, value in pairs:
        if value is not None:
            # Indented line by line, so that no text can pass for an entry of the log.
            out.print(_text(f"    {key}: {_value(value)}".replace("\n", "\n      ")), soft_wrap=True)


def _tree(run: Data) -> Tree:
    """Each step beneath its parent, with what happened in it, and a mark on those where the run stands."""
    live = {step["step"]: step["status"] for step in run["steps"]}
    is_erased = any(entry["action"] == "erase" for entry in run["log"])
    root = Tree(Text("Steps", "bold"))
    branches = {"": root}

    def branch(label: str) -> Tree:
        if label not in branches:
            parent, _, name = label.rpartition("/")
            here = (
                Text(f"  ◀ {live[label]}", "bold yellow")
                if live.get(label, StepStatus.NESTED) != StepStatus.NESTED
                else Text()
            )
            branches[label] = branch(parent).add(_text(name) + here)
        return branches[label]

    for event in run["events"]:
        if event["step"]:
            step = branch(event["step"])
            if line := _event(event, is_erased=is_erased):
                step.add(_text(line if len(line) <= 300 else f"{line[:300]}…", "dim"))
    for label in live:
        branch(label)
    return root


def _event(event: Data, *, is_erased: bool) -> str | None:
    by = " and ".join(event.get("by", ()))
    match event["kind"]:
        case EventKind.MODEL:
            return f"{event['model']}: {event['tokens_in']} tokens in, {event['tokens_out']} out"
        case EventKind.TOOL_START:
            return f"called {event['tool']}" + ("" if is_erased else f" with {_json(event.get('args'))}")
        case EventKind.TOOL_END:
            return f"returned {_json(event.get('result'))}" if not is_erased else "returned"
        case EventKind.REQUEST:
            return f"paused for {event['request']}"
        case EventKind.ANSWER:
            return f"decided by {by}" + ("" if is_erased else f": {_json(event.get('answer'))}")
        case EventKind.EDIT:
            return f"edited by {by}"
        case EventKind.EVENT:
            return " ".join(f"{key}: {_json(event[key])}" for key in ("route", "message") if key in event)
    return str(event["kind"])


def _undelivered(run: Data) -> list[str]:
    return [f"Cannot deliver to {p['address']} ({p['error']}). {p['remedy']}" for p in run["undelivered"]]


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _value(value: Any) -> str:
    return value if isinstance(value, str) else _json(value)


def _text(value: Any, style: str = "") -> Text:
    return Text("" if value is None else visible(str(value)), style)


def _time(iso: str) -> str:
    return iso[:19].replace("T", " ")
