"""A customer writes again: the open draft is voided, and a new run answers the whole conversation.

While an effect's outcome is open, nothing is voided. The follow-up waits, and is taken up afterwards.
"""

from dataclasses import replace
from typing import Any

from sayso.storage.effects import EffectKind
from sayso.storage.mails import MailRow
from sayso.storage.posts import PostKind
from sayso.storage.runs import EventKind, RunRow, RunStatus
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.snoozes import wake_for_follow_up
from sayso.workflows.complaints.addresses import each_once
from sayso.workflows.complaints.conversation import conversation_of
from sayso.workflows.complaints.intake.complaint import Complaint, with_note
from sayso.workflows.complaints.intake.routing import Door, Route, route
from sayso.workflows.complaints.intake.starting import Starter
from sayso.workflows.complaints.moves import change_queue
from sayso.workflows.complaints.queues import Queues, unsorted_in, with_unsorted
from sayso.workflows.complaints.subjects import topic_of
from sayso.workflows.engine.runs import cancel_run

VOIDED = "The customer wrote again, so a new reply is being drafted."


def as_waiting(scope: Scope, queues: Queues, case: int, complaint: Complaint, door: Door) -> dict[str, Any]:
    """Its run's input, and the queue that it fits. The case moves only when the follow-up is taken up."""
    topics = {topic_of(run.input.get("subject") or "") for run in scope.tx.runs.of_case(case) if run.input}
    new = replace(complaint, subject=None) if topic_of(complaint.subject or "") in topics else complaint
    if complaint.joined_by == "cc":
        new = replace(new, email=scope.tx.cases.recipient(case), sender=None)
    found = route(queues, new, door)
    return complaint.as_input(case) | ({"route": list(found)} if found.why else {})


def follow_up(scope: Scope, starter: Starter, mail: MailRow, *, imported: bool = False) -> None:
    """Act on a mail that was just stored as waiting."""
    run = scope.tx.runs.of_case(mail.case_number)[-1]
    scope.log("follow_up", run)
    wake_for_follow_up(scope, scope.tx.cases[mail.case_number])
    if is_mid_effect(scope, run):
        note(scope, run, "The customer wrote again. That is answered once it is known what came of this.")
        return
    if run.ended_at is not None:
        note(scope, run, "The customer wrote again. The new reply gets a card of its own.")
    for each in scope.tx.mails.of_case(mail.case_number):
        if each.waiting:
            _take_up(scope, starter, each, each.waiting, imported=imported)


def ready_follow_ups(scope: Scope) -> list[MailRow]:
    waiting = scope.tx.mails.waiting()
    return [mail for mail in waiting if not is_mid_effect(scope, scope.tx.runs.of_case(mail.case_number)[-1])]


def take_up_follow_ups(scope: Scope, starter: Starter) -> None:
    for mail in ready_follow_ups(scope):
        _take_up(scope, starter, mail, mail.waiting or {}, imported=False)


def give_way(scope: Scope, run: RunRow) -> bool:
    """Void a run that is about to send, if a follow-up is waiting. Returns whether the run has ended."""
    is_waited_on = any(mail.case_number == run.case_number for mail in scope.tx.mails.waiting())
    if is_waited_on and not is_mid_effect(scope, run):
        _void(scope, run)
    return run.ended_at is not None


def note(scope: Scope, run: RunRow, text: str) -> int:
    """Say something in the thread of the run's latest card, or else of its case's. Returns the event's id."""
    scope.tx.events.record(run.id, EventKind.EVENT, None, scope.now, message=text)
    event_id = scope.tx.events.last_id(run.id)
    # A move takes a run's cards away.
    runs = [run, *reversed(scope.tx.runs.of_case(run.case_number))] if run.case_number else [run]
    card = next(filter(None, (scope.tx.posts.latest_card(each.id) for each in runs)), None)
    scope.post_in_thread(PostKind.MESSAGE, card, run_id=run.id, event_id=event_id)
    return event_id


def is_mid_effect(scope: Scope, run: RunRow) -> bool:
    """Whether something is being done, an admin is asked if it was, or a sent reply is not yet on its card."""
    return run.ended_at is None and any(
        not effect.done or (effect.kind == EffectKind.REPLY and run.status == RunStatus.RUNNING)
        for effect in scope.tx.effects.of_run(run.id)
    )


def _void(scope: Scope, run: RunRow) -> None:
    if run.ended_at is None:
        cancel_run(scope, run, VOIDED, action="void")


def _take_up(scope: Scope, starter: Starter, mail: MailRow, input: dict[str, Any], *, imported: bool) -> None:
    tx, case = scope.tx, mail.case_number
    last = tx.runs.of_case(case)[-1]
    _void(scope, last)
    input = _in_its_case(input, last.input or {}, tx.cases.recipient(case))
    if found := input.pop("route", None):
        _route_again(scope, starter.queues, case, Route(*found))
    starter.start_after(scope, last, input | {"earlier": conversation_of(tx, case)}, imported=imported)
    tx.mails.update(mail, waiting=None)


def _route_again(scope: Scope, queues: Queues, number: int, found: Route) -> None:
    """Only ever up. The model then sorts the new message, and any that it had not got to."""
    case, fits = scope.tx.cases[number], queues[found.queue]
    unsorted = unsorted_in(case) + 1
    if found.why and queues.is_above(fits, queues[case.queue]):
        change_queue(scope, queues, case, fits, found.why)
    is_sorted = not queues.described_above(queues[case.queue])
    scope.tx.cases.update(case, routed=with_unsorted(case.routed, 0 if is_sorted else unsorted))


def _in_its_case(input: dict[str, Any], before: dict[str, Any], recipient: str | None) -> dict[str, Any]:
    """A follow-up brings its text. The recipient, the facts and the notes are the case's."""
    writer, joined_by = input.get("sender") or input["email"], input.get("joined_by")
    spelt = (each for each in (before.get("email"), input["email"]) if each and each.lower() == recipient)
    copied = each_once([writer if joined_by == "cc" else None, *input.get("cc", ())])
    always = {
        "email": next(spelt, recipient),
        "name": before.get("name") if joined_by else input["name"] or before.get("name"),
        "subject": input["subject"] or before.get("subject"),
    }
    if_any = {
        "sender": writer if joined_by == "cc" or writer.lower() != recipient else None,
        "cc": [each for each in copied if each.lower() != recipient],
        "facts": before.get("facts"),
        "note": with_note(before.get("note"), input.get("note")),
        "candidates": None if recipient else before.get("candidates"),
    }
    merged = input | always | if_any
    return {key: value for key, value in merged.items() if value or key not in if_any}
