"""Listeners for a card's buttons and their modals. Slack never resends one, so each is stored before its ack."""

import re
from typing import Any

import structlog
from slack_bolt.async_app import AsyncAck, AsyncApp

from sayso.bot.slack.blocks import context, escape, modal, notice, pages
from sayso.bot.slack.cards.card import DECIDE, READ_FIRST
from sayso.bot.slack.cards.facts import load_facts
from sayso.bot.slack.forms.dialogs import Dialog
from sayso.bot.slack.kinds import VIEWS
from sayso.bot.slack.listeners.replies import Replies
from sayso.storage.audit import Outcome
from sayso.storage.requests import RequestRow
from sayso.workflows.approvals.deciding import AttemptResult
from sayso.workflows.base.errors import UnknownRequest
from sayso.workflows.base.schemas import Problem
from sayso.workflows.engine.engine import Engine

log = structlog.get_logger()

UNKNOWN = "Sayso does not know this request. Its card may come from another installation or database."
# A view holds 250 kB, and a character can take six bytes of that.
PAGE, PAGES_PER_VIEW = 9000, 4
_SUBMIT = {"edit": "Approve", "revise": "Send back", "answer": "Submit"}


class Decisions:
    # Starts each action and callback id. The inbox has its own, by which it knows that a decision was made there.
    prefix = ""

    def __init__(self, engine: Engine, replies: Replies) -> None:
        self._engine, self._approvals, self._replies = engine, engine.approvals, replies

    def register(self, app: AsyncApp) -> None:
        app.action(re.compile(f"^{self.prefix}({DECIDE}|{READ_FIRST}):"))(self.on_click)
        app.view(self.prefix + DECIDE)(self.on_submit)
        app.view(self.prefix + READ_FIRST)(self.on_read)

    async def on_click(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        clicked, by = body["actions"][0], body["user"]["id"]
        way, _, action = clicked["action_id"].removeprefix(self.prefix).partition(":")
        try:
            request = await self._approvals.find(clicked["value"])
        except UnknownRequest:
            self._replies.whisper(body, UNKNOWN)
            await ack()
            return
        result = await self._refuse_if_erased(request, by, action)
        if not result:
            dialog = VIEWS[request.kind].dialog(request, action)
            if way == DECIDE and dialog is None:
                result = await self._decide(request, by, action)
            elif not (result := await self._approvals.refusal_for(request, by, action)):
                form = self._form(request, action, dialog) if dialog and way == DECIDE else None
                self._replies.open(body, form or await self._page(request, action, 0))
        if result:
            self._after_click(body, result)
        await ack()

    async def on_read(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        """The person has read one page, and asks for the next, or for the form that follows the last."""
        request_id, action, page = body["view"]["private_metadata"].split()
        request = await self._approvals.find(request_id)
        if result := await self._approvals.refusal_for(request, body["user"]["id"], action):
            view = notice("Not recorded", explain(result))
        else:
            view = await self._page(request, action, int(page) + 1)
        await ack(response_action="update", view=view)

    async def on_submit(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        request_id, action = body["view"]["private_metadata"].split()
        request = await self._approvals.find(request_id)
        by = body["user"]["id"]
        if not (result := await self._refuse_if_erased(request, by, action)):
            dialog = VIEWS[request.kind].dialog(request, action)
            value, errors = dialog.read(body["view"]["state"]["values"]) if dialog else (None, {})
            result = await self._decide(request, by, action, value, list(errors.values()))
            if result.outcome is Outcome.INVALID and dialog and (errors := errors or dialog.errors(result.problems)):
                await ack(response_action="errors", errors=errors)
                return
        await ack(**self._after_submit(body, result))

    def _after_click(self, body: dict[str, Any], result: AttemptResult) -> None:
        if result.outcome is not Outcome.ACCEPTED:
            self._replies.whisper(body, explain(result))

    def _after_submit(self, body: dict[str, Any], result: AttemptResult) -> dict[str, Any]:
        """What the ack carries."""
        if result.outcome is Outcome.ACCEPTED:
            return {}
        return {"response_action": "update", "view": notice("Not recorded", explain(result))}

    async def _refuse_if_erased(self, request: RequestRow, by: str, action: str) -> AttemptResult | None:
        """An erased request is closed and has no form. What was typed for it must not be stored again."""
        return await self._approvals.refusal_for(request, by, action) if request.erased else None

    async def _decide(
        self, request: RequestRow, by: str, action: str, value: Any = None, unreadable: list[str] | None = None
    ) -> AttemptResult:
        result = await self._approvals.decide(
            request, by, action, value, [Problem((), text) for text in unreadable or ()]
        )
        log.info("decide", request=request.id, actor=by, choice=action, outcome=result.outcome.value)
        return result

    async def _page(self, request: RequestRow, action: str, number: int) -> dict[str, Any]:
        """One page of a request that is too long for its card. Only the last one leads to a decision."""
        # One view further than this is enough to know whether it is the last.
        first = (number + 2) * PAGES_PER_VIEW
        every = await self._engine.read(
            lambda scope: pages(VIEWS[request.kind].content(load_facts(scope, request)).lines, PAGE, first=first)
        )
        views = [every[start : start + PAGES_PER_VIEW] for start in range(0, len(every), PAGES_PER_VIEW)] or [[]]
        dialog = VIEWS[request.kind].dialog(request, action)
        if dialog and number >= len(views):
            return self._form(request, action, dialog)
        blocks = [block for page in views[number] for block in page]
        blocks.append(
            context(f"Page {number + 1}. There is more." if number + 1 < len(views) else "That is all of it.")
        )
        if number + 1 == len(views) and not dialog:
            way, metadata, submit = DECIDE, f"{request.id} {action}", "Approve"
        else:
            way, metadata, submit = READ_FIRST, f"{request.id} {action} {number}", "Next"
        return modal("Read it all", blocks, callback_id=self.prefix + way, metadata=metadata, submit=submit)

    def _form(self, request: RequestRow, action: str, dialog: Dialog) -> dict[str, Any]:
        title = action.capitalize() + (f": case {request.case_number}" if request.case_number else "")
        submit, metadata = _SUBMIT.get(action, action.capitalize()), f"{request.id} {action}"
        return modal(title, dialog.blocks, callback_id=self.prefix + DECIDE, metadata=metadata, submit=submit)


def explain(result: AttemptResult) -> str:
    return escape(result.reason) or f"This was already settled, so nothing changed. {who_decided(result)}"


def who_decided(result: AttemptResult) -> str:
    return VIEWS[result.request.kind].who_decided(result.request)
