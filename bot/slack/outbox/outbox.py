"""Delivers the queued posts. Each channel has its own lane, so a broken one holds up no other."""

import asyncio
import hashlib
import json
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import structlog

from sayso.bot.slack.cards.view import Views
from sayso.bot.slack.connection.api import SlackApi, SlackError
from sayso.bot.slack.outbox import deliveries
from sayso.bot.slack.outbox.digests import belongs_in_digest, fold
from sayso.bot.slack.outbox.pacing import Pacer
from sayso.bot.slack.outbox.posts import Drawing, draw
from sayso.storage.errors import StorageError
from sayso.storage.posts import POSTS_DUE, PostRow
from sayso.storage.tasks import end_tasks
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.engine.engine import Engine

log = structlog.get_logger()

# A lane is an address, and whether it carries updates or new posts. Slack limits the two separately.
Lane = tuple[str, bool]
Bookkeeping = Callable[[Scope, PostRow], None]
# Allows for a difference between our clock and Slack's.
LOOK_BACK_SECONDS = 300


class _LookUpFailed(SlackError):
    """Its rate limit is another method's, and holds up only the post that is being looked for."""


class Outbox:
    def __init__(self, engine: Engine, api: SlackApi, views: Views, *, pace: bool) -> None:
        self._engine, self._api, self._views = engine, api, views
        self._pacer = Pacer(engine.clock, enabled=pace)
        self._lanes: dict[Lane, asyncio.Task[None]] = {}

    async def run(self) -> None:
        """Work until cancelled, in one replica only, so that one pacer speaks for all."""
        await self._engine.dispatch.alone("outbox", self._deliver_all)

    async def _deliver_all(self) -> None:
        """A post that is cut off is looked up by whoever comes next."""
        try:
            with self._engine.store.listen(POSTS_DUE) as wake:
                while True:
                    wake.clear()
                    with suppress(StorageError):
                        for lane in await self._engine.read(lambda scope: scope.tx.posts.lanes(scope.now)):
                            if lane not in self._lanes:
                                self._lanes[lane] = asyncio.create_task(self._work(lane))
                    await wake.wait()
        finally:
            await end_tasks(*self._lanes.values())
            self._lanes.clear()

    async def _work(self, lane: Lane) -> None:
        try:
            while found := await self._engine.read(partial(self._next, lane=lane)):
                await self._deliver(*found)
        except StorageError:
            log.exception("outbox_stalled", address=lane[0])
            return
        finally:
            del self._lanes[lane]
        # Something may have been queued since the last look.
        self._engine.store.signal(POSTS_DUE)

    def _next(self, scope: Scope, lane: Lane) -> tuple[PostRow, Drawing | Bookkeeping] | None:
        """The lane's next post, with either what to send or what to do instead."""
        if post := scope.tx.posts.next_in(*lane, scope.now):
            if belongs_in_digest(scope, post):
                return post, fold
            try:
                return post, draw(scope, post, self._views, self._api.link) or deliveries.dropped
            except self._engine.store.database.fatal_error:
                raise
            except Exception:
                log.exception("post_undrawable", post=post.id)
                return post, partial(deliveries.refused, code="invalid_blocks")
        return None

    async def _deliver(self, post: PostRow, drawing: Drawing | Bookkeeping) -> None:
        write = self._engine.insist
        if not isinstance(drawing, Drawing):
            return await write(lambda scope: drawing(scope, post))
        if post.parent_id and not post.ts and not drawing.thread_ts:
            return await write(lambda scope: deliveries.postponed(scope, post, 5))

        shown = hashlib.sha256(json.dumps(drawing.message).encode()).hexdigest()[:16]
        if post.ts and shown == post.shown:
            return await write(lambda scope: deliveries.delivered(scope, post, drawing.parts))
        method = "chat.update" if post.ts else "chat.postMessage"
        if wait := self._pacer.claim(method, post.address):
            # It is drawn again after the wait, so that only its latest state goes out.
            return await asyncio.sleep(min(wait, 1))
        is_first_try, tried_at = not post.ts and post.tried_at is None, post.tried_at or time.time()
        if is_first_try and not await write(lambda scope: scope.tx.posts.mark_tried(post.id, tried_at)):
            return None
        # That commit may have taken a while.
        self._pacer.count_from_now(method, post.address)
        try:
            if post.ts:
                landed = await self._update(post, drawing, shown)
            else:
                landed = await self._post(post, drawing, shown, tried_at)
        except SlackError as error:
            log.warning("post_failed", post=post.id, address=post.address, method=method, error=error.code)
            if error.retry_after and not isinstance(error, _LookUpFailed):
                self._pacer.back_off(method, error.retry_after)
            return await write(partial(_record_failure, post=post, error=error, is_first_try=is_first_try))
        return await write(lambda scope: deliveries.delivered(scope, post, drawing.parts, **landed))

    async def _update(self, post: PostRow, drawing: Drawing, shown: str) -> dict[str, Any]:
        await self._api.call("chat.update", channel=post.channel, ts=post.ts, **drawing.message)
        return {"shown": shown}

    async def _post(self, post: PostRow, drawing: Drawing, shown: str, tried_at: float) -> dict[str, Any]:
        # The tag must outlast an edit, which moves the card to another request.
        tag = {"event_type": "sayso_post", "event_payload": {"id": f"{post.id}:{tried_at:.6f}"}}
        if post.tried_at and (found := await self._look_up(post, drawing, tag, post.tried_at - LOOK_BACK_SECONDS)):
            return {**found, "shown": None}
        arguments = {"channel": post.address, "thread_ts": drawing.thread_ts, "metadata": tag, **drawing.message}
        reply = await self._api.call("chat.postMessage", **arguments)
        return {"channel": reply["channel"], "ts": reply["ts"], "shown": shown}

    async def _look_up(
        self, post: PostRow, drawing: Drawing, tag: dict[str, Any], since: float
    ) -> dict[str, str] | None:
        """Where an earlier attempt landed, if it did. Slack has no idempotency key, so each post carries a tag."""
        method = "conversations.replies" if drawing.thread_ts else "conversations.history"
        query = {"oldest": f"{since:.6f}", "include_all_metadata": True, "limit": 200}
        query |= {"ts": drawing.thread_ts} if drawing.thread_ts else {}
        try:
            channel, cursor = post.address, None
            if channel[0] in "UW":
                channel = (await self._api.call("conversations.open", users=channel))["channel"]["id"]
            while True:
                page = await self._api.call(method, channel=channel, cursor=cursor, **query)
                for message in page["messages"]:
                    is_ours = message.get("bot_id") == self._api.identity.get("bot_id", message.get("bot_id"))
                    if is_ours and (message.get("metadata") or {}).get("event_payload") == tag["event_payload"]:
                        return {"channel": channel, "ts": message["ts"]}
                if not (cursor := page.get("response_metadata", {}).get("next_cursor")):
                    return None
        except SlackError as error:
            if error.is_passing or error.retry_after is not None:
                raise _LookUpFailed(error.code, error.retry_after) from None
            # With no right to look, a second copy is the lesser harm: both lead to the same request.
            return None


def _record_failure(scope: Scope, post: PostRow, error: SlackError, is_first_try: bool) -> None:
    if error.is_passing:
        deliveries.unanswered(scope, post)
        return
    if is_first_try:
        # It certainly did not land, so there is nothing to look for.
        scope.tx.posts.update(post, tried_at=None)
    if error.retry_after and isinstance(error, _LookUpFailed):
        deliveries.postponed(scope, post, error.retry_after)
    elif not error.retry_after:
        deliveries.refused(scope, post, error.code)
