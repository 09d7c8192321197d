"""The list of skipped mail, as a dialog, and the line on Home that leads to it."""

import json
from collections import Counter
from datetime import timedelta
from typing import Any, NamedTuple, Self

from sayso.bot.slack.blocks import (
    Block,
    actions,
    button,
    clip,
    context,
    divider,
    escape,
    fields,
    header,
    labelled,
    mention,
    modal,
    notice,
    section,
    when,
)
from sayso.storage.skipped import Heading, SkippedRow
from sayso.storage.spam import SpamRow
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.text import visible
from sayso.workflows.complaints.intake.skipped_list import SkippedList

# The action id of a button that leads to another page is TURN, a colon and a name of its own.
SHOW, TURN, OPEN, UNBLOCK = "skipped_show", "skipped_turn", "skipped_open", "skipped_unblock"
TITLE = "Skipped mail"
NOT_FOR_YOU = "Only approvers of complaints, and admins, may see skipped mail or open a case from it."
# A dialog holds 100 blocks, and an entry takes up to four. A row holds 25 buttons.
PER_PAGE, _MOST_REASONS = 20, 24
_EXCERPT, _LINE = 160, 300


class Place(NamedTuple):
    """Which part of the list someone is looking at."""

    words: str = ""
    reason: str | None = None
    page: int = 0
    # The id at the top of the first page, so that mail which arrives meanwhile moves no entry.
    newest: int | None = None
    # The blocked senders, in place of the mail.
    senders: bool = False

    def __str__(self) -> str:
        return json.dumps(self, ensure_ascii=False)

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls(*json.loads(text))


def skipped_line(scope: Scope, skipped: SkippedList, person: str) -> list[Block]:
    if not (skipped.is_open_to(scope, person) and (count := skipped.count(scope, person))):
        return []
    text = f"{count:,} {'mails were' if count > 1 else 'mail was'} skipped {_period(skipped.kept_for)}."
    return [{**section(text), "accessory": button("See skipped mail", SHOW, str(Place()))}]


def draw_skipped(scope: Scope, skipped: SkippedList, person: str, place: Place) -> dict[str, Any]:
    if not skipped.is_open_to(scope, person):
        return notice(TITLE, NOT_FOR_YOU)
    period, blocked = _period(skipped.kept_for), skipped.blocked(scope, person, place.words)
    if place.senders and blocked:
        return _draw_blocked(scope, blocked, place)
    place = place._replace(senders=False)
    found = [each for each in skipped.find(scope, person, place.words) if each.id <= (place.newest or each.id)]
    asked = [labelled("Sender or subject has", visible(place.words))] if place.words else []
    if blocked:
        others = button(f"Blocked senders ({len(blocked):,})", f"{TURN}:senders", str(Place(place.words, senders=True)))
        asked.append(actions(others))
    if not found:
        nothing = section(f"The list has no {'such ' * bool(place.words)}mail that was skipped {period}.")
        return modal(TITLE, [*asked, nothing], close="Close")

    # What was chosen may have been erased since.
    if not (chosen := [each for each in found if each.reason == place.reason]):
        chosen, place = found, place._replace(reason=None)
    last = (len(chosen) - 1) // PER_PAGE
    place = place._replace(page=min(place.page, last), newest=found[0].id)
    rows = (scope.tx.skipped[each.id] for each in chosen[place.page * PER_PAGE :][:PER_PAGE])
    blocks = [
        header(f"{len(found):,} mail{'s' * (len(found) > 1)} {period}"),
        *asked,
        *_reasons(found, place),
        *(block for row in rows for block in (divider(), *_entry(row, skipped.block_behind(scope, row)))),
        *_pager(place, last),
    ]
    return modal(TITLE, blocks, metadata=str(place), close="Close")


def _draw_blocked(scope: Scope, addresses: list[str], place: Place) -> dict[str, Any]:
    last = (len(addresses) - 1) // PER_PAGE
    place = place._replace(page=min(place.page, last))
    blocks = [
        header(f"{len(addresses):,} blocked sender{'s' * (len(addresses) > 1)}"),
        actions(button("Back to the mail", f"{TURN}:mail", str(Place(place.words)))),
    ]
    for block in (scope.tx.spam[each] for each in addresses[place.page * PER_PAGE :][:PER_PAGE]):
        since = section(f"Case {block.case_number} was closed as spam by {mention(block.actor)}, {when(block.at)}.")
        blocks += [divider(), labelled("From", visible(block.address)), {**since, "accessory": _unblock(block)}]
    return modal(TITLE, [*blocks, *_pager(place, last)], metadata=str(place), close="Close")


def _unblock(block: SpamRow) -> Block:
    return button("Unblock", UNBLOCK, block.address)


def _reasons(found: list[Heading], place: Place) -> list[Block]:
    """A button for each reason, so that a flood of one kind hides no other."""
    counts = Counter(each.reason for each in found)
    if len(counts) < 2:
        return []
    buttons = [
        button(
            f"{clip(_as_title(reason or 'all'), 60)} ({count:,})",
            f"{TURN}:{number}",
            str(Place(place.words, reason)),
            "primary" if reason == place.reason else None,
        )
        for number, (reason, count) in enumerate([(None, len(found)), *sorted(counts.items())[:_MOST_REASONS]])
    ]
    return [actions(*buttons)]


def _entry(row: SkippedRow, block: SpamRow | None) -> list[Block]:
    complaint = row.mail["complaint"] if row.mail else {}
    name, author = complaint.get("name"), complaint.get("sender")
    address = author or row.sender or "(no address)"
    lines = [
        ("From", f"{name} <{address}>" if name else address),
        ("Reply to", author and row.sender),
        ("Subject", row.subject or "(none)"),
        ("Text", clip(" ".join(complaint.get("text", "")[: 10 * _EXCERPT].split()), _EXCERPT)),
    ]
    about = fields((label, clip(visible(text), _LINE)) for label, text in lines if text)
    state = f"{escape(_as_title(row.reason))}  ·  {when(row.at)}"
    if row.is_opened:
        state += f"\n:white_check_mark: *Now in case {row.case_number}*"
    elif row.case_number:
        state += f"  ·  about case {row.case_number}"
    foot, opening = section(state), button("Open a case", OPEN, f"{row.id} {row.at!r}")
    if block:
        return [about, foot, actions(opening, _unblock(block))]
    return [about, {**foot, "accessory": opening} if row.mail else foot]


def _pager(place: Place, last: int) -> list[Block]:
    buttons = [
        button(label, f"{TURN}:{label.lower()}", str(place._replace(page=to)))
        for label, to in (("Previous", place.page - 1), ("Next", place.page + 1))
        if 0 <= to <= last
    ]
    hint = "`/sayso skipped WORDS` looks for a sender or a subject."
    return [divider(), context(f"Page {place.page + 1:,} of {last + 1:,}", hint), actions(*buttons)] if buttons else []


def _period(length: timedelta) -> str:
    hours = length / timedelta(hours=1)
    count, unit = (hours, "hour") if hours % 24 else (hours / 24, "day")
    return f"in the last {unit}" if count == 1 else f"in the last {count:.3g} {unit}s"


def _as_title(reason: str) -> str:
    return reason[:1].upper() + reason[1:]
