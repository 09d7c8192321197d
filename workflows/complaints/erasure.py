"""Erasing a customer, and whatever is past the retention period."""

from datetime import timedelta

from sayso.storage.effects import EffectRow
from sayso.storage.requests import RequestStatus
from sayso.storage.runs import RunRow
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.settling import settle
from sayso.workflows.complaints.other_cases import refresh_other_cases
from sayso.workflows.complaints.sources.learned import erase_learned
from sayso.workflows.complaints.targets import Target, cases_in, targets_of
from sayso.workflows.engine.runs import cancel_run

# Per transaction, so that a click never waits long behind an erasure. Attachments are overwritten, which takes time.
BATCH, BATCH_BYTES = 20, 10_000_000


def unknown_effects(tx: Tx, targets: list[Target]) -> list[EffectRow]:
    """The effects that may or may not have happened. After the erasure nobody would be asked about them."""
    runs = [run for number in cases_in(targets) for run in tx.runs.of_case(number)]
    runs += [tx.runs[target.id] for target in targets if target.kind == "run"]
    return [effect for run in runs if not run.erased_at for effect in tx.effects.of_run(run.id) if not effect.done]


def count_precedents(tx: Tx, targets: list[Target]) -> int:
    """How many go with these."""
    learned = sum(target.kind == "learned ticket" for target in targets)
    return learned + sum(len(tx.precedents.of_case(number)) for number in cases_in(targets))


def erase(scope: Scope, *targets: Target) -> None:
    """Cancel their open work, remove their text, and queue their messages to be blanked."""
    tx = scope.tx
    for target in targets:
        if target.kind == "request":
            _erase_requests(scope, str(target.id))
        elif target.kind == "run":
            _erase_run(scope, tx.runs[target.id])
        elif target.kind == "case":
            _erase_case(scope, int(target.id))
        elif target.kind == "learned ticket":
            erase_learned(scope, [int(target.id)])
        else:
            tx.skipped.erase([int(target.id)])
            tx.audit.append("erase", at=scope.now, detail={"skipped_mail": target.id})


def erase_some(scope: Scope, targets: list[Target]) -> int:
    """Erase from the first on, as many as one transaction should. Returns how many that is."""
    erased = size = 0
    for target in targets[:BATCH]:
        if size < BATCH_BYTES:
            size += _bytes_in(scope.tx, target)
            erase(scope, target)
            erased += 1
    return erased


def erase_old(scope: Scope, retention: timedelta) -> bool:
    """Erase some of what was closed longer ago than this. Returns whether there was anything."""
    before, tx = scope.now - retention.total_seconds(), scope.tx
    ids = [*tx.erasure.old_runs(before, BATCH), *tx.erasure.old_requests(before, BATCH)]
    erase_some(scope, list(dict.fromkeys(target for id in ids for target in targets_of(tx, id))))
    learned = [] if ids else tx.precedents.learned_before(before, BATCH)
    erase_learned(scope, learned)
    return bool(ids or learned)


def _bytes_in(tx: Tx, target: Target) -> int:
    if target.kind == "skipped mail":
        return tx.attachments.bytes_of_skipped(int(target.id))
    return tx.attachments.bytes_of_case(int(target.id)) if target.kind == "case" else 0


def _erase_case(scope: Scope, number: int) -> None:
    tx = scope.tx
    # First, since the cards that name this case are found by its address.
    refresh_other_cases(scope, number)
    tx.skipped.erase(row.id for row in tx.skipped.of_case(number))
    tx.attachments.erase_case(number)
    tx.mails.erase_case(number)
    tx.search.erase_case(number)
    tx.sources.remove(tx.precedents.of_case(number))
    tx.erasure.blank_case(number)
    for run in tx.runs.of_case(number):
        _erase_run(scope, run)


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
