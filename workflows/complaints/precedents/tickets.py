"""A help desk's past ticket as a precedent."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sayso.storage.sources import SourceRow
from sayso.storage.transaction import Tx
from sayso.workflows.base.ids import digest_of
from sayso.workflows.complaints.addresses import Team, addresses_in
from sayso.workflows.complaints.intake.complaint import Complaint
from sayso.workflows.complaints.precedents.cleaning import Exchange, cleaned
from sayso.workflows.complaints.queues import Queue
from sayso.workflows.complaints.sources.learned import origin_for, was_erased
from sayso.workflows.complaints.sources.shelves import shelf_of_queue


class Lesson(NamedTuple):
    source: SourceRow
    # The origins that its case would have, if the same row was ever imported.
    as_case: list[str]


def lesson_from(
    queue: Queue,
    team: Team,
    complaint: Complaint,
    name_parts: Sequence[str],
    reply: str,
    at: float,
    origins: Sequence[tuple[str, ...]],
) -> Lesson | None:
    """`origins` are the row's, as an import knows it. None if the reply only quotes."""
    email = complaint.email
    exchange = Exchange(
        subject=complaint.subject,
        messages=[complaint.text],
        reply=reply,
        is_mail=True,
        names=[complaint.name or "", *name_parts],
        addresses=[email or ""],
    )
    if not (texts := cleaned(exchange)):
        return None
    named = addresses_in("\n".join([complaint.name or "", complaint.subject or "", complaint.text, reply]))
    source = SourceRow(
        shelf=shelf_of_queue(queue.name),
        # Without the order number, which a later export may lack.
        origin=origin_for(origins[0][:4], reply, named),
        text=texts[0],
        reply=texts[1],
        customer=email.lower() if email and team.may_be_customer(email) else None,
        at=at,
    )
    return Lesson(source, [digest_of(origin) for origin in origins])


def stored_as(tx: Tx, lesson: Lesson) -> list[int]:
    return tx.precedents.named(lesson.source.shelf, lesson.source.origin)


def why_not_learn(tx: Tx, lesson: Lesson) -> Literal["known", "erased", "case"] | None:
    if stored_as(tx, lesson):
        return "known"
    cases = [case.number for case in map(tx.cases.from_origin, lesson.as_case) if case]
    if was_erased(tx, lesson.source.origin) or any(tx.runs.of_case(case)[0].erased_at for case in cases):
        return "erased"
    # A second copy would outlive the case's erasure, and show the case its own answer in a replay.
    return "case" if any(map(tx.replies.of_case, cases)) else None
