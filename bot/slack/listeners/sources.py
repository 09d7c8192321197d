"""The button that opens a draft's sources."""

from typing import Any

from slack_bolt.async_app import AsyncAck, AsyncApp

from sayso.bot.slack.blocks import notice
from sayso.bot.slack.cards.words import ERASED
from sayso.bot.slack.complaints.sources import SHOW_SOURCES, draw_sources
from sayso.bot.slack.listeners.decisions import UNKNOWN
from sayso.bot.slack.listeners.replies import Replies
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.queues import Queues
from sayso.workflows.complaints.rights import may_see, queues_of
from sayso.workflows.complaints.sources.shelves import shelf_of_queue
from sayso.workflows.engine.engine import Engine


class Sources:
    def __init__(self, engine: Engine, replies: Replies, queues: Queues) -> None:
        self._engine, self._replies, self._queues = engine, replies, queues

    def register(self, app: AsyncApp) -> None:
        app.action(SHOW_SOURCES)(self.on_show)

    async def on_show(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        request_id, by = body["actions"][0]["value"], body["user"]["id"]
        self._replies.open(body, await self._engine.read(lambda scope: self._draw(scope, request_id, by)))
        await ack()

    def _draw(self, scope: Scope, request_id: str, by: str) -> dict[str, Any]:
        tx, queues = scope.tx, self._queues
        if not (request := tx.requests.get(request_id)) or request.erased:
            return notice("Sources", ERASED if request else UNKNOWN)
        if request.case_number:
            is_allowed = may_see(scope, queues, tx.cases[request.case_number], by)
        else:
            is_allowed = scope.roster.oversees(request.policy, by, scope.now)
        if not is_allowed:
            return notice("Sources", "Only approvers of this case, and admins, may open its sources.")
        return draw_sources(tx, request, [shelf_of_queue(name) for name in queues_of(scope, queues, by)])
