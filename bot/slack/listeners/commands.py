"""The listener for /sayso and its subcommands."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from slack_bolt.async_app import AsyncAck, AsyncApp

from sayso.bot.slack.blocks import clip, escape
from sayso.bot.slack.listeners.command_text import QUOTES, as_typed, asks_for_help, first_word, unquoted
from sayso.bot.slack.listeners.complaints import COMPLAINT_USAGE
from sayso.bot.slack.listeners.replies import Replies, private
from sayso.bot.slack.listeners.runs import Runs
from sayso.storage.audit import Outcome
from sayso.storage.errors import StorageError
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.base.text import scrub
from sayso.workflows.complaints.withdrawal import withdraw_case
from sayso.workflows.engine.engine import Engine
from sayso.workflows.engine.holds import set_hold
from sayso.workflows.engine.withdrawal import withdraw
from sayso.workflows.external.cancelling import withdraw_request
from sayso.workflows.graph.workflow import Workflow

# Given who typed it and what follows its name, returns the private reply or a modal. A SaysoError is a reply too.
Handler = Callable[[str, str], Awaitable[dict[str, Any]]]


@dataclass(frozen=True)
class Subcommand:
    # Empty if it takes none, and then it does nothing when it is given some.
    arguments: str
    purpose: str
    handle: Handler


class Commands:
    def __init__(
        self, engine: Engine, runnable: dict[str, Workflow], more: dict[str, Subcommand], replies: Replies
    ) -> None:
        self._engine, self._runnable, self._replies = engine, runnable, replies
        self._runs = Runs(engine, runnable)
        self.subcommands = {"withdraw": Subcommand("CASE|RUN|REQUEST", "takes back what you submitted", self._withdraw)}
        self.subcommands |= more
        self.subcommands["pause"] = Subcommand("", "holds all sending and gated tools (admins)", self._pause)
        self.subcommands["resume"] = Subcommand("", "lets all that is held go on (admins)", self._resume)
        if runnable:
            names = escape(clip(", ".join(runnable), 500))
            self.subcommands["run"] = Subcommand("NAME [INPUT]", f"starts a workflow: {names}", self._runs.run)

    def register(self, app: AsyncApp) -> None:
        app.command("/sayso")(self.on_command)
        self._runs.register(app)

    async def on_command(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        try:
            reply = await self._answer(body["user_id"], scrub(as_typed(body.get("text") or "")))
        except StorageError:
            raise
        except SaysoError as error:
            reply = private(escape(str(error)))
        if reply.get("type") == "modal":
            self._replies.open(body, reply)
            await ack()
        else:
            await ack(reply)

    async def _answer(self, by: str, text: str) -> dict[str, Any]:
        word, rest = first_word(text)
        name = unquoted(word).lower()
        if not name or asks_for_help(name):
            topic = unquoted(rest).lower()
            return private(self._usage(topic) if topic in self.subcommands else self._help())
        if not (subcommand := self.subcommands.get(name)):
            return private(f"There is no `/sayso {escape(clip(name, 40))}` here.\n{self._help()}")
        if asks_for_help(rest) and not (name == "run" and rest in self._runnable):
            return private(self._usage(name))
        if rest and not subcommand.arguments:
            return private(f"Nothing was done, because `{name}` takes no more words. {self._usage(name)}")
        return await subcommand.handle(by, rest)

    def _usage(self, name: str) -> str:
        subcommand = self.subcommands[name]
        return f"`{f'/sayso {name} {subcommand.arguments}'.strip()}` {subcommand.purpose}."

    def _help(self) -> str:
        lines = [*COMPLAINT_USAGE, *map(self._usage, self.subcommands)]
        title = "*Sayso drafts replies to customers, and sends one only when a person has approved it.*"
        return "\n• ".join([title, *lines])

    async def _withdraw(self, by: str, text: str) -> dict[str, Any]:
        if request_id := id_in(text, "req"):
            refusal, caveat = await self._engine.write(partial(withdraw_request, request_id=request_id, by=by))
            return private(refusal or f"{request_id} is withdrawn. {caveat}".strip())
        if run_id := id_in(text, "run"):
            title, rule = run_id, partial(withdraw, run_id=run_id, by=by)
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


def id_in(text: str, prefix: str) -> str | None:
    match = re.fullmatch(rf"({prefix}_[0-9a-f]{{1,64}})\s*\.?", _bare(text))
    return match[1] if match else None


def case_number(text: str, subcommand: str) -> int:
    if match := re.fullmatch(r"(?:case\s*)?#?\s*(\d{1,15})\s*\.?", _bare(text), re.IGNORECASE):
        return int(match[1])
    raise SaysoError(f"Give the case's number, like `/sayso {subcommand} 12`.")


def case_and_words(text: str, subcommand: str) -> tuple[int, str]:
    """A case's number, and whatever follows it."""
    if match := re.match(rf"[{QUOTES}]*(?:case\s*)?#?\s*(\d{{1,15}})[{QUOTES}.:,]*(?:\s+|$)", text, re.IGNORECASE):
        return int(match[1]), text[match.end() :].strip()
    return case_number(text, subcommand), ""


def _bare(text: str) -> str:
    return re.sub(f"[{QUOTES}]", " ", text).strip()
