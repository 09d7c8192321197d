"""/sayso find."""

from typing import Any

from slack_bolt.async_app import AsyncAck, AsyncApp

from sayso.bot.slack.blocks import escape
from sayso.bot.slack.inbox.found import FIND_OLDER, draw_found
from sayso.bot.slack.listeners.commands import Subcommand
from sayso.bot.slack.listeners.replies import Replies
from sayso.workflows.base.errors import NotAllowed
from sayso.workflows.complaints.desk.search import catch_up, is_behind
from sayso.workflows.complaints.queues import Queues
from sayso.workflows.engine.engine import Engine


class Finding:
    def __init__(self, engine: Engine, replies: Replies, queues: Queues) -> None:
        self._engine, self._replies, self._queues = engine, replies, queues
        self.subcommands = {"find": Subcommand("TEXT", "searches names, addresses, subjects and texts", self._find)}

    def register(self, app: AsyncApp) -> None:
        app.action(FIND_OLDER)(self.on_older)

    async def on_older(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        by, (below, _, text) = body["user"]["id"], body["actions"][0]["value"].partition(" ")
        try:
            found = await self._engine.read(lambda scope: draw_found(scope, self._queues, by, text, int(below)))
        except NotAllowed as error:
            self._replies.whisper(body, escape(str(error)))
        else:
            self._replies.send(body, found)
        await ack()

    async def _find(self, by: str, text: str) -> dict[str, Any]:
        if await self._engine.read(is_behind):
            await self._engine.write(catch_up)
        return await self._engine.read(lambda scope: draw_found(scope, self._queues, by, text))
