"""Erasing a customer. Every piece of personal text belongs to a case, else a run, else a request."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from sayso.storage.effects import EffectRow
from sayso.storage.requests import RequestStatus
from sayso.storage.runs import RunRow
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.settling import settle
from sayso.workflows.base.text import scrub
from sayso.workflows.engine.runs import cancel_run

# Per transaction, so that a click never waits long behind the retention period.
BATCH = 20


@dataclass(frozen=True)
class Target:
    kind: Literal["case", "run", "request"]
    id: int | str

    def __str__(self) -> str:
        return f"{self.kind} {self.id}"


def targets_of(tx: Tx, which: str) -> list[Target]:
    """What is to be erased for an email address, a case's number, or the id of a run or a request."""
    which = scrub(which).strip()
    if "@" in which:
        return [Target("case", number) for number in tx.cases.of_address(which)]
    if (number := which.lstrip("#")).isdecimal() and len(number) < 16:
        return [Target("case", int(number))] if tx.cases.get(int(number)) else []
    request = tx.requests.get(which)
    if request and request.run_id is None:
        return [Target("request", request.id)]
    run = tx.runs.get(request.run_id if request else which)
    if run is None:
        return []
    return [Target("case", run.case_number) if run.case_number else Target("run", run.id)]


def unknown_effects(tx: Tx, targets: list[Target]) -> list[EffectRow]:
    """The effects that may or may not have happened. After the erasure nobody would be asked about them."""
    runs = [run for target in targets if target.kind == "case" for run in tx.runs.of_case(int(target.id))]
    runs += [tx.runs[target.id] for target in targets if target.kind == "run"]
    return [effect for run in runs if not run.erased_at for effect in tx.effects.of_run(run.id) if not effect.done]


def erase(scope: Scope, *targets: Target) -> None:
    """Cancel their open work, remove their text, and queue their messages to be blanked."""
    tx = scope.tx
    for target in targets:
        if target.kind == "request":
            _erase_requests(scope, str(target.id))
        elif target.kind == "run":
            _erase_run(scope, tx.runs[target.id])
        else:
            tx.mails.erase_case(int(target.id))
            tx.erasure.blank_case(int(target.id))
            for run in tx.runs.of_case(int(target.id)):
                _erase_run(scope, run)


def erase_old(scope: Scope, retention: timedelta) -> bool:
    """Erase some of what was closed longer ago than this. Returns whether there was anything."""
    before, tx = scope.now - retention.total_seconds(), scope.tx
    ids = [*tx.erasure.old_runs(before, BATCH), *tx.erasure.old_requests(before, BATCH)]
    erase(scope, *dict.fromkeys(target for id in ids for target in targets_of(tx, id)))
    return bool(ids)


def _erase_run(scope: Scope, run: RunRow) -> None:
    if run.ended_at is None:
        cancel_run(scope, run, "It was erased.")
    scope.tx.erasure.blank_run(run.id, scope.now)
    scope.log("erase", run)


def _erase_requests(scope: Scope, request_id: str) -> None:
    """The request, with those that it replaced and those that replaced it."""
    requests = scope.tx.requests
    first = requests[request_id]
    while first.replaces:
        first = requests[first.replaces]
    chain = [first]
    while following := requests.replacement(chain[-1].id):
        chain.append(following)
    for request in chain:
        if request.status == RequestStatus.PENDING:
            settle(scope, request, RequestStatus.CANCELLED, [])
        scope.tx.erasure.blank_request(request.id, scope.now)
        scope.log("erase", request)
