"""Listeners for a card's buttons and their modals. Slack never resends one, so each is stored before its ack."""

import re
from dataclasses import replace
from functools import partial
from typing import Any

import structlog
from slack_bolt.async_app import AsyncAck, AsyncApp

from sayso.bot.slack.blocks import Block, context, escape, notice, pages
from sayso.bot.slack.cards import reasons
from sayso.bot.slack.cards.card import DECIDE, READ_FIRST
from sayso.bot.slack.cards.endings import wording_of
from sayso.bot.slack.cards.facts import load_facts
from sayso.bot.slack.cards.modals import PAGE, PAGES_PER_VIEW, Modals, has_errors_on_top, mark_of
from sayso.bot.slack.cards.presence import who_is_editing
from sayso.bot.slack.forms.dialogs import WHOLE, Dialog, typed
from sayso.bot.slack.kinds import VIEWS
from sayso.bot.slack.listeners.late_forms import with_its_inputs, with_what_was_written
from sayso.bot.slack.listeners.presence import Presence
from sayso.bot.slack.listeners.replies import Replies, private
from sayso.storage.audit import Outcome
from sayso.storage.requests import RequestRow, RequestStatus
from sayso.workflows.approvals.deciding import AttemptResult
from sayso.workflows.approvals.reasons import add_reason
from sayso.workflows.approvals.returning import Written
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.credentials import mask
from sayso.workflows.base.errors import UnknownRequest
from sayso.workflows.base.schemas import Problem
from sayso.workflows.base.text import scrub
from sayso.workflows.complaints.endings import ending_of
from sayso.workflows.complaints.masking import mask_card_numbers
from sayso.workflows.engine.engine import Engine
from sayso.workflows.tools.secrets import map_text

log = structlog.get_logger()

UNKNOWN = "Sayso does not know this request. Its card may come from another installation or database."
SETTLED = "This was already settled, so nothing changed."
HELD = (
    ":double_vertical_bar: Sayso is paused, so no mail goes out and no gated tool runs "
    "until an admin types `/sayso resume`."
)


class Decisions:
    # Starts each action and callback id. The inbox has its own, by which it knows that a decision was made there.
    prefix = ""

    def __init__(self, engine: Engine, replies: Replies) -> None:
        self._engine, self._approvals, self._replies = engine, engine.approvals, replies
        self._modals, self._presence = Modals(self.prefix), Presence(engine, replies)

    def register(self, app: AsyncApp) -> None:
        app.action(re.compile(f"^{self.prefix}({DECIDE}|{READ_FIRST}):"))(self.on_click)
        app.view(self.prefix + DECIDE)(self.on_submit)
        app.view(self.prefix + READ_FIRST)(self.on_read)
        app.view_closed(re.compile(f"^{self.prefix}({DECIDE}|{READ_FIRST})$"))(self._presence.on_closed)
        app.action(self.prefix + reasons.REASON)(self.on_add_reason)
        app.view(self.prefix + reasons.REASON)(self.on_reason)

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
            dialog, card = VIEWS[request.kind].dialog(request, action), body.get("container", {}).get("message_ts")
            if way == DECIDE and dialog is None:
                result = await self._decide(request, by, action, card=card)
            elif not (result := await self._approvals.refusal_for(request, by, action, card=card)):
                form = await self._form(request, by, action, dialog) if dialog and way == DECIDE else None
                view = form or await self._page(request, by, action, 0)
                self._replies.open(body, view, if_refused=partial(self._presence.closed, request.id, by))
                self._presence.opened(request.id, by, action)
        if result:
            has_rejected = action == "reject" and result.outcome is Outcome.ACCEPTED
            self._after_click(body, result, [reasons.offer(self.prefix, request)] if has_rejected else [])
        await ack()

    async def on_read(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        """The person has read one page, and asks for the next, or for the form that follows the last."""
        request_id, action, page = body["view"]["private_metadata"].split()
        request, by = await self._approvals.find(request_id), body["user"]["id"]
        if result := await self._approvals.refusal_for(request, by, action):
            view = answer_to(result)
        else:
            view = await self._page(request, by, action, int(page) + 1)
        await ack(response_action="update", view=view)

    async def on_submit(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        request_id, action, *heeded = body["view"]["private_metadata"].split()
        try:
            request, by = await self._approvals.find(request_id), body["user"]["id"]
        except UnknownRequest:
            # It may be from after the backup that was restored.
            await ack(**_update(with_its_inputs(notice("Not recorded", UNKNOWN), body["view"])))
            return
        if result := await self._refuse_if_erased(request, by, action):
            await ack(**await self._after_submit(body, result))
        elif dialog := VIEWS[request.kind].dialog(request, action):
            await ack(**await self._submit(body, request, action, dialog, heeded))
        else:
            await ack(**await self._after_submit(body, await self._decide(request, by, action)))

    async def on_add_reason(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        request = await self._approvals.find(body["actions"][0]["value"])
        form = reasons.reason_form(self.prefix, request, await self._head(request, body["user"]["id"], "reject"))
        # It takes the place of a notice, but not of the next request.
        is_on_a_notice = "view" in body and not body["view"].get("callback_id")
        (self._replies.update if is_on_a_notice else self._replies.open)(body, form)
        await ack()

    async def on_reason(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        reason = _masked(scrub(typed(body["view"]["state"]["values"], reasons.REASON) or ""))
        result = await self._add_reason(body["view"]["private_metadata"], body["user"]["id"], reason)
        if result.outcome is Outcome.INVALID:
            await ack(response_action="errors", errors={reasons.REASON: result.reason})
        elif result.outcome is Outcome.ACCEPTED or result.is_repeat:
            await ack()
        else:
            await ack(**_not_recorded(body, result, [("Reason", reason)]))

    async def _submit(
        self, body: dict[str, Any], request: RequestRow, action: str, dialog: Dialog, heeded: list[str]
    ) -> dict[str, Any]:
        """What the ack of a form carries. Slack keeps what was typed when the same inputs are drawn again."""
        by, values = body["user"]["id"], map_text(body["view"]["state"]["values"], scrub)
        value, errors = dialog.read(values)
        caution = request.status == RequestStatus.PENDING and dialog.caution(value)
        if caution and mark_of(caution) not in heeded:
            return _update(await self._form(request, by, action, dialog, caution=caution))
        written = [(label, _masked(text)) for label, text in dialog.written(values)]
        result = await self._decide(request, by, action, value, list(errors.values()), written=written)
        if result.outcome is Outcome.INVALID and (errors := errors or dialog.errors(result.problems)):
            self._presence.opened(request.id, by, action)
            if WHOLE in errors or has_errors_on_top(body["view"]):
                return _update(await self._form(request, by, action, dialog, errors=errors))
            return {"response_action": "errors", "errors": errors}
        if result.outcome is Outcome.ACCEPTED and (reason := dialog.reason(values, result.request.answer)):
            await self._add_reason(request.id, by, reason)
        if result.is_turned_away and result.request.status == RequestStatus.PENDING:
            self._presence.closed(request.id, by)
        return await self._after_submit(body, result, written)

    def _after_click(self, body: dict[str, Any], result: AttemptResult, offer: list[Block]) -> None:
        if offer and body.get("response_url"):
            told = private(f"{who_decided(result)} You can say why.")
            self._replies.send(body, told | {"blocks": [*told["blocks"], *offer]})
        elif has_news(result):
            self._replies.whisper(body, explain(result))

    async def _after_submit(self, body: dict[str, Any], result: AttemptResult, written: Written = ()) -> dict[str, Any]:
        """What the ack carries."""
        if result.is_turned_away:
            return _not_recorded(body, await self._engine.read(lambda scope: _with_cause(scope, result)), written)
        return _update(answer_to(result)) if has_news(result) else {}

    async def _refuse_if_erased(self, request: RequestRow, by: str, action: str) -> AttemptResult | None:
        """An erased request is closed and has no form. What was typed for it must not be stored again."""
        return await self._approvals.refusal_for(request, by, action) if request.erased else None

    async def _decide(
        self,
        request: RequestRow,
        by: str,
        action: str,
        value: Any = None,
        unreadable: list[str] | None = None,
        *,
        card: str | None = None,
        written: Written = (),
    ) -> AttemptResult:
        result = await self._approvals.decide(
            request, by, action, value, [Problem((), text) for text in unreadable or ()], card=card, written=written
        )
        log.info("decide", request=request.id, actor=by, choice=action, outcome=result.outcome.value)
        return result

    async def _add_reason(self, request_id: str, by: str, reason: str) -> AttemptResult:
        return await self._engine.write(lambda scope: add_reason(scope, request_id, by, _masked(reason)))

    async def _page(self, request: RequestRow, by: str, action: str, number: int) -> dict[str, Any]:
        """One page of a request that is too long for its card or, after the last, its form."""
        # One view further than this is enough to know whether it is the last.
        first = (number + 2) * PAGES_PER_VIEW
        every = await self._engine.read(
            lambda scope: pages(VIEWS[request.kind].content(load_facts(scope, request)).lines, PAGE, first=first)
        )
        dialog = VIEWS[request.kind].dialog(request, action)
        if dialog and number and number * PAGES_PER_VIEW >= len(every):
            return await self._form(request, by, action, dialog)
        return self._modals.page(request, action, every, number, has_form=dialog is not None)

    async def _form(self, request: RequestRow, by: str, action: str, dialog: Dialog, **on_top: Any) -> dict[str, Any]:
        return self._modals.form(request, action, await self._head(request, by, action), dialog, **on_top)

    async def _head(self, request: RequestRow, by: str, action: str) -> list[Block]:
        return await self._engine.read(lambda scope: _head_of(scope, request.id, by, action))


def _masked(text: str) -> str:
    return mask_card_numbers(mask(text))


def _head_of(scope: Scope, request_id: str, by: str, action: str) -> list[Block]:
    # Read again, since it may have been erased meanwhile.
    facts = load_facts(scope, request := scope.tx.requests[request_id])
    # A case that has moved since may no longer be theirs to see.
    if request.case_number and request.status != RequestStatus.PENDING and facts.card is None:
        return []
    return [*VIEWS[request.kind].form_head(facts, action), *map(context, who_is_editing(facts, but=by))]


def _with_cause(scope: Scope, result: AttemptResult) -> AttemptResult:
    """A form covers its card, which would say why the request was cancelled."""
    request = result.request
    run = scope.tx.runs.get(request.run_id) if request.status == RequestStatus.CANCELLED else None
    if result.reason or not (run and (ending := ending_of(scope.tx, run))):
        return result
    return replace(result, reason=f"{SETTLED} {wording_of(ending, plain=True).sentence}")


def _update(view: dict[str, Any]) -> dict[str, Any]:
    return {"response_action": "update", "view": view}


def _not_recorded(body: dict[str, Any], result: AttemptResult, written: Written) -> dict[str, Any]:
    if result.request.erased:
        return _update(with_its_inputs(answer_to(result), body["view"]))
    return _update(with_what_was_written(answer_to(result), written))


def has_news(result: AttemptResult) -> bool:
    """Whether there is more to say than the card will."""
    return result.outcome is not Outcome.ACCEPTED or _waits_for_the_hold(result)


def answer_to(result: AttemptResult) -> dict[str, Any]:
    counted = result.outcome is Outcome.ACCEPTED or result.is_repeat
    return notice("Recorded" if counted else "Not recorded", explain(result))


def explain(result: AttemptResult) -> str:
    is_open = result.request.status == RequestStatus.PENDING
    if result.outcome is Outcome.ACCEPTED:
        words = "Your vote is counted. It now needs someone else's." if is_open else who_decided(result)
        if result.request.status == RequestStatus.APPROVED:
            words = " ".join(filter(None, (words, VIEWS[result.request.kind].what_follows(result.request))))
        return f"{words} {HELD}" if _waits_for_the_hold(result) else words
    if result.is_repeat and not is_open:
        return f"Your decision counted the first time. {who_decided(result)}"
    return escape(result.reason) or f"{SETTLED} {who_decided(result)}"


def who_decided(result: AttemptResult) -> str:
    return VIEWS[result.request.kind].who_decided(result.request)


def _waits_for_the_hold(result: AttemptResult) -> bool:
    """A hold stops no rejection or revision. Whether it stops another program shows only when that comes to use it."""
    request = result.request
    is_a_yes = request.status in (RequestStatus.PENDING, RequestStatus.APPROVED, RequestStatus.ANSWERED)
    return result.is_held and is_a_yes and request.run_id is not None
