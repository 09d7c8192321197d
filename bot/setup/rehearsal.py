"""Draws every card and modal, by working through the samples with the real outbox and listeners.

The database is thrown away, and Slack is not called.
"""

import asyncio
import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from tempfile import TemporaryDirectory
from typing import Any

import structlog
from slack_bolt.async_app import AsyncApp, AsyncBoltRequest
from slack_bolt.authorization import AuthorizeResult

from sayso.bot.setup.recorder import Recorder, Screen
from sayso.bot.setup.samples import INTAKE, SAMPLES, TYPED, WORKFLOWS, Sample, complaint
from sayso.bot.slack.blocks import Block, actions, button
from sayso.bot.slack.cards.more import MORE
from sayso.bot.slack.inbox.history import WHOLE
from sayso.bot.slack.kinds import VIEWS
from sayso.bot.slack.listeners.cases import ACTIONS
from sayso.bot.slack.listeners.cases.closing_many import ClosingMany
from sayso.bot.slack.listeners.cases.menu import Menu
from sayso.bot.slack.listeners.commands import Commands
from sayso.bot.slack.listeners.complaints import Complaints
from sayso.bot.slack.listeners.decisions import Decisions
from sayso.bot.slack.listeners.finding import Finding
from sayso.bot.slack.listeners.inbox import Inbox
from sayso.bot.slack.listeners.replies import Replies
from sayso.bot.slack.outbox.outbox import Outbox
from sayso.storage.posts import POSTS_DUE
from sayso.storage.tasks import end_tasks
from sayso.workflows.agents.models import Models
from sayso.workflows.approvals.policies import Policy
from sayso.workflows.approvals.roster import DEFAULT, Roster
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.complaints.intake.complaint import Complaint
from sayso.workflows.complaints.intake.incoming import CustomerMail
from sayso.workflows.complaints.intake.skipped import skip
from sayso.workflows.engine.engine import Engine
from sayso.workflows.wiring import build_engine

ADMIN, SECOND = "U0ADMIN", "U0SECOND"
# Two votes, so that a card is also drawn between them, and after an edit.
POLICY = Policy(approvers=[ADMIN, SECOND], quorum=2, max_reminders=1)
_SUBCOMMANDS = ("help", "inbox", "show 1", "find parcel", "report", "close 1-99", "run typed", "pause")
COMMANDS = ("/complaint", *(f"/sayso {text}" for text in _SUBCOMMANDS))
MOST_PAGES = 3


async def rehearse() -> list[Screen]:
    """Each screen that differs from those before it by more than its words."""
    roster = Roster({DEFAULT: POLICY}, [ADMIN], "C0REVIEW")
    with TemporaryDirectory(prefix="sayso-doctor-") as folder, _without_logs():
        async with build_engine(WORKFLOWS, database=f"sqlite:///{folder}/db", roster=roster, models=Models()) as engine:
            return await _Rehearsal(engine).run()


class _Rehearsal:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._slack = engine, Recorder()
        self._replies = replies = Replies(self._slack)
        self._inbox = Inbox(engine, self._slack, replies, INTAKE)
        self._app = AsyncApp(signing_secret="unused", process_before_response=True, authorize=_authorize)
        menu = Menu(engine, replies, INTAKE.queues, (action(INTAKE) for action in ACTIONS), self._inbox.after_more)
        many = ClosingMany(engine, replies, menu.subcommands["close"])
        finding = Finding(engine, replies, INTAKE.queues)
        more = self._inbox.subcommands | finding.subcommands | many.subcommands
        commands = Commands(engine, {TYPED.name: TYPED}, more, replies)
        complaints = Complaints(engine, replies, INTAKE)
        for listeners in (Decisions(engine, replies), complaints, self._inbox, finding, menu, many, commands):
            listeners.register(self._app)

    async def run(self) -> list[Screen]:
        outbox = Outbox(self._engine, self._slack, VIEWS, pace=False)
        tasks = [asyncio.create_task(part.run()) for part in (outbox, self._inbox)]
        try:
            await self._leave_waiting(1)
            for samples in SAMPLES.values():
                for name, sample in samples.items():
                    await self._try_each_button(name, sample)
            await self._try_all_behind_more()
            await self._leave_waiting(6)
            await self._engine.write(_skip_some_mail)
            await self._look_around()
        finally:
            await end_tasks(*tasks)
        return self._slack.screens

    async def _try_each_button(self, name: str, sample: Sample) -> None:
        card = await self._post(name, sample)
        for number in range(len(_buttons(card))):
            card = await self._post(name, sample) if number else card
            self._slack.whisper = {}
            await self._press(ADMIN, _buttons(card)[number], name)
            for offered in _buttons(self._slack.whisper):
                await self._press(ADMIN, offered, name)
            # The second vote, and then whatever a settled card offers.
            for person in (SECOND, ADMIN):
                for first in _buttons(card)[:1]:
                    await self._press(person, first, name)

    async def _try_all_behind_more(self) -> None:
        """Each action changes what the menu offers, and some give the case a new card."""
        *_, more = _buttons(await self._post("a draft", complaint))
        tried, before = set(), len(self._slack.messages)
        while menu := await self._press(ADMIN, more, "a draft"):
            if not (left := [each for each in _buttons(menu) if each["action_id"] not in tried]):
                break
            tried.add(left[0]["action_id"])
            await self._press(ADMIN, left[0], "a case", view=menu | {"id": "V0"})
            newer = (each for message in self._slack.messages[before:] for each in _buttons(message))
            more = next((each for each in newer if each["action_id"] == MORE), more)

    async def _leave_waiting(self, count: int) -> None:
        """One request is escalated in a card of its own, and many in a digest."""
        for _ in range(count):
            await self._post("a draft", complaint)
        self._slack.occasion = "for requests that nobody answers"
        for _ in range(POLICY.max_reminders + 1):
            self._engine.clock.skip(POLICY.remind_every.total_seconds())
            await self._engine.sweep()
            await self._finish()

    async def _look_around(self) -> None:
        self._slack.occasion = "when it is opened"
        await self._send(ADMIN, type="event_callback", event={"type": "app_home_opened", "tab": "home", "user": ADMIN})
        places = {"Home": await self._slack.home}
        for typed in COMMANDS:
            self._slack.occasion = f"after {typed}"
            command, _, text = typed.partition(" ")
            places[typed] = await self._send(ADMIN, command=command, text=text)
            await self._submit(ADMIN)
        # Only a long reply has this button.
        [approve, *_] = _buttons(await self._post("a draft", complaint))
        places["a case"] = {"blocks": [actions(button("Read the whole reply", WHOLE, approve["value"]))]}
        for name, place in places.items():
            for one in {each["action_id"]: each for each in _buttons(place)}.values():
                await self._press(ADMIN, one, name)

    async def _post(self, name: str, sample: Sample) -> dict[str, Any]:
        """The sample's card, which is kept up to date."""
        self._slack.occasion, before = f"for {name}", len(self._slack.messages)
        await self._engine.write(sample)
        await self._finish()
        for message in self._slack.messages[before:]:
            if _buttons(message):
                return message
        raise SaysoError(f"No card could be drawn for {name}.")

    async def _press(self, person: str, pressed: Block, name: str, **where: Any) -> dict[str, Any] | None:
        """And submit the modals that follow. Returns the first."""
        self._slack.occasion, self._slack.modal = f"after {pressed['text']['text']} on {name}", None
        await self._send(person, type="block_actions", actions=[pressed], response_url="recorded", **where)
        opened = self._slack.modal
        await self._submit(person)
        return opened

    async def _submit(self, person: str) -> None:
        for _ in range(MOST_PAGES):
            modal, self._slack.modal = self._slack.modal, None
            if modal and "submit" in modal:
                await self._send(person, type="view_submission", view={**modal, "id": "V0", "state": _filled(modal)})

    async def _send(self, person: str, **payload: Any) -> dict[str, Any]:
        """Do something as this person, and return what the ack shows."""
        body = {"user": {"id": person}, "user_id": person, "trigger_id": "recorded", **payload}
        response = await self._app.async_dispatch(AsyncBoltRequest(body=body, mode="socket_mode"))
        if response.status != 200:
            raise SaysoError(f"Nothing could be drawn {self._slack.occasion}.")
        ack = json.loads(response.body or "{}")
        self._slack.show(shown := ack.get("view", ack))
        await self._finish()
        return dict(shown)

    async def _finish(self) -> None:
        await self._replies.finish()
        self._engine.store.signal(POSTS_DUE)
        while await self._engine.read(lambda scope: scope.tx.steps.due(inf) or scope.tx.posts.lanes(inf)):
            await asyncio.sleep(0.002)


def _skip_some_mail(scope: Scope) -> None:
    """Home then leads to the list."""
    mail = CustomerMail(
        digest="", complaint=Complaint("Away", "a@example.com"), original="", message_id=None, ancestors=()
    )
    for reason in ("list mail", "a bounce"):
        skip(scope, mail, reason, uid=None, keeps_attachments=False)


async def _authorize() -> AuthorizeResult:
    return AuthorizeResult(enterprise_id=None, team_id=None)


def _buttons(screen: dict[str, Any]) -> list[Block]:
    parts = (
        each for block in screen.get("blocks", ()) for each in (*block.get("elements", ()), block.get("accessory"))
    )
    return [part for part in parts if part and part["type"] == "button" and "url" not in part]


def _filled(modal: dict[str, Any]) -> dict[str, Any]:
    """A few more words in each text, and the first of any choices."""
    values = {}
    for block in modal["blocks"]:
        if element := block.get("element"):
            text = element.get("initial_value", "")
            if element.get("multiline") or not (text or block.get("optional")):
                text = f"{text} Thank you.".strip()
            state = {"type": element["type"], "value": text, "selected_option": element.get("options", [None])[0]}
            state |= {"selected_user": SECOND, "selected_users": [SECOND]}
            values[block["block_id"]] = {element["action_id"]: state}
    return {"values": values}


@contextmanager
def _without_logs() -> Iterator[None]:
    """Some samples fail on purpose, which must not look like the installation's fault."""
    config, level = structlog.get_config(), logging.root.manager.disable
    structlog.configure(
        processors=[], logger_factory=structlog.ReturnLoggerFactory(), wrapper_class=structlog.BoundLogger
    )
    logging.disable()
    try:
        yield
    finally:
        logging.disable(level)
        structlog.configure(**config)
