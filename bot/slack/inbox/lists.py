"""The inbox as one person may see it: up to five lists, each with its own pages."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Self

from sayso.bot.slack.blocks import (
    Block,
    actions,
    button,
    clip,
    context,
    divider,
    escape,
    header,
    mention,
    section,
    when,
)
from sayso.bot.slack.connection.remedies import describe_failure
from sayso.bot.slack.inbox.entries import progress_entry, trouble_entry, waiting_entry
from sayso.bot.slack.inbox.skipped import skipped_line
from sayso.storage.inbox import Bucket, Page
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.waiting import buckets_open_to
from sayso.workflows.complaints.intake.skipped_list import SkippedList
from sayso.workflows.complaints.queues import Queues
from sayso.workflows.engine.catalog import Catalog

# An action id is this, a colon and the button's label. Its value is the place that it leads to.
PAGER = "inbox_turn"  # Buttons that are already in Slack carry it.
_MOST_FAULTS, _MOST_QUEUED = 3, 10


class Place(NamedTuple):
    """The page that each list is on, from 0."""

    waiting: int = 0
    trouble: int = 0
    submitted: int = 0
    everything: int = 0
    snoozed: int = 0

    def __str__(self) -> str:
        return " ".join(map(str, self))

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls(*map(int, text.split()))


class Room(NamedTuple):
    """Entries on a page of what waits on the person, and of each other list."""

    waiting: int
    other: int
    # Of each other list, if an admin has all five.
    crowded: int
    # Whether there is room for a line between entries.
    is_ruled: bool


# A Home tab holds 100 blocks, and a message 50 or about 12,000 characters.
IN_HOME, IN_MESSAGE = Room(10, 5, 3, is_ruled=True), Room(5, 2, 1, is_ruled=False)


def draw_inbox(
    scope: Scope, catalog: Catalog, skipped: SkippedList, person: str, place: Place, room: Room
) -> list[Block]:
    inbox, is_admin = scope.tx.inbox, person in scope.roster.admins
    buckets = inbox.buckets()
    theirs = buckets_open_to(scope, person, buckets)
    snoozed = inbox.snoozed(person, theirs, scope.now)
    other = room.crowded if is_admin and snoozed else room.other

    def listed(
        name: str, title: str, find: Callable[[int, int], Page], entry: Callable[[Scope, Catalog, str], list[Block]]
    ) -> list[Block]:
        most = room.waiting if name == "waiting" else other
        number = getattr(place, name)
        page = find(number * most, most)
        if page.total and not page.ids:
            # The list has shrunk since this page was chosen.
            number = (page.total - 1) // most
            page = find(number * most, most)
        rule = [divider()] * room.is_ruled
        entries = [block for id in page.ids for block in (*rule, *entry(scope, catalog, id))][len(rule) :]
        pager = _pager(place, name, number, last=(page.total - 1) // most)
        return [header(f"{title} ({page.total:,})"), *entries, *pager] if entries else []

    def awake(skip: int, most: int) -> Page:
        return Page(inbox.waiting_on(person, theirs, scope.now, skip, most), inbox.count(person, theirs) - len(snoozed))

    waiting = listed("waiting", "Waiting on you", awake, waiting_entry)
    trouble = listed("trouble", "Needs attention", inbox.troubled_runs, trouble_entry) if is_admin else []
    if is_admin and (faults := _faults(scope, buckets)):
        trouble = [*(trouble or [header("Needs attention")]), *faults]
    lists = [
        _hold(scope),
        trouble,
        waiting or [header("Waiting on you"), section(":white_check_mark: Nothing waits on you.")],
        [*_queued(scope, skipped.intake.queues, person), *skipped_line(scope, skipped, person)],
        listed("snoozed", "Snoozed", lambda skip, most: Page(snoozed[skip:][:most], len(snoozed)), waiting_entry),
        listed("submitted", "You submitted", partial(inbox.submitted_by, person), progress_entry),
        listed("everything", "All open work", inbox.open_runs, progress_entry) if is_admin else [],
    ]
    return [
        *(block for blocks in lists if blocks for block in (*blocks, divider())),
        context("`/complaint` opens a case, and `/sayso help` lists the rest."),
    ]


def next_for(scope: Scope, person: str, *, without: str) -> str | None:
    """The request that now heads the person's "Waiting on you"."""
    inbox = scope.tx.inbox
    first = inbox.waiting_on(person, buckets_open_to(scope, person, inbox.buckets()), scope.now, 0, IN_HOME.waiting)
    return next((id for id in first if id != without), None)


def _queued(scope: Scope, queues: Queues, person: str) -> list[Block]:
    """The cases of the person's queues that have no card yet."""
    admissions = scope.tx.admissions
    lines = [
        each for each in admissions.waiting() if scope.roster.oversees(queues[each.queue].policy, person, scope.now)
    ]
    if not (count := sum(line.size for line in lines)):
        return []
    first = admissions.first_cases(lines, _MOST_QUEUED)
    numbers = ", ".join(map(str, first)) + (f" and {count - len(first):,} more" if count > len(first) else "")
    wait = "cases wait their" if count > 1 else "case waits its"
    return [section(f":clock3: *{count:,} {wait} turn* to be drafted: {numbers}.")]


def _hold(scope: Scope) -> list[Block]:
    if not (hold := scope.tx.holds.current()):
        return []
    if hold.is_restore:
        state = f"*Sayso was restored from a backup*, taken {when(hold.at)}. It takes no decision, sends no mail"
    else:
        state = f"*Sayso was paused by {mention(hold.actor)}*, {when(hold.at)}. It records decisions, but sends no mail"
    return [section(f":double_vertical_bar: {state} and runs no gated tool until an admin types `/sayso resume`.")]


def _faults(scope: Scope, buckets: list[Bucket]) -> list[Block]:
    """What holds up many requests at once."""
    lines = [" ".join(describe_failure(*failure)) for failure in scope.tx.posts.failures()]
    for name in dict.fromkeys(bucket.policy for bucket in buckets if scope.roster.policy(bucket.policy) is None):
        count = sum(bucket.size for bucket in buckets if bucket.policy == name)
        lines.append(
            f"Nobody can decide {count:,} request{'s' * (count > 1)} made under the policy {name!r}. "
            "Put that policy back in the settings."
        )
    blocks = [section(f":warning: {escape(clip(line, 300))}") for line in lines[:_MOST_FAULTS]]
    more = len(lines) - len(blocks)
    return [*blocks, context(f"And {more:,} more. `/healthz` lists what is undelivered.")] if more else blocks


def _pager(place: Place, name: str, number: int, *, last: int) -> list[Block]:
    buttons = [
        button(label, f"{PAGER}:{label.lower()}", str(place._replace(**{name: to})))
        for label, to in (("Previous", number - 1), ("Next", number + 1))
        if 0 <= to <= last
    ]
    return [context(f"Page {number + 1:,} of {last + 1:,}"), actions(*buttons)] if buttons else []
