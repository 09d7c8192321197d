"""Going away, and coming back."""

from sayso.storage.absences import AbsenceRow
from sayso.storage.audit import Outcome
from sayso.workflows.approvals.absences import is_short_handed, who_is_away
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.settling import refresh_cards
from sayso.workflows.approvals.snoozes import open_requests
from sayso.workflows.base.moments import moment_for_log


def go_away(scope: Scope, person: str, until: float | None) -> list[int]:
    """Returns the open cases that were theirs, and are now back in their queues."""
    tx = scope.tx
    if absence := tx.absences.get(person):
        tx.absences.delete(absence)
    tx.absences.add(AbsenceRow(person=person, until=until))
    tx.audit.append("away", at=scope.now, actor=person, detail={"until": moment_for_log(until) if until else None})
    numbers = tx.absences.disown(person)
    for number in numbers:
        scope.log("unassign", tx.runs.of_case(number)[-1], actor=person, detail={"from": person, "reason": "away"})
        for request in open_requests(scope, tx.cases[number]):
            refresh_cards(scope, request)
    _hurry_short_handed(scope)
    return numbers


def come_back(scope: Scope, person: str) -> bool:
    """Returns whether they were away."""
    was_away = person in who_is_away(scope)
    if absence := scope.tx.absences.get(person):
        scope.tx.absences.delete(absence)
    outcome = Outcome.ACCEPTED if was_away else Outcome.ALREADY_DECIDED
    scope.tx.audit.append("back", at=scope.now, actor=person, outcome=outcome)
    return was_away


def _hurry_short_handed(scope: Scope) -> None:
    """There may be thousands, so they only fall due here. The sweep escalates them, a batch at a time."""
    tx, away = scope.tx, who_is_away(scope)
    for example in map(tx.requests.__getitem__, tx.absences.examples()):
        if is_short_handed(scope, example, away, voters=()):
            tx.absences.make_due(example, scope.now)
    for request in map(tx.requests.__getitem__, tx.votes.open_requests()):
        if is_short_handed(scope, request, away):
            tx.requests.update(request, due_at=scope.now)
