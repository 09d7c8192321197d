"""The frame that every card shares: title, state and buttons, fitted into one message."""

from typing import Any

from sayso.bot.slack.blocks import (
    Block,
    actions,
    button,
    context,
    escape,
    header,
    message,
    pages,
    section,
    size,
)
from sayso.bot.slack.cards.away import without_mentions
from sayso.bot.slack.cards.content import Content
from sayso.bot.slack.cards.due import due_line
from sayso.bot.slack.cards.facts import Facts
from sayso.bot.slack.cards.more import more_button
from sayso.bot.slack.cards.notes import notes_on
from sayso.bot.slack.cards.presence import who_is_editing
from sayso.bot.slack.cards.queue import queue_line
from sayso.bot.slack.cards.restores import restore_warning
from sayso.bot.slack.cards.settled import settled
from sayso.bot.slack.cards.uses import about_the_caller
from sayso.bot.slack.cards.view import View
from sayso.bot.slack.cards.waiting import waiting_for
from sayso.bot.slack.cards.words import mentions
from sayso.bot.slack.connection.remedies import remedy_for
from sayso.storage.posts import PostRow
from sayso.storage.requests import RequestRow, RequestStatus
from sayso.workflows.approvals.roster import ADMINS
from sayso.workflows.approvals.votes import tally

# Slack publishes no limit for a whole message, and reports put it near 12,000. The frame needs up to 3,000 of that.
ROOM, COMPACT_ROOM = 9000, 2500
# Enough for any reply. The whole of a large payload would keep the channel busy for minutes.
THREAD_ROOM = 90_000
# An action id is one of these, a colon and the action. Buttons on posted cards carry them, so they never change.
DECIDE, READ_FIRST = "decide", "read"
# The button that opens a card from a list.
REVIEW = "inbox_review"

_STYLES = {"approve": "primary", "answer": "primary", "reject": "danger", "cancel": "danger"}


def draw_card(view: View, facts: Facts, post: PostRow) -> list[dict[str, Any]]:
    """The card, then whatever did not fit in it, for its thread."""
    request, content = facts.request, view.content(facts, compact=post.compact)
    room, is_open = COMPACT_ROOM if post.compact else ROOM, request.status == RequestStatus.PENDING
    subject, rest = content.subject, pages(content.cut, room)
    is_whole = size([*content.background, *subject]) <= room
    if not is_whole:
        start = pages(content.lines, max(400, min(3000, room - size(content.background))), first=1)
        most = THREAD_ROOM // room
        whole = pages(content.lines, room, first=most + 1)
        where = (
            "All of it is in the thread." if len(whole) <= most else "The thread has more, and the buttons show all."
        )
        subject = [*(start[0] if start else []), context(f"This is only the start. {where}")]
        rest += whole[:most]

    elif size([*content.background, *subject, *content.if_room]) <= room:
        subject = [*subject, *content.if_room]
    story = [
        header(content.title),
        context(" · ".join([*queue_line(facts), *due_line(facts), *content.byline])),
        *(restore_warning(facts) if is_open else []),
        *content.background,
        *subject,
        *notes_on(facts),
    ]
    blocks = [
        *(_why_escalated(facts, post) if is_open else []),
        # A modal has no address, and notifies nobody.
        *without_mentions(story, facts.away if post.address else ()),
        *(_open(view, facts, content, is_whole) if is_open else settled(view, facts)),
    ]
    summary = content.summary if is_open else f"{view.ending(request)[1]}. {content.summary}"
    return [
        message(f"Escalated to you. {summary}" if is_open and post.details.get("reason") else summary, blocks),
        *(message(f"{content.title}: full text, {n} of {len(rest)}", page) for n, page in enumerate(rest, 1)),
    ]


def _why_escalated(facts: Facts, post: PostRow) -> list[Block]:
    request = facts.request
    match post.details.get("reason"):
        case "silence":
            why = f"Nobody has decided this in <#{request.channel}>." if request.policy != ADMINS else "It still waits."
        case "away":
            why = f"Too many of those who were asked in <#{request.channel}> are away."
        case "invalid":
            why = "Too many answers to this were invalid."
        case "edited":
            why = "It was edited, and this is the new version."
        case "revised":
            why = "It was sent back after its escalation, and this is the new round."
        case "undeliverable":
            error = facts.card and facts.card.error
            remedy = f" {escape(remedy_for(error, request.channel))}" if error else ""
            why = f"Its card could not be shown in <#{request.channel}>.{remedy}"
        case _:
            return []
    return [section(f":rotating_light: *Escalated to you.* {why}")]


def _open(view: View, facts: Facts, content: Content, is_whole: bool) -> list[Block]:
    request = facts.request
    state = [*waiting_for(facts), *about_the_caller(facts)]
    if request.quorum > 1:
        voters = [vote.voter for vote in facts.votes]
        state.append(f"*Votes: {len(voters)} of {request.quorum}*" + (f", from {mentions(voters)}." if voters else "."))
        if voters and len(tally(request, facts.votes)[0]) >= request.quorum:
            state.append("One of them did not count for a while. Any of you can vote again to settle it.")
        elif len(voters) >= request.quorum:
            state.append("The answers differ, and they count only when they agree.")
    if request.reminders:
        state.append(f"Reminded {request.reminders} time{'s' * (request.reminders > 1)}.")
    if facts.is_with_admins and request.policy != ADMINS:
        state.append("Escalated to the admins.")
    state += who_is_editing(facts)
    offered = (action for action in request.decisions if action not in content.withheld)
    buttons = [_button(view, request, content, action, is_whole) for action in offered]
    if request.case_number and request.policy != ADMINS:
        buttons.append(more_button(request))
    return [section(" ".join(state)), actions(*buttons)]


def _button(view: View, request: RequestRow, content: Content, action: str, is_whole: bool) -> Block:
    label = content.labels.get(action, action.capitalize())
    # Nobody says yes to a text that they were not shown.
    must_read = not is_whole and action in view.needs_reading
    if must_read and action == "approve":
        label = "Read and approve"
    return button(label, f"{READ_FIRST if must_read else DECIDE}:{action}", request.id, _STYLES.get(action))
