"""What each result of an attempt does to a post's row, and to its request."""

from typing import Any

from sayso.storage.posts import PostRow
from sayso.workflows.approvals.deadlines import on_delivered, on_undeliverable
from sayso.workflows.scope import Scope

# The waits after a passing failure, and after one that needs a person, such as an invitation to the channel.
PASSING_WAITS = (1, 1, 2, 4, 8, 15, 30)
LASTING_WAITS = (5, 15, 30, 60)
_TOO_LARGE = {"msg_blocks_too_long", "msg_too_long", "invalid_blocks"}


def delivered(scope: Scope, sent: PostRow, parts: int, **landed: Any) -> None:
    posts = scope.tx.posts
    post = posts[sent.id]
    # A post that was found again may show an older state.
    is_current = post.revision == sent.revision and landed.get("shown", post.shown) is not None
    posts.update(post, due_at=None if is_current else scope.now, attempts=0, tried_at=None, error=None, **landed)
    if "ts" in landed:
        on_delivered(scope, post)
        if post.kind == "reminder" and post.request_id:
            # The card counts its reminders, and updating it is how a deleted one is noticed.
            posts.refresh(post.request_id, scope.now)
    if post.kind == "digest" and is_current:
        for folded in posts.thread(post.id):
            on_delivered(scope, folded)
    if post.part == 0 and parts > 1:
        thread = post.parent_id or post.id
        queued = {
            each.part for each in posts.thread(thread) if (each.kind, each.event_id) == (post.kind, post.event_id)
        }
        about = post.model_dump(include={"run_id", "request_id", "event_id", "details", "compact"})
        for part in sorted(set(range(1, parts)) - queued):
            scope.post(post.kind, post.address, parent_id=thread, part=part, **about)


def postponed(scope: Scope, post: PostRow, waits: tuple[int, ...] = PASSING_WAITS, **changes: Any) -> None:
    wait = waits[min(post.attempts, len(waits) - 1)]
    scope.tx.posts.update(post, due_at=scope.now + wait, attempts=post.attempts + 1, **changes)


def dropped(scope: Scope, post: PostRow) -> None:
    """It is no longer worth sending."""
    if post.ts:
        scope.tx.posts.update(post, due_at=None, error=None)
    else:
        _delete(scope, post)


def refused(scope: Scope, post: PostRow, code: str) -> None:
    posts = scope.tx.posts
    if code in _TOO_LARGE and not post.compact and post.part == 0:
        for each in (post, *(child for child in posts.thread(post.id) if child.part)):
            posts.update(each, compact=True, due_at=scope.now)
    elif code == "thread_not_found":
        parent = posts.get(post.parent_id)
        _delete(scope, post)
        if parent:
            posts.update(parent, shown=None, due_at=scope.now)
    elif code == "message_not_found" and not _is_open_card(scope, post):
        _delete(scope, post)
    else:
        if code == "message_not_found":
            for child in posts.thread(post.id):
                posts.update(child, parent_id=None)
            posts.update(post, channel=None, ts=None, shown=None)
        postponed(scope, post, LASTING_WAITS, error=code)
        on_undeliverable(scope, post)


def _is_open_card(scope: Scope, post: PostRow) -> bool:
    return post.kind == "card" and post.part == 0 and scope.tx.requests[post.request_id].status == "pending"


def _delete(scope: Scope, post: PostRow) -> None:
    for child in scope.tx.posts.thread(post.id):
        if not child.ts:
            scope.tx.posts.delete(child)
    scope.tx.posts.delete(post)
