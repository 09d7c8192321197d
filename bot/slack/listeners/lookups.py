"""The subcommands for a lead who has no shell: show, reopen and report."""

import re
from typing import Any

from slack_bolt.async_app import AsyncAck, AsyncApp

from sayso.bot.slack.blocks import escape
from sayso.bot.slack.inbox.history import OLDER, WHOLE, draw_history, draw_whole_reply
from sayso.bot.slack.inbox.report import draw_report
from sayso.bot.slack.inbox.requests import draw_request
from sayso.bot.slack.listeners.command_text import QUOTES
from sayso.bot.slack.listeners.commands import Subcommand, case_number, id_in
from sayso.bot.slack.listeners.replies import Replies, private
from sayso.storage.requests import RequestRow
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.errors import NotAllowed, SaysoError
from sayso.workflows.complaints.intake.intake import Intake
from sayso.workflows.complaints.rights import may_see, queues_of
from sayso.workflows.engine.engine import Engine

_AROUND_AN_ADDRESS = re.compile(r"[\s<>()\",;:]+")


class Lookups:
    def __init__(self, engine: Engine, replies: Replies, intake: Intake) -> None:
        self._engine, self._replies, self._intake = engine, replies, intake
        self.subcommands = {
            "show": Subcommand(
                "CASE|EMAIL|REQUEST", "tells approvers what a customer was told, or how a request stands", self._show
            ),
            "reopen": Subcommand("CASE", "lets approvers start a case again if it got no reply", self._reopen),
            "report": Subcommand(
                "[PERIOD]", "gives approvers the headline figures, such as for `last month`", self._report
            ),
        }

    def register(self, app: AsyncApp) -> None:
        app.action(OLDER)(self.on_older)
        app.action(WHOLE)(self.on_whole)

    async def on_older(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        which, skip = body["actions"][0]["value"].split()
        try:
            self._replies.send(body, await self._show(body["user"]["id"], which, int(skip)))
        except SaysoError as error:
            self._replies.whisper(body, escape(str(error)))
        await ack()

    async def on_whole(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        request, by = await self._engine.approvals.find(body["actions"][0]["value"]), body["user"]["id"]
        if await self._engine.read(lambda scope: self._may_read(scope, request, by)):
            self._replies.open(body, draw_whole_reply(request))
        else:
            self._replies.whisper(body, "Only approvers of its queue, and admins, may look a case up.")
        await ack()

    def _may_read(self, scope: Scope, request: RequestRow, by: str) -> bool:
        queues, case = self._intake.queues, scope.tx.cases[request.case_number]
        return bool(queues_of(scope, queues, by)) and may_see(scope, queues, case, by)

    async def _show(self, by: str, text: str, skip: int = 0) -> dict[str, Any]:
        if request_id := id_in(text, "req"):
            return await self._engine.read(lambda scope: draw_request(scope, by, request_id))
        queues = self._intake.queues
        if not await self._engine.read(lambda scope: queues_of(scope, queues, by)):
            raise NotAllowed("Only approvers of complaints, and admins, may look a case up.")
        which = _case_or_address(text)
        return await self._engine.read(lambda scope: draw_history(scope, queues, by, which, skip))

    async def _reopen(self, by: str, text: str) -> dict[str, Any]:
        number = case_number(text, "reopen")
        refusal = await self._engine.write(lambda scope: self._intake.reopen(scope, number, by))
        return private(refusal or f"Case {number} is open again. A new draft will come up for review.")

    async def _report(self, by: str, text: str) -> dict[str, Any]:
        return await self._engine.read(lambda scope: draw_report(scope, self._intake.queues, by, text))


def _case_or_address(text: str) -> int | str:
    """An address may come with a name, in brackets or quotes, or at the end of a sentence, but not with a case."""
    words = [word.lstrip(QUOTES).rstrip(f".?!{QUOTES}").lower() for word in _AROUND_AN_ADDRESS.split(text)]
    addresses, has_number = {word for word in words if "@" in word[1:]}, any(w.lstrip("#").isdecimal() for w in words)
    if len(addresses) == 1 and len(address := addresses.pop()) <= 254 and not has_number:
        return address
    try:
        return case_number(text, "show")
    except SaysoError:
        raise SaysoError(
            "Give a case's number or one customer's address, like `/sayso show 12` or `/sayso show dana@example.com`."
        ) from None
