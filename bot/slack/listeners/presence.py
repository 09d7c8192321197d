"""Notes who has a form open. It is written beside the ack, since a note that is lost only lapses or never shows."""

from typing import Any

from slack_bolt.async_app import AsyncAck

from sayso.bot.slack.listeners.replies import Replies
from sayso.workflows.approvals.open_forms import ANNOUNCED, form_closed, form_opened
from sayso.workflows.engine.engine import Engine


class Presence:
    def __init__(self, engine: Engine, replies: Replies) -> None:
        self._engine, self._replies = engine, replies

    def opened(self, request_id: str, person: str, action: str) -> None:
        if action in ANNOUNCED:
            self._replies.later(self._engine.write(lambda scope: form_opened(scope, request_id, person, action)))

    def closed(self, request_id: str, person: str) -> None:
        self._replies.later(self._engine.write(lambda scope: form_closed(scope, request_id, person)))

    async def on_closed(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        """For any view whose metadata starts with the request's id."""
        self.closed(body["view"]["private_metadata"].partition(" ")[0], body["user"]["id"])
        await ack()
