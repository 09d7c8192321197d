"""Draws a queued post from the state of things now."""

from collections.abc import Callable
from dataclasses import dataclass

from sayso.bot.slack.blocks import fields, message, section
from sayso.bot.slack.cards.card import draw_card
from sayso.bot.slack.cards.facts import Link, load_facts
from sayso.bot.slack.cards.view import Views
from sayso.bot.slack.cards.words import mentions, name_of
from sayso.bot.slack.outbox import admins, desk, news
from sayso.bot.slack.outbox.closings import draw_closed
from sayso.bot.slack.outbox.digests import draw_digest
from sayso.bot.slack.outbox.files import draw_note
from sayso.bot.slack.outbox.flags import draw_flag
from sayso.bot.slack.outbox.news import Message
from sayso.bot.slack.outbox.notes import draw_internal_note
from sayso.bot.slack.outbox.returned import draw_returned
from sayso.bot.slack.outbox.unreported import draw_unreported
from sayso.storage.posts import PostKind, PostRow
from sayso.storage.requests import RequestStatus
from sayso.workflows.approvals.owners import reminded
from sayso.workflows.approvals.scope import Scope

GONE = "This text was replaced, moved or erased."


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
    if post.kind == PostKind.RETURNED:
        return draw_returned(scope, post)
    if post.kind == PostKind.UNREPORTED:
        return draw_unreported(scope, post, link)
    if post.kind == PostKind.DIGEST:
        return draw_digest(scope, post, views)
    if post.kind in (PostKind.CARD, PostKind.ESCALATION):
        facts = load_facts(scope, scope.tx.requests[post.request_id], link)
        is_too_late = (
            post.kind == PostKind.ESCALATION and not _may_be_out(post) and facts.request.status != RequestStatus.PENDING
        )
        return [] if is_too_late else draw_card(views[facts.request.kind], facts, post)
    run = scope.tx.runs.get(post.run_id)
    if post.kind == PostKind.MOVED:
        return news.moved(scope, post) if _may_be_out(post) else []
    if run and run.erased_at and post.kind != PostKind.REMINDER:
        # Whoever started it was promised word of its end.
        return news.erased(scope, post) if _may_be_out(post) or post.kind == PostKind.ENDING else []
    if post.kind == PostKind.FILES_NOTE:
        return draw_note(scope, post, link, is_out=_may_be_out(post))
    if post.kind == PostKind.NOTE:
        return draw_internal_note(scope, post, link)
    return _NOTICES[post.kind](scope, post)


def _reminder(scope: Scope, post: PostRow) -> list[Message]:
    request = scope.tx.requests[post.request_id]
    if request.status != RequestStatus.PENDING:
        return []
    awaited = reminded(scope, request)
    run = scope.tx.runs.get(request.run_id)
    text = f"Reminder: {name_of(run) if run else 'a request'} is still waiting for a decision."
    return [message(text, [section(f":bell: This is still waiting for {mentions(awaited, 'or') or 'a decision'}.")])]


_NOTICES: dict[PostKind, Callable[[Scope, PostRow], list[Message]]] = {
    PostKind.REMINDER: _reminder,
    PostKind.DUE_SOON: draw_flag,
    PostKind.CLOSED: draw_closed,
    **news.NOTICES,
    **admins.NOTICES,
    **desk.NOTICES,
}
