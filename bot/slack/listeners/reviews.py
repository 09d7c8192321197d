"""Deciding from the inbox. An entry shows only a start, so Review opens the request's own card in a modal."""

from typing import Any

from slack_bolt.async_app import AsyncAck, AsyncApp

from sayso.bot.slack.blocks import Block, actions, button, context, divider, modal, notice
from sayso.bot.slack.cards.card import DECIDE, READ_FIRST, REVIEW, draw_card
from sayso.bot.slack.cards.facts import load_facts
from sayso.bot.slack.connection.api import SlackApi
from sayso.bot.slack.inbox.home import Homes
from sayso.bot.slack.kinds import VIEWS
from sayso.bot.slack.listeners.decisions import UNKNOWN, Decisions, answer_to, explain
from sayso.bot.slack.listeners.replies import Replies
from sayso.storage.posts import PostKind, PostRow
from sayso.storage.requests import RequestRow
from sayso.workflows.approvals.deciding import AttemptResult
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.errors import UnknownRequest
from sayso.workflows.engine.engine import Engine

READ_ON = "inbox_read_on"
# With the card, this many of its thread's messages stay within a view's 250 kB.
PARTS_PER_VIEW = 3


class Reviews(Decisions):
    prefix = "inbox_"

    def __init__(self, engine: Engine, replies: Replies, api: SlackApi, homes: Homes) -> None:
        super().__init__(engine, replies)
        self._api, self._homes = api, homes

    def register(self, app: AsyncApp) -> None:
        super().register(app)
        app.action(REVIEW)(self.on_review)
        app.action(READ_ON)(self.on_review)

    async def on_review(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        request_id, _, page = body["actions"][0]["value"].partition(" ")
        try:
            request = await self._approvals.find(request_id)
        except UnknownRequest:
            view = notice("Review", UNKNOWN)
        else:
            # The list may be old, so the person's right is checked again before they see the whole text.
            if result := await self._approvals.refusal_for(request, body["user"]["id"], "review"):
                self._homes.show(body["user"]["id"])
                view = notice("Review", explain(result))
            else:
                view = await self._engine.read(lambda scope: self._review(scope, request, int(page or 0)))
        (self._replies.update if page else self._replies.open)(body, view)
        await ack()

    def _after_click(self, body: dict[str, Any], result: AttemptResult, offer: list[Block]) -> None:
        self._homes.show(body["user"]["id"])
        view = answer_to(result)
        self._replies.update(body, view | {"blocks": [*view["blocks"], *offer]})

    def _after_submit(self, body: dict[str, Any], result: AttemptResult) -> dict[str, Any]:
        self._homes.show(body["user"]["id"])
        # The form lies on top of the card, which closes with it.
        return super()._after_submit(body, result) or {"response_action": "clear"}

    def _review(self, scope: Scope, request: RequestRow, page: int) -> dict[str, Any]:
        facts = load_facts(scope, request, self._api.link)
        card, *thread = draw_card(VIEWS[request.kind], facts, PostRow(kind=PostKind.CARD, address=""))
        blocks = [self._with_our_ids(block) for block in card["blocks"]]
        if thread:
            last = (len(thread) - 1) // PARTS_PER_VIEW
            blocks += [divider(), context("*The thread*" + (f", page {page + 1} of {last + 1}" if last else ""))]
            blocks += [block for part in thread[page * PARTS_PER_VIEW :][:PARTS_PER_VIEW] for block in part["blocks"]]
            if last:
                label, to = ("Read on", page + 1) if page < last else ("Back to the start", 0)
                blocks.append(actions(button(label, READ_ON, f"{request.id} {to}")))
        return modal("Review", blocks, close="Close")

    def _with_our_ids(self, block: Block) -> Block:
        if block["type"] == "actions":
            for element in block["elements"]:
                if element["action_id"].partition(":")[0] in (DECIDE, READ_FIRST):
                    element["action_id"] = self.prefix + element["action_id"]
        return block
