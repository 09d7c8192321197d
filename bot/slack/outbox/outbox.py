"""Delivers the queued posts. Each channel has its own lane, so a broken one holds up no other."""

import asyncio
import hashlib
import json
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from typing import Any

import structlog

from sayso.bot.slack.cards.view import Views
from sayso.bot.slack.connection.api import SlackApi, SlackError
from sayso.bot.slack.outbox import deliveries
from sayso.bot.slack.outbox.digests import belongs_in_digest, fold
from sayso.bot.slack.outbox.lost_posts import LookUpFailed, LostPosts
from sayso.bot.slack.outbox.pacing import Order, Pacer
from sayso.bot.slack.outbox.posts import Drawing, draw
from sayso.bot.slack.outbox.uploads import Uploads
from sayso.storage.admissions import PLACE_FREE
from sayso.storage.errors import StorageError
from sayso.storage.posts import FILES_LANE, POSTS_DUE, PostKind, PostRow
from sayso.storage.ranks import Rank
from sayso.storage.tasks import end_tasks
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.engine.engine import Engine

log = structlog.get_logger()

# A lane is an address, and whether it carries updates or new posts. Slack limits the two separately.
Lane = tuple[str, bool]
Bookkeeping = Callable[[Scope, PostRow], None]


class Outbox:
    def __init__(
        self, engine: Engine, api: SlackApi, views: Views, *, pace: bool, uploads: Collection[str] = ()
    ) -> None:
        self._engine, self._api, self._views = engine, api, views
        self._pacer = Pacer(engine.clock, enabled=pace)
        self._lost_posts = LostPosts(api, self._pacer, engine.clock)
        self._uploads = Uploads(engine, api, self._pacer, enabled=uploads)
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
            await (self._uploads.work() if lane == FILES_LANE else self._deliver_messages(lane))
        except StorageError:
            log.exception("outbox_stalled", address=lane[0])
            return
        finally:
            del self._lanes[lane]
        # Something may have been queued since the last look.
        self._engine.store.signal(POSTS_DUE)

    async def _deliver_messages(self, lane: Lane) -> None:
        address, is_update = lane
        leave, last = partial(self._pacer.leave, _method(is_update), address), None
        try:
            while found := await self._engine.read(partial(self._next, lane=lane, after=last)):
                as_due = found[0].copied()
                if wait := await self._deliver(*found):
                    # The next is chosen and drawn again after the wait, so that only its latest state goes out.
                    await asyncio.sleep(min(wait, 1))
                else:
                    leave()
                    last = as_due
        finally:
            leave()

    def _next(self, scope: Scope, lane: Lane, after: PostRow | None) -> tuple[PostRow, Drawing | Bookkeeping] | None:
        """The lane's next post, with either what to send or what to do instead."""
        if post := scope.tx.posts.next_in(*lane, scope.now, after=after):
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

    async def _deliver(self, post: PostRow, drawing: Drawing | Bookkeeping) -> float:
        """Returns how long to wait, if Slack's pace does not allow it yet."""
        write = self._engine.insist
        if not isinstance(drawing, Drawing):
            await write(lambda scope: drawing(scope, post))
            return 0
        shown = hashlib.sha256(json.dumps(drawing.message).encode()).hexdigest()[:16]
        if post.parent_id and not post.ts and not drawing.thread_ts:
            await write(lambda scope: deliveries.postponed(scope, post, 5))
        elif post.ts and shown == post.shown:
            await write(lambda scope: deliveries.delivered(scope, post, drawing.parts))
        elif wait := self._pacer.claim(_method(bool(post.ts)), post.address, _order(post)):
            return wait
        else:
            await self._send(post, drawing, shown)
        return 0

    async def _send(self, post: PostRow, drawing: Drawing, shown: str) -> None:
        write, method = self._engine.insist, _method(bool(post.ts))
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
            log.warning("post_failed", post=post.id, address=post.address, method=method, **error.logged)
            if error.retry_after and not isinstance(error, LookUpFailed):
                self._pacer.back_off(method, error.retry_after)
            return await write(partial(_record_failure, post=post, error=error, is_first_try=is_first_try))
        return await write(partial(self._record_delivery, post=post, parts=drawing.parts, landed=landed))

    def _record_delivery(self, scope: Scope, post: PostRow, parts: int, landed: dict[str, Any]) -> None:
        deliveries.delivered(scope, post, parts, **landed)
        if "ts" in landed:
            self._uploads.follow(scope, post)
            _free_place(scope, post)

    async def _update(self, post: PostRow, drawing: Drawing, shown: str) -> dict[str, Any]:
        await self._api.call("chat.update", channel=post.channel, ts=post.ts, **drawing.message)
        return {"shown": shown}

    async def _post(self, post: PostRow, drawing: Drawing, shown: str, tried_at: float) -> dict[str, Any]:
        # The tag must outlast an edit, which moves the card to another request.
        tag = f"{post.id}:{tried_at:.6f}"
        if post.tried_at and (found := await self._lost_posts.find(tag, post.address, drawing.thread_ts, tried_at)):
            return {**found, "shown": None}
        metadata = {"event_type": "sayso_post", "event_payload": {"id": tag}}
        arguments = {"channel": post.address, "thread_ts": drawing.thread_ts, "metadata": metadata, **drawing.message}
        reply = await self._api.call("chat.postMessage", **arguments)
        return {"channel": reply["channel"], "ts": reply["ts"], "shown": shown}


def _method(is_update: bool) -> str:
    return "chat.update" if is_update else "chat.postMessage"


def _order(post: PostRow) -> Order:
    """Among lanes, urgent cases and what has no case go as they came, so that both get through."""
    return (post.reply_by if post.rank == Rank.ORDINARY else 0, post.due_at or 0)


def _free_place(scope: Scope, post: PostRow) -> None:
    if post.kind == PostKind.CARD and post.rank != Rank.NO_CASE:
        scope.tx.signals.add(PLACE_FREE)


def _record_failure(scope: Scope, post: PostRow, error: SlackError, is_first_try: bool) -> None:
    _free_place(scope, post)
    if error.is_passing:
        deliveries.unanswered(scope, post)
        return
    if is_first_try:
        # It certainly did not land, so there is nothing to look for.
        scope.tx.posts.update(post, tried_at=None)
    if not error.retry_after:
        deliveries.refused(scope, post, error.code, error.reasons)
        return
    deliveries.held_up(scope, post, error.code)
    if isinstance(error, LookUpFailed):
        # Back within the minute, to be reported if it still waits.
        deliveries.postponed(scope, post, min(error.retry_after, deliveries.SHOWS_AFTER_SECONDS))
