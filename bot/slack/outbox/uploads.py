"""Uploads and deletes Slack's copies of attachments, one at a time and beside the cards.

A file's id is stored before Slack gets its bytes, so erasure or a move can always find it. Slack completes an upload
only once, so after an attempt whose outcome is not known, that copy is deleted and a new one is made.
"""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from functools import partial
from typing import Any

import structlog

from sayso.bot.slack.connection.api import TOKEN_ERRORS, SlackApi, SlackError
from sayso.bot.slack.connection.remedies import NO_FILES_SCOPE
from sayso.bot.slack.outbox import deliveries
from sayso.bot.slack.outbox.deliveries import must_be_blank
from sayso.bot.slack.outbox.files import SWITCHED_OFF, place_files, refresh_note
from sayso.bot.slack.outbox.pacing import Pacer
from sayso.storage.cases import DEFAULT_QUEUE
from sayso.storage.posts import PostKind, PostRow
from sayso.storage.requests import RequestStatus
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.file_types import safe_name
from sayso.workflows.engine.engine import Engine

log = structlog.get_logger()

BEGIN, COMPLETE, DELETE = "files.getUploadURLExternal", "files.completeUploadExternal", "files.delete"
# Longer than a message's in the end, since each attempt may send megabytes.
LASTING_WAITS = (*deliveries.LASTING_WAITS, 60, 60, 300)
MOST_DOUBTFUL = 10
# The workspace does not want this file, so asking again is of no use.
_UNWANTED = (
    "blocked_file_type",
    "file_type_not_allowed",
    "file_upload_size_restricted",
    "file_uploads_",
    "posting_to_channel_denied",
    "slack_connect_",
    "snippet_too_large",
    "storage_limit_reached",
    "upload_http_413",
)

Turn = Callable[[], Awaitable[None]]


class Uploads:
    """Uploads are `enabled` for some mailboxes. Copies are deleted for any."""

    def __init__(self, engine: Engine, api: SlackApi, pacer: Pacer, *, enabled: Collection[str]) -> None:
        self._engine, self._api, self._pacer, self._enabled = engine, api, pacer, enabled

    def follow(self, scope: Scope, post: PostRow) -> None:
        """Queue the files once a run's card has landed, or news under it, such as a colleague's note with a photo."""
        if not self._enabled or post.part:
            return
        # Read again, since its case may have moved while it was on its way.
        card = scope.tx.posts.get(post.parent_id if post.kind == PostKind.MESSAGE else post.id)
        if card and card.kind == PostKind.CARD and card.run_id and self._is_enabled(scope, card):
            place_files(scope, card)

    async def work(self) -> None:
        while found := await self._engine.read(self._next):
            post, turn = found
            try:
                await turn()
            except SlackError as error:
                log.warning("file_failed", post=post.id, address=post.address, **error.logged)
                await self._record(post, partial(_failed, error=error))

    def _is_enabled(self, scope: Scope, post: PostRow) -> bool:
        """For the mailbox of its case. Files may be kept for the model alone."""
        case = scope.tx.runs[post.run_id].case_number
        return bool(case) and (scope.tx.cases[case].mailbox or DEFAULT_QUEUE) in self._enabled

    def _next(self, scope: Scope) -> tuple[PostRow, Turn] | None:
        post = scope.tx.posts.next_file(scope.now)
        return (post, self._turn(scope, post)) if post else None

    def _turn(self, scope: Scope, post: PostRow) -> Turn:
        """The one thing that brings this file closer to how it should be."""
        copy, card = post.details.get("file"), scope.tx.posts.get(post.parent_id)
        if must_be_blank(scope, post):
            copy = copy or next(iter(post.details.get("doubtful", ())), None)
            return partial(self._delete, post, copy) if copy else partial(self._record, post, _rest)
        if not (card and card.ts):
            return partial(self._record, post, self._await_another_card)
        if post.shown == card.ts:
            return partial(self._record, post, _rest)
        if copy:
            return partial(self._delete, post, copy)
        file = scope.tx.attachments.listed(post.details["attachment"])
        if not file or file.withheld or post.details.get("given_up"):
            return partial(self._record, post, _rest)
        if not self._is_enabled(scope, post):
            return partial(self._record, post, partial(_rest, given_up=SWITCHED_OFF))
        return partial(self._upload, post, card, safe_name(file.name, file.content_type))

    async def _upload(self, post: PostRow, card: PostRow, name: str) -> None:
        if wait := self._pacer.wait_for(COMPLETE) or self._pacer.claim(BEGIN, post.address):
            return await asyncio.sleep(min(wait, 1))
        read = self._engine.read
        if not (content := await read(lambda scope: _content(scope, post))):
            return await self._record(post, _rest)
        begun = await self._call(BEGIN, filename=name, length=len(content))
        id = begun["file_id"]
        if not await self._engine.insist(lambda scope: _claim(scope, post, id)):
            return None
        await self._api.upload(begun["upload_url"], content)
        # That may have taken minutes.
        if await read(lambda scope: scope.tx.posts[post.id].revision != post.revision):
            return None
        await self._call(COMPLETE, files=[{"id": id, "title": name}], channel_id=card.channel, thread_ts=card.ts)
        return await self._record(post, partial(_shared, id=id, card=card))

    async def _delete(self, post: PostRow, id: str) -> None:
        if wait := self._pacer.claim(DELETE, post.address):
            return await asyncio.sleep(min(wait, 1))
        was_found = True
        try:
            await self._call(DELETE, file=id)
        except SlackError as error:
            if error.code not in ("file_not_found", "file_deleted"):
                raise
            was_found = error.code == "file_deleted"
        return await self._record(post, partial(_deleted, id=id, was_found=was_found))

    async def _call(self, method: str, **arguments: Any) -> dict[str, Any]:
        try:
            return await self._api.call(method, **arguments)
        except SlackError as error:
            if error.retry_after:
                self._pacer.back_off(method, error.retry_after)
            raise

    async def _record(self, seen: PostRow, change: Callable[[Scope, PostRow], None]) -> None:
        def record(scope: Scope) -> None:
            posts = scope.tx.posts
            post = posts[seen.id]
            trouble = post.error, post.details.get("given_up")
            change(scope, post)
            # It was erased or moved meanwhile.
            if posts[seen.id].revision != seen.revision:
                posts.update(post, due_at=scope.now)
            if trouble != (post.error, post.details.get("given_up")) and (card := posts.get(post.parent_id)):
                refresh_note(scope, card)

        await self._engine.insist(record)

    def _await_another_card(self, scope: Scope, post: PostRow) -> None:
        """Its own was deleted. The next one may have landed before that was noticed."""
        tx = scope.tx
        _rest(scope, post)
        card = tx.posts.latest_card(tx.runs.of_case(tx.runs[post.run_id].case_number or 0)[-1].id)
        if card and card.ts and tx.requests[card.request_id].status == RequestStatus.PENDING:
            self.follow(scope, card)


def _content(scope: Scope, post: PostRow) -> bytes | None:
    # An erased file's id may be another customer's by now.
    return None if must_be_blank(scope, post) else scope.tx.attachments.content(post.details["attachment"])


def _claim(scope: Scope, seen: PostRow, id: str) -> bool:
    """Store the id, unless the file was erased or moved since it was read, or another replica has begun on it."""
    post = scope.tx.posts[seen.id]
    if is_unchanged := post.revision == seen.revision and not post.details.get("file"):
        scope.tx.posts.update(post, details=post.details | {"file": id})
    return is_unchanged


def _shared(scope: Scope, post: PostRow, id: str, card: PostRow) -> None:
    if post.details.get("file") == id:
        scope.tx.posts.update(post, channel=card.channel, shown=card.ts)
        _rest(scope, post)
    else:
        # This replica stood still, and another has taken over.
        _doubt(scope, post, id)


def _deleted(scope: Scope, post: PostRow, id: str, was_found: bool) -> None:
    if post.details.get("file") == id:
        scope.tx.posts.update(post, shown=None, details=post.details | {"file": None})
        if not was_found:
            _doubt(scope, post, id)
    else:
        others = [each for each in post.details.get("doubtful", ()) if each != id]
        scope.tx.posts.update(post, details=post.details | {"doubtful": others})


def _doubt(scope: Scope, post: PostRow, id: str) -> None:
    """Have erasure or a move ask once more, and not straight away."""
    ids = [*post.details.get("doubtful", ()), id][-MOST_DOUBTFUL:]
    due_at = scope.now + (deliveries.SHOWS_AFTER_SECONDS if must_be_blank(scope, post) else 0)
    scope.tx.posts.update(post, details=post.details | {"doubtful": ids}, due_at=due_at, attempts=post.attempts or 1)


def _rest(scope: Scope, post: PostRow, given_up: str | None = None) -> None:
    details = {key: value for key, value in post.details.items() if key != "refusal"}
    details |= {"given_up": given_up} if given_up else {}
    scope.tx.posts.update(post, due_at=None, attempts=0, error=None, failing_since=None, details=details)


def _failed(scope: Scope, post: PostRow, error: SlackError) -> None:
    code = NO_FILES_SCOPE if error.code == "missing_scope" else error.code
    # A copy that must go is tried for ever.
    is_upload = not (must_be_blank(scope, post) or post.details.get("given_up") or code in TOKEN_ERRORS)
    if error.is_passing:
        deliveries.unanswered(scope, post)
    elif error.retry_after:
        deliveries.held_up(scope, post, code)
        deliveries.postponed(scope, post, error.retry_after)
    elif is_upload and (code.startswith(_UNWANTED) or deliveries.has_failed_too_long(scope, post)):
        _rest(scope, post, given_up=code)
        # To delete whatever Slack has of it.
        scope.tx.posts.update(post, due_at=scope.now)
    else:
        deliveries.blocked(scope, post, code, error.reasons, LASTING_WAITS)
