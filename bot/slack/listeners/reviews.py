"""Deciding from the inbox. An entry shows only a start, so Review opens the request's own card in a modal.

After each decision, the modal shows the next request that waits on the person. It comes after a short pause, so that
both halves of a double click land on the old request, and every click on the new one can count.
"""

import asyncio
from functools import partial
from typing import Any

from slack_bolt.async_app import AsyncAck, AsyncApp

from sayso.bot.slack.blocks import Block, actions, button, clip, context, divider, escape, modal, notice, section
from sayso.bot.slack.cards.card import DECIDE, READ_FIRST, REVIEW, draw_card
from sayso.bot.slack.cards.facts import load_facts
from sayso.bot.slack.connection.api import SlackApi
from sayso.bot.slack.inbox.home import Homes
from sayso.bot.slack.inbox.lists import next_for
from sayso.bot.slack.kinds import VIEWS
from sayso.bot.slack.listeners.decisions import UNKNOWN, Decisions, answer_to, explain
from sayso.bot.slack.listeners.replies import Draw, Replies
from sayso.storage.posts import PostKind, PostRow
from sayso.storage.requests import RequestRow, RequestStatus
from sayso.workflows.approvals.deciding import AttemptResult
from sayso.workflows.approvals.returning import Written
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.snoozes import open_requests
from sayso.workflows.base.errors import UnknownRequest
from sayso.workflows.engine.engine import Engine

READ_ON = "inbox_read_on"
# With the card, this many of its thread's messages stay within a view's 250 kB.
PARTS_PER_VIEW = 3
# The longest double click that Windows and macOS allow by default.
PAUSE_SECONDS = 0.5
# Whoever clicks again after this long is impatient, and might hit the next request just as it appears.
SLOW_SECONDS = 2
SLOW = "Slack is slow to show the next request. Close this in a moment to see it."


class Reviews(Decisions):
    prefix = "inbox_"

    def __init__(self, engine: Engine, replies: Replies, api: SlackApi, homes: Homes) -> None:
        super().__init__(engine, replies)
        self._api, self._homes = api, homes
        # By modal and the request that it still shows, since when the next has been on its way.
        self._turning: dict[tuple[str, str], float] = {}

    def register(self, app: AsyncApp) -> None:
        super().register(app)
        app.action(REVIEW)(self.on_review)
        app.action(READ_ON)(self.on_review)
        app.view_closed(REVIEW)(self._presence.on_closed)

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
                blocks = await self._engine.read(lambda scope: self._review(scope, request, int(page or 0)))
                view = _modal(blocks, request.id)
        (self._replies.update if page else self._replies.open)(body, view)
        await ack()

    def _after_click(self, body: dict[str, Any], result: AttemptResult, offer: list[Block]) -> None:
        person, view = body["user"]["id"], body["view"]
        self._homes.show(person)
        since = self._turning.get((view["id"], _request_in(view)))
        if since is not None and self._engine.clock.steady() - since > SLOW_SECONDS:
            self._replies.open(body, notice("Review", f"{explain(result)} {SLOW}"))
        # With the hash, a late click on the old view cannot replace what the first one brought.
        self._turn(view["id"], _request_in(view), partial(self._next, person, result, offer), view.get("hash"))

    async def _after_submit(self, body: dict[str, Any], result: AttemptResult, written: Written = ()) -> dict[str, Any]:
        """The form lies on top of the card that it decides."""
        person, form = body["user"]["id"], body["view"]
        self._homes.show(person)
        answer = await super()._after_submit(body, result, written)
        if not answer and not await self._engine.read(lambda scope: _next_request(scope, person, result)):
            return {"response_action": "clear"}
        if (below := form.get("root_view_id") or form["id"]) == form["id"]:
            return answer or {"response_action": "update", "view": await self._next(person, result, [])}
        self._turn(below, _request_in(form), partial(self._next, person, result, []))
        # All else that there is to say stands above the next request.
        return answer if result.is_turned_away else {}

    def after_more(self, body: dict[str, Any], number: int) -> None:
        """More may lie on top of the case's card. That is drawn again, or gives way to the next if it is dealt with."""
        person, menu = body["user"]["id"], body["view"]

        def draw(scope: Scope) -> dict[str, Any]:
            case, waiting = scope.tx.cases[number], []
            if case.snoozed_until is None and case.owner in (None, person):
                waiting = [r for r in open_requests(scope, case) if not scope.roster.refusal(r, person, scope.now)]
            request = waiting[0] if waiting else scope.tx.requests.get(next_for(scope, person, without=""))
            if not request:
                return notice("Review", "Nothing more is waiting on you.")
            return _modal(self._review(scope, request, 0), request.id)

        if (below := menu.get("root_view_id") or menu["id"]) != menu["id"]:
            self._replies.later(self._replies.redraw(below, partial(self._engine.read, draw)))

    def _turn(self, view_id: str, shown: str, draw: Draw, hash: str | None = None) -> None:
        """Go on from the request that the modal shows, once, however often it is clicked meanwhile."""

        async def turn() -> None:
            try:
                await asyncio.sleep(PAUSE_SECONDS)
                await self._replies.redraw(view_id, draw, hash)
            finally:
                del self._turning[view_id, shown]

        if (view_id, shown) not in self._turning:
            self._turning[view_id, shown] = self._engine.clock.steady()
            self._replies.later(turn())

    async def _next(self, person: str, result: AttemptResult, offer: list[Block]) -> dict[str, Any]:
        """What came of the last request, and under it the one that now heads the person's list."""

        def draw(scope: Scope) -> dict[str, Any]:
            if not (request := _next_request(scope, person, result)):
                view = answer_to(result)
                return view | {"blocks": [*view["blocks"], *offer]}
            source = escape(clip(load_facts(scope, result.request).source, 80))
            blocks = [section(f"*{source}*  {explain(result)}"), *offer, divider(), *self._review(scope, request, 0)]
            return _modal(blocks, request.id)

        return await self._engine.read(draw)

    def _review(self, scope: Scope, request: RequestRow, page: int) -> list[Block]:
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
        return blocks

    def _with_our_ids(self, block: Block) -> Block:
        if block["type"] == "actions":
            for element in block["elements"]:
                if element["action_id"].partition(":")[0] in (DECIDE, READ_FIRST):
                    element["action_id"] = self.prefix + element["action_id"]
        return block


def _next_request(scope: Scope, person: str, result: AttemptResult) -> RequestRow | None:
    """None after a refusal of a request that still waits, since the next would meet the same."""
    if result.is_turned_away and result.request.status == RequestStatus.PENDING:
        return None
    return scope.tx.requests.get(next_for(scope, person, without=result.request.id))


def _request_in(view: dict[str, Any]) -> str:
    return str(view.get("private_metadata", "")).partition(" ")[0]


def _modal(blocks: list[Block], request_id: str) -> dict[str, Any]:
    # Of a stack that is closed at once, Slack reports only this view, and not the form above it.
    return modal("Review", blocks, callback_id=REVIEW, metadata=request_id, close="Close", notify_on_close=True)
