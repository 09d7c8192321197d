"""What each result of an attempt does to a post's row, and to its request."""

from collections.abc import Sequence
from typing import Any

import structlog

from sayso.bot.slack.connection.api import TOKEN_ERRORS
from sayso.storage.posts import PostKind, PostRow
from sayso.storage.requests import RequestStatus
from sayso.workflows.approvals.deadlines import on_delivered, on_undeliverable
from sayso.workflows.approvals.scope import Scope

log = structlog.get_logger()

# The waits after a passing failure, and after one that needs a person, such as an invitation to the channel.
PASSING_WAITS = (1, 1, 2, 4, 8, 15, 30)
LASTING_WAITS = (5, 15, 30, 60)
# A failure that usually passes shows in health only after this long.
SHOWS_AFTER_SECONDS = 60
# A card that Slack has not taken for this long goes to the admins.
OUTAGE_SECONDS = 15 * 60
# After this long, any other refused message is given up.
PATIENCE_SECONDS = 3 * 86400
_TOO_LARGE = {"msg_blocks_too_long", "msg_too_long", "invalid_blocks"}


def delivered(scope: Scope, sent: PostRow, parts: int, **landed: Any) -> None:
    posts = scope.tx.posts
    post = posts[sent.id]
    # A post that was found again may show an older state.
    is_current = post.revision == sent.revision and landed.get("shown", post.shown) is not None
    posts.update(
        post,
        due_at=None if is_current else scope.now,
        attempts=0,
        tried_at=None,
        error=None,
        failing_since=None,
        details={key: value for key, value in post.details.items() if key != "refusal"},
        **landed,
    )
    if "ts" in landed:
        on_delivered(scope, post)
        if post.kind == PostKind.REMINDER and post.request_id:
            # The card counts its reminders, and updating it is how a deleted one is noticed.
            posts.refresh(post.request_id, scope.now)
    if post.kind == PostKind.DIGEST and is_current:
        for folded in posts.thread(post.id):
            on_delivered(scope, folded)
    if post.part == 0 and parts > 1:
        thread, queued = post.parent_id or post.id, {each.part for each in _all_parts(scope, post)}
        about = post.model_dump(include={"run_id", "request_id", "event_id", "details", "compact"})
        for part in sorted(set(range(1, parts)) - queued):
            scope.post(post.kind, post.address, parent_id=thread, part=part, **about)


def postponed(scope: Scope, post: PostRow, seconds: float) -> None:
    """It has to wait, through no fault of its own."""
    scope.tx.posts.update(post, due_at=scope.now + seconds, attempts=post.attempts or 1)


def dropped(scope: Scope, post: PostRow) -> None:
    """It is no longer worth sending."""
    if not post.ts:
        _delete(scope, post)
    # It may have to be blanked by now.
    elif scope.tx.posts[post.id].revision == post.revision:
        scope.tx.posts.update(post, due_at=None, error=None)


def unanswered(scope: Scope, post: PostRow) -> None:
    """Slack gave no clear answer."""
    _retry(scope, post, PASSING_WAITS)
    held_up(scope, post, "unreachable")


def held_up(scope: Scope, post: PostRow, code: str) -> None:
    """By something that usually passes, so it is reported only once it lasts."""
    seconds = _failing_for(scope, post)
    error = code if seconds >= SHOWS_AFTER_SECONDS else post.error
    scope.tx.posts.update(post, error=error, failing_since=scope.now - seconds)
    if seconds >= OUTAGE_SECONDS:
        on_undeliverable(scope, post)


def refused(scope: Scope, post: PostRow, code: str, reasons: Sequence[str] = ()) -> None:
    posts = scope.tx.posts
    if code in _TOO_LARGE and not post.compact:
        for each in _all_parts(scope, post):
            posts.update(each, compact=True, due_at=scope.now, revision=each.revision + 1)
    elif code == "thread_not_found":
        parent = posts.get(post.parent_id)
        _delete(scope, post)
        if parent:
            posts.update(parent, shown=None, due_at=scope.now)
    elif code == "message_not_found" and not _is_open_card(scope, post):
        _delete(scope, post)
    elif code not in TOKEN_ERRORS and (card := _thread_to_fall_back_on(scope, post)):
        posts.update(post, address=card.address, parent_id=card.id, tried_at=None)
    elif code not in TOKEN_ERRORS and _is_hopeless(scope, post):
        log.warning("post_abandoned", post=post.id, address=post.address, error=code)
        dropped(scope, post)
    else:
        if code == "message_not_found":
            for child in posts.thread(post.id):
                posts.update(child, parent_id=None)
            posts.update(post, channel=None, ts=None, shown=None)
        blocked(scope, post, code, reasons, LASTING_WAITS)


def blocked(scope: Scope, post: PostRow, code: str, reasons: Sequence[str], waits: tuple[int, ...]) -> None:
    """By something that a person has to mend, so it is reported at once."""
    _retry(scope, post, waits)
    since, details = scope.now - _failing_for(scope, post), {**post.details, "refusal": list(reasons)}
    scope.tx.posts.update(post, error=code, failing_since=since, details=details)
    on_undeliverable(scope, post)


def must_be_blank(scope: Scope, post: PostRow) -> bool:
    """Whether what it showed was erased, or has moved to another queue."""
    if post.kind == PostKind.MOVED or post.details.get("moved"):
        return True
    request, run = scope.tx.requests.get(post.request_id), scope.tx.runs.get(post.run_id)
    return bool((run and run.erased_at) or (request and request.erased))


def has_failed_too_long(scope: Scope, post: PostRow) -> bool:
    return _failing_for(scope, post) > PATIENCE_SECONDS


def _retry(scope: Scope, post: PostRow, waits: tuple[int, ...]) -> None:
    due_at = scope.now + waits[min(post.attempts, len(waits) - 1)]
    scope.tx.posts.update(post, due_at=due_at, attempts=post.attempts + 1)


def _failing_for(scope: Scope, post: PostRow) -> float:
    # The clock may have been set back.
    return max(0, scope.now - (post.failing_since or scope.now))


def _all_parts(scope: Scope, post: PostRow) -> list[PostRow]:
    posts = scope.tx.posts
    top = post.parent_id or post.id
    return [
        each
        for each in (posts.get(top), *posts.thread(top))
        if each and (each.kind, each.event_id) == (post.kind, post.event_id)
    ]


def _thread_to_fall_back_on(scope: Scope, post: PostRow) -> PostRow | None:
    """News of a case, such as a reply to pass on, must reach someone even if its submitter has left."""
    if post.kind != PostKind.MESSAGE or post.ts or post.parent_id or not scope.tx.runs[post.run_id].case_number:
        return None
    return scope.tx.posts.latest_card(str(post.run_id))


def _is_hopeless(scope: Scope, post: PostRow) -> bool:
    """An open card is tried for as long as it is open, and one that must be blanked for ever."""
    # A digest may quote a case that was erased or moved.
    if post.ts and (post.kind == PostKind.DIGEST or must_be_blank(scope, post)):
        return False
    request = scope.tx.requests.get(post.request_id)
    if post.kind == PostKind.CARD and request and request.status == RequestStatus.PENDING:
        return False
    is_unseen_card = (
        post.kind == PostKind.CARD and not post.ts and not post.tried_at and not scope.tx.posts.thread(post.id)
    )
    return is_unseen_card or has_failed_too_long(scope, post)


def _is_open_card(scope: Scope, post: PostRow) -> bool:
    return (
        post.kind == PostKind.CARD
        and post.part == 0
        and scope.tx.requests[post.request_id].status == RequestStatus.PENDING
    )


def _delete(scope: Scope, post: PostRow) -> None:
    for child in scope.tx.posts.thread(post.id):
        if child.kind == PostKind.FILE:
            # Its row is all that knows of Slack's copy, and it may need another thread.
            # SQLite may give this card's id to another customer's.
            scope.tx.posts.update(child, parent_id=None)
            scope.tx.posts.redraw(child, scope.now)
        elif not child.ts:
            scope.tx.posts.delete(child)
    scope.tx.posts.delete(post)
