"""Slack calls that answer one person at once. They run beside the ack, which never waits for them."""

import asyncio
import html
import re
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

import structlog

from sayso.bot.slack.blocks import message, notice, section
from sayso.bot.slack.connection.api import SlackApi, SlackError
from sayso.storage.tasks import end_tasks

log = structlog.get_logger()

# How long an update of a modal waits out Slack's rate limit, which counts by the minute.
PATIENCE_SECONDS = 60
_TOKEN = re.compile(r"<([^<>]*)>")
Draw = Callable[[], Awaitable[dict[str, Any]]]


def private(text: str) -> dict[str, Any]:
    """A message for one person. `text` is mrkdwn."""
    return message(html.unescape(_TOKEN.sub(_as_plain, text)), [section(text)])


def _as_plain(token: re.Match[str]) -> str:
    return token[1].rpartition("|")[2].lstrip("!")


class Replies:
    def __init__(self, api: SlackApi) -> None:
        self._api = api
        self._tasks: set[asyncio.Task[None]] = set()

    def whisper(self, body: dict[str, Any], text: str) -> None:
        """Tell whoever sent this payload something, in private."""
        if body.get("response_url"):
            self.send(body, private(text))
        else:
            # A click in Home or in a modal has no response URL.
            self.later(self._open(body, notice("Sayso", text)))

    def open(self, body: dict[str, Any], view: dict[str, Any], if_refused: Callable[[], None] | None = None) -> None:
        self.later(self._open(body, view, if_refused))

    def update(self, body: dict[str, Any], view: dict[str, Any]) -> None:
        """Replace the modal in which this click was made."""

        async def drawn() -> dict[str, Any]:
            return view

        self.later(self.redraw(body["view"]["id"], drawn))

    async def redraw(self, view_id: str, draw: Draw, hash: str | None = None) -> None:
        """Replace a modal with what is true when Slack takes it. With its `hash`, only if it has not changed since."""
        patience: float = PATIENCE_SECONDS
        while True:
            try:
                await self._api.call("views.update", view_id=view_id, view=await draw(), hash=hash)
                return
            except SlackError as error:
                # It was closed, or another click has replaced it.
                if error.code in ("not_found", "hash_conflict"):
                    return
                if not error.retry_after or (patience := patience - error.retry_after) < 0:
                    raise
                await asyncio.sleep(error.retry_after)

    def send(self, body: dict[str, Any], message: dict[str, Any]) -> None:
        """Answer a click in a message with another, in private."""
        self.later(self._api.respond(body["response_url"], message))

    def later(self, work: Coroutine[Any, Any, Any]) -> None:
        task = asyncio.create_task(self._try(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def finish(self) -> None:
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=2)
        await end_tasks(*self._tasks)

    async def _open(
        self, body: dict[str, Any], view: dict[str, Any], if_refused: Callable[[], None] | None = None
    ) -> None:
        method = "views.push" if body.get("view", {}).get("type") == "modal" else "views.open"
        try:
            await self._api.call(method, trigger_id=body["trigger_id"], view=view)
        except SlackError:
            if if_refused:
                if_refused()
            if url := body.get("response_url"):
                await self._api.respond(url, private("Slack did not open the form. Please try again."))
            raise

    async def _try(self, work: Coroutine[Any, Any, Any]) -> None:
        try:
            await work
        except SlackError as error:
            log.warning("reply_failed", **error.logged)
        except Exception:
            log.exception("reply_failed")
