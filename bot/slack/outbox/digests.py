"""Many escalations at once reach a person as one digest, which is kept up to date in place.

A folded escalation keeps its row, beneath the digest's, and is never posted itself.
"""

from typing import Any

from sayso.bot.slack.blocks import Block, button, context, message, plain, section
from sayso.bot.slack.cards.card import REVIEW
from sayso.bot.slack.cards.facts import load_facts
from sayso.bot.slack.cards.view import Views
from sayso.storage.posts import PostKind, PostRow
from sayso.storage.requests import RequestRow, RequestStatus
from sayso.workflows.approvals.scope import Scope

# More escalations than this within the window are folded.
MOST_CARDS = 5
WINDOW_SECONDS = 600
MOST_LISTED = 12


def belongs_in_digest(scope: Scope, post: PostRow) -> bool:
    # The first question about an unknown effect has no reason. It is a card of its own, and is never folded.
    if post.kind != PostKind.ESCALATION or post.ts or post.tried_at or post.part or "reason" not in post.details:
        return False
    if post.parent_id:
        return True
    latest = scope.tx.posts.latest_to(post.address, PostKind.ESCALATION, MOST_CARDS + 1)
    return len(latest) > MOST_CARDS and all(_is_recent(scope, each) or (not each.ts and each.due_at) for each in latest)


def fold(scope: Scope, post: PostRow) -> None:
    """Move it into the digest, with all that wait behind it, or pass its change on to the digest."""
    posts = scope.tx.posts
    if post.parent_id:
        digest = posts.get(post.parent_id)
        folded = [post]
    else:
        digest = next(
            (each for each in posts.latest_to(post.address, PostKind.DIGEST, 1) if _is_recent(scope, each)), None
        )
        digest = digest or posts.add(PostRow(kind=PostKind.DIGEST, address=post.address, details={"at": scope.now}))
        folded = [each for each in posts.unsent_to(post.address) if "reason" in each.details]
    for each in folded:
        posts.update(each, parent_id=digest.id if digest else post.parent_id, due_at=None, error=None)
    if digest:
        posts.update(digest, due_at=digest.due_at or scope.now, revision=digest.revision + 1)


def draw_digest(scope: Scope, post: PostRow, views: Views) -> list[dict[str, Any]]:
    ids = dict.fromkeys(child.request_id for child in scope.tx.posts.thread(post.id))
    waiting = [
        request for request in map(scope.tx.requests.__getitem__, ids) if request.status == RequestStatus.PENDING
    ]
    if not waiting:
        text = f"The {len(ids)} requests that were escalated to you are all settled."
        return [message(text, [section(f":white_check_mark: {text}")])] if post.ts or post.tried_at else []
    text = f"{len(waiting)} request{'s' * (len(waiting) > 1)} escalated to you, and waiting for a decision."
    blocks = [
        section(f":rotating_light: *{text}*"),
        *(_entry(scope, views, request) for request in waiting[:MOST_LISTED]),
    ]
    if len(waiting) > MOST_LISTED:
        blocks.append(context(f"And {len(waiting) - MOST_LISTED} more. The Home tab and `/sayso inbox` list them all."))
    return [message(text, blocks)]


def _entry(scope: Scope, views: Views, request: RequestRow) -> Block:
    summary = views[request.kind].content(load_facts(scope, request)).summary
    return {"type": "section", "text": plain(summary, 220), "accessory": button("Review", REVIEW, request.id)}


def _is_recent(scope: Scope, post: PostRow) -> bool:
    return abs(scope.now - post.details.get("at", 0)) < WINDOW_SECONDS
