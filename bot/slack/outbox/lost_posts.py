"""Finding a post whose reply was lost. Slack has no idempotency key, so each post carries a tag."""

import time
from dataclasses import dataclass

import structlog

from sayso.bot.slack.connection.api import SlackApi, SlackError
from sayso.bot.slack.outbox.pacing import Pacer
from sayso.workflows.base.clock import Clock

log = structlog.get_logger()

# Allows for a difference between our clock and Slack's.
LOOK_BACK_SECONDS = 300
# A search that is refused every page for this long is given up.
PATIENCE_SECONDS = 3600


class LookUpFailed(SlackError):
    """Its rate limit is another method's, and holds up only the posts that are being looked for."""


@dataclass
class _Search:
    channel: str
    oldest: str
    cursor: str | None = None
    has_begun_again: bool = False
    limited_since: float | None = None


class LostPosts:
    def __init__(self, api: SlackApi, pacer: Pacer, clock: Clock) -> None:
        self._api, self._pacer, self._clock = api, pacer, clock
        self._interrupted: dict[str, _Search] = {}

    async def find(self, tag: str, address: str, thread_ts: str | None, tried_at: float) -> dict[str, str] | None:
        """Where an earlier attempt landed, if it did. After `LookUpFailed`, the next call goes on from there."""
        # The clock may have been set back since the attempt.
        since = min(tried_at, time.time()) - LOOK_BACK_SECONDS
        search = self._interrupted.pop(tag, None) or _Search(address, f"{since:.6f}")
        method = "conversations.replies" if thread_ts else "conversations.history"
        if wait := self._pacer.wait_for(method):
            self._interrupted[tag] = search
            raise LookUpFailed("ratelimited", wait)
        try:
            return await self._read_on(search, method, tag, thread_ts)
        except SlackError as error:
            if error.retry_after:
                self._pacer.back_off(method, error.retry_after)
            now = self._clock.steady()
            search.limited_since = (search.limited_since or now) if error.retry_after else None
            if error.is_passing or (search.limited_since and now - search.limited_since < PATIENCE_SECONDS):
                self._interrupted[tag] = search
                raise LookUpFailed(error.code, error.retry_after) from None
            # With no way to look, a second copy is the lesser harm: both lead to the same request.
            log.warning("look_up_abandoned", address=address, method=method, **error.logged)
            return None

    async def _read_on(self, search: _Search, method: str, tag: str, thread_ts: str | None) -> dict[str, str] | None:
        if search.channel[0] in "UW":
            search.channel = (await self._api.call("conversations.open", users=search.channel))["channel"]["id"]
        query = {"oldest": search.oldest, "include_all_metadata": True, "limit": 200}
        query |= {"ts": thread_ts} if thread_ts else {}
        while True:
            try:
                page = await self._api.call(method, channel=search.channel, cursor=search.cursor, **query)
            except SlackError as error:
                # A cursor can expire during a long wait.
                if error.code != "invalid_cursor" or search.has_begun_again:
                    raise
                search.cursor, search.has_begun_again = None, True
                continue
            for message in page["messages"]:
                is_ours = message.get("bot_id") == self._api.identity.get("bot_id", message.get("bot_id"))
                if is_ours and (message.get("metadata") or {}).get("event_payload") == {"id": tag}:
                    return {"channel": search.channel, "ts": message["ts"]}
            search.cursor, search.limited_since = page.get("response_metadata", {}).get("next_cursor"), None
            if not search.cursor:
                return None
