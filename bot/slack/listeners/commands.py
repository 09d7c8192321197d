"""The listener for /sayso and its subcommands."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from slack_bolt.async_app import AsyncAck, AsyncApp

from sayso.bot.slack.blocks import clip, escape
from sayso.bot.slack.listeners.command_text import as_typed
from sayso.bot.slack.listeners.replies import private
from sayso.storage.audit import Outcome
from sayso.storage.errors import StorageError
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.complaints.withdrawal import withdraw_case
from sayso.workflows.engine.engine import Engine
from sayso.workflows.engine.holds import set_hold
from sayso.workflows.engine.runs import start_run_for
from sayso.workflows.engine.withdrawal import withdraw
from sayso.workflows.graph.workflow import Workflow

# Given who typed it and what follows its name, returns the private reply. A SaysoError becomes the reply too.
Handler = Callable[[str, str], Awaitable[dict[str, Any]]]


@dataclass(frozen=True)
class Subcommand:
    arguments: str
    purpose: str
    handle: Handler


class Commands:
    def __init__(self, engine: Engine, runnable: dict[str, Workflow], more: dict[str, Subcommand]) -> None:
        self._engine, self._runnable = engine, runnable
        self.subcommands = {"withdraw": Subcommand("CASE|RUN", "takes back what you submitted", self._withdraw)}
        self.subcommands |= more
        self.subcommands["pause"] = Subcommand("", "holds all sending and gated tools (admins)", self._pause)
        self.subcommands["resume"] = Subcommand("", "lets them go on (admins)", self._resume)
        if runnable:
            names = escape(clip(", ".join(runnable), 500))
            self.subcommands["run"] = Subcommand("NAME TEXT", f"starts a workflow: {names}", self._run)

    def register(self, app: AsyncApp) -> None:
        app.command("/sayso")(self.on_command)

    async def on_command(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        name, rest = _first_word(as_typed(body.get("text") or ""))
        if subcommand := self.subcommands.get(name.lower()):
            try:
                await ack(await subcommand.handle(body["user_id"], rest))
            except StorageError:
                raise
            except SaysoError as error:
                await ack(private(escape(str(error))))
        else:
            unknown = "" if name.lower() in ("", "help") else f"There is no `/sayso {escape(clip(name, 40))}` here.\n"
            await ack(private(unknown + self._help()))

    def _help(self) -> str:
        return "\n".join(
            [
                "*Sayso drafts replies to customers, and sends one only when a person has approved it.*",
                "• `/complaint dana@example.com The parcel is late` opens a case. The address comes first.",
                "• `/complaint` alone opens a form.",
                *(f"• `{f'/sayso {name} {c.arguments}'.strip()}` {c.purpose}." for name, c in self.subcommands.items()),
            ]
        )

    async def _withdraw(self, by: str, text: str) -> dict[str, Any]:
        # An id that is copied from a message may bring its backticks.
        if run_id := re.fullmatch(r"`?(run_[0-9a-f]{1,64})`?\.?", text.strip()):
            title, rule = run_id[1], partial(withdraw, run_id=run_id[1], by=by)
        else:
            number = case_number(text, "withdraw")
            title, rule = f"Case {number}", partial(withdraw_case, number=number, by=by)
        refusal, done = await self._engine.write(rule)
        withdrawn = f"{title} is withdrawn. Nothing more will be sent for it."
        return private(refusal or f"{withdrawn} {escape(clip(done, 550))}".strip())

    async def _pause(self, by: str, _: str) -> dict[str, Any]:
        done = "Paused. No mail goes out and no gated tool runs until `/sayso resume`. Decisions are still recorded."
        return await self._hold(by, True, done, "It is paused already.")

    async def _resume(self, by: str, _: str) -> dict[str, Any]:
        return await self._hold(by, False, "Resumed. What was approved meanwhile goes ahead now.", "It is not paused.")

    async def _hold(self, by: str, on: bool, done: str, already: str) -> dict[str, Any]:
        outcome = await self._engine.write(lambda scope: set_hold(scope, by, on=on))
        replies = {Outcome.ACCEPTED: done, Outcome.ALREADY_DECIDED: already}
        return private(replies.get(outcome, "Only an admin may pause or resume."))

    async def _run(self, by: str, text: str) -> dict[str, Any]:
        name, input = _first_word(text)
        if not (workflow := self._runnable.get(name)):
            raise SaysoError(f"Name the workflow after `run`. Choose from: {', '.join(self._runnable)}.")
        run = await self._engine.write(lambda scope: start_run_for(scope, workflow, input, by))
        return private(f"Started *{escape(name)}* as `{run.id}`. You will hear how it ends.")


def case_number(text: str, subcommand: str) -> int:
    if match := re.fullmatch(r"(?:case\s*)?#?(\d{1,15})\.?", text.strip(), re.IGNORECASE):
        return int(match[1])
    raise SaysoError(f"Give the case's number, like `/sayso {subcommand} 12`.")


def _first_word(text: str) -> tuple[str, str]:
    first, *rest = text.strip().split(maxsplit=1) or [""]
    return first, "".join(rest)
