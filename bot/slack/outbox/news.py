"""News of a run: that it is open, what it has to say, and how it ended."""

from typing import Any

from sayso.bot.slack.blocks import (
    Block,
    clip,
    context,
    escape,
    joined,
    mention,
    message,
    pages,
    payload_lines,
    prose,
    section,
)
from sayso.bot.slack.cards.card import COMPACT_ROOM, ROOM
from sayso.bot.slack.cards.content import Lines
from sayso.bot.slack.cards.endings import done_label, reason_for, what_was_done, wording_of
from sayso.bot.slack.cards.words import ERASED, mentions, name_of
from sayso.storage.posts import PostKind, PostRow
from sayso.storage.requests import RequestStatus
from sayso.storage.runs import EventRow, RunRow, RunStatus
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.endings import Ending, How, ending_of

Message = dict[str, Any]


def _opened(scope: Scope, post: PostRow) -> list[Message]:
    run = scope.tx.runs[post.run_id]
    state = "It is open, and waits its turn to be drafted." if run.waits_its_turn else "It is open."
    return of_run(post, run, f"{state} You will hear how it ends.", [])


def _event_message(scope: Scope, post: PostRow) -> list[Message]:
    run, event = scope.tx.runs[post.run_id], scope.tx.events[post.event_id]
    lines = [("", event.data["message"])]
    # In a card's thread, the card says the rest.
    is_last_word = post.address == run.submitter and _stands_for_the_ending(scope, run, event)
    return _with_ending(scope, post, run, lines) if is_last_word else of_run(post, run, None, lines)


def _stands_for_the_ending(scope: Scope, run: RunRow, event: EventRow) -> bool:
    """A run that is done with a last message, and no output, gets no other news of its end."""
    if (run.status, run.ended_at, run.output) != (RunStatus.DONE, event.at, None):
        return False
    return not any(later.data.get("message") for later in scope.tx.events.of_run(run.id, after=event.id))


def _ending(scope: Scope, post: PostRow) -> list[Message]:
    run = scope.tx.runs[post.run_id]
    if run.ended_at is None or run.status != post.details["status"]:
        lines = [("", prose(run.error))] if run.error else []
        return of_run(post, run, "It failed, and the admins have been told.", lines + _done(scope, run, None))
    # The case goes on in another run, whose end is the news.
    if (ending := ending_of(scope.tx, run)) and ending.how is How.MOVED:
        return []
    if run.output in (None, ""):
        return _with_ending(scope, post, run, [])
    return _with_ending(
        scope, post, run, [("", run.output)] if isinstance(run.output, str) else payload_lines(run.output)
    )


def erased(scope: Scope, post: PostRow) -> list[Message]:
    """Any news of an erased run."""
    run, lines = scope.tx.runs[post.run_id], [("", ERASED)]
    is_ending = post.kind == PostKind.ENDING and run.status == post.details["status"]
    return _with_ending(scope, post, run, lines) if is_ending else of_run(post, run, None, lines)


def moved(scope: Scope, post: PostRow) -> list[Message]:
    """In place of anything that showed a case in a queue that it has left."""
    return of_run(post, scope.tx.runs[post.run_id], None, [("", "It was moved to another queue.")])


def _with_ending(scope: Scope, post: PostRow, run: RunRow, lines: Lines) -> list[Message]:
    """The run's own words, with how it ended, by whom, and what was done."""
    ending = ending_of(scope.tx, run)
    assert ending
    wording = wording_of(ending)
    lead = f"{wording.emoji} {wording.sentence}"
    rejected = (voter for each in ending.requests if each.status == RequestStatus.REJECTED for voter in each.voters)
    is_about_one = ending.request and ending.request.status == RequestStatus.REJECTED
    if people := [voter for voter in dict.fromkeys(rejected) if not (is_about_one and voter in ending.by)]:
        lead += f" {'Another part' if is_about_one else 'Part'} of it was rejected by {mentions(people)}."
    if (reason := reason_for(scope.tx, run, ending)) and not any(text.endswith(reason) for _, text in lines):
        lines = [*lines, ("Reason", prose(reason))]
    gist = wording_of(ending, plain=True).sentence
    return of_run(post, run, lead, lines + _done(scope, run, ending), gist=gist)


def _done(scope: Scope, run: RunRow, ending: Ending | None) -> Lines:
    done = what_was_done(scope.tx, run, ending)
    return [(done_label(ending), "\n" * (len(done) > 1) + "\n".join(done))] if done else []


def _stuck(scope: Scope, post: PostRow) -> list[Message]:
    run = scope.tx.runs[post.run_id]
    text = (
        f"It needs the node {post.details['node']} of {run.workflow} version {run.version}, which is not being served. "
        "Every decision is kept, and it carries on once that code is back and Sayso restarts."
    )
    return of_run(post, run, "It is stuck.", [("", text)])


def of_run(post: PostRow, run: RunRow, lead: str | None, lines: Lines, *, gist: str = "") -> list[Message]:
    """News of a run. Our own words go in `lead`, and anyone else's in `lines`. `gist` is a lead as plain text."""
    name = name_of(run).capitalize() if run.case_number else f"The run of {run.workflow}"
    head: list[Block] = [section(f"*{escape(name)}*  {lead or ''}".strip())]
    foot = (
        [] if run.case_number else [context(f"`{run.id}`" + (f" · {mention(run.submitter)}" if run.submitter else ""))]
    )
    first, *rest = pages(lines, COMPACT_ROOM if post.compact else ROOM) or [[]]
    summary = clip(" ".join(filter(None, (f"{name}:", gist or lead, joined(lines[:5], " ")))), 300)
    return [message(summary, [*head, *first, *foot]), *(message(f"{name}, continued", page) for page in rest)]


NOTICES = {
    PostKind.OPENED: _opened,
    PostKind.MESSAGE: _event_message,
    PostKind.ENDING: _ending,
    PostKind.STUCK: _stuck,
}
