"""Draws a queued post from the state of things now."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sayso.bot.slack.blocks import Block, clip, context, escape, fields, mention, message, pages, payload_lines, section
from sayso.bot.slack.cards.card import COMPACT_ROOM, ROOM, draw_card
from sayso.bot.slack.cards.facts import Link, load_facts
from sayso.bot.slack.cards.view import Views
from sayso.bot.slack.cards.words import ERASED, mentions, name_of
from sayso.bot.slack.outbox.digests import draw_digest
from sayso.storage.audit import SYSTEM
from sayso.storage.posts import PostKind, PostRow
from sayso.storage.requests import RequestStatus
from sayso.storage.runs import RunRow, RunStatus
from sayso.workflows.approvals.scope import Scope

GONE = "This text was replaced or erased."

Message = dict[str, Any]


@dataclass(frozen=True)
class Drawing:
    message: Message
    # How many messages the whole takes: this post's first part, and the overflow in its thread.
    parts: int
    thread_ts: str | None


def draw(scope: Scope, post: PostRow, views: Views, link: Link) -> Drawing | None:
    """Returns None for a post that is no longer worth sending."""
    messages = _messages(scope, post, views, link)
    if post.part < len(messages):
        drawn = messages[post.part]
    elif _may_be_out(post) and post.part:
        drawn = message(GONE, [fields([("", GONE)])])
    else:
        return None
    parent = scope.tx.posts.get(post.parent_id) if post.parent_id else None
    if post.parent_id and not parent and not post.ts:
        return None
    return Drawing(drawn, len(messages), parent.ts if parent else None)


def _may_be_out(post: PostRow) -> bool:
    """One that was tried may have landed, with its text and buttons, though Slack's reply was lost."""
    return bool(post.ts or post.tried_at)


def _messages(scope: Scope, post: PostRow, views: Views, link: Link) -> list[Message]:
    if post.kind == PostKind.DIGEST:
        return draw_digest(scope, post, views)
    if post.kind in (PostKind.CARD, PostKind.ESCALATION):
        facts = load_facts(scope, scope.tx.requests[post.request_id], link)
        is_too_late = (
            post.kind == PostKind.ESCALATION and not _may_be_out(post) and facts.request.status != RequestStatus.PENDING
        )
        return [] if is_too_late else draw_card(views[facts.request.kind], facts, post)
    run = scope.tx.runs.get(post.run_id)
    if run and run.erased_at and post.kind != PostKind.REMINDER:
        # Whoever started it was promised word of its end.
        return _news(post, run, None, [("", ERASED)]) if _may_be_out(post) or post.kind == PostKind.ENDING else []
    return _NOTICES[post.kind](scope, post)


def _hold(_: Scope, post: PostRow) -> list[Message]:
    did = "paused all sending and gated tools" if post.details["paused"] else "resumed sending and gated tools"
    return [message(f"An admin has {did}.", [section(f"{mention(post.details['by'])} has {did}.")])]


def _reminder(scope: Scope, post: PostRow) -> list[Message]:
    request = scope.tx.requests[post.request_id]
    if request.status != RequestStatus.PENDING:
        return []
    awaited = scope.roster.awaited(request, (vote.voter for vote in scope.tx.votes.on(request.id)))
    run = scope.tx.runs.get(request.run_id)
    text = f"Reminder: {name_of(run) if run else 'a request'} is still waiting for a decision."
    return [message(text, [section(f":bell: This is still waiting for {mentions(awaited, 'or') or 'a decision'}.")])]


def _opened(scope: Scope, post: PostRow) -> list[Message]:
    return _news(post, scope.tx.runs[post.run_id], "It is open. You will hear how it ends.", [])


def _event_message(scope: Scope, post: PostRow) -> list[Message]:
    text = scope.tx.events[post.event_id].data["message"]
    return _news(post, scope.tx.runs[post.run_id], None, [("", text)])


def _ending(scope: Scope, post: PostRow) -> list[Message]:
    run = scope.tx.runs[post.run_id]
    match post.details["status"]:
        case RunStatus.DONE:
            lines = [("", run.output)] if isinstance(run.output, str) else payload_lines(run.output)
            return _news(post, run, "It is done.", [] if run.output in (None, "") else lines)
        case RunStatus.CANCELLED:
            by = post.details.get("by", SYSTEM)
            lead = "It has ended." if by == SYSTEM else f"It was ended by {mention(by)}."
            return _news(post, run, lead, [("", run.error or "It was cancelled.")])
        case _:
            return _news(post, run, "It failed, and the admins have been told.", [("", run.error)] if run.error else [])


def _stuck(scope: Scope, post: PostRow) -> list[Message]:
    run = scope.tx.runs[post.run_id]
    text = (
        f"It needs the node {post.details['node']} of {run.workflow} version {run.version}, which is not being served. "
        "Every decision is kept, and it carries on once that code is back and Sayso restarts."
    )
    return _news(post, run, "It is stuck.", [("", text)])


def _news(post: PostRow, run: RunRow, lead: str | None, lines: list[tuple[str, str]]) -> list[Message]:
    """News of a run. Our own words go in `lead`, and anyone else's in `lines`."""
    name = name_of(run).capitalize() if run.case_number else f"The run of {run.workflow}"
    head: list[Block] = [section(f"*{escape(name)}*  {lead or ''}".strip())]
    foot = (
        [] if run.case_number else [context(f"`{run.id}`" + (f" · {mention(run.submitter)}" if run.submitter else ""))]
    )
    first, *rest = pages(lines, COMPACT_ROOM if post.compact else ROOM) or [[]]
    summary = clip(" ".join([f"{name}:", lead or "", *(text for _, text in lines[:5])]).replace("  ", " "), 300)
    return [message(summary, [*head, *first, *foot]), *(message(f"{name}, continued", page) for page in rest)]


_NOTICES: dict[PostKind, Callable[[Scope, PostRow], list[Message]]] = {
    PostKind.REMINDER: _reminder,
    PostKind.OPENED: _opened,
    PostKind.MESSAGE: _event_message,
    PostKind.ENDING: _ending,
    PostKind.STUCK: _stuck,
    PostKind.HOLD: _hold,
}
