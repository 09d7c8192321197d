"""The More button, and the commands that do what it offers."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from slack_bolt.async_app import AsyncAck, AsyncApp

from sayso.bot.slack.blocks import Block, actions, button, clip, escape, modal, notice, quoted
from sayso.bot.slack.cards.more import MORE
from sayso.bot.slack.listeners.cases.action import WORDS, CaseAction
from sayso.bot.slack.listeners.commands import Subcommand, case_and_words
from sayso.bot.slack.listeners.replies import Replies, private
from sayso.storage.audit import Outcome
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.base.text import scrub
from sayso.workflows.complaints.desk.attempts import CaseAttempt, CaseResult
from sayso.workflows.complaints.queues import Queues
from sayso.workflows.complaints.rights import may_decide
from sayso.workflows.engine.engine import Engine

# A form's callback id. A button's action id is this, a colon and the action's name.
CASE_ACTION = "case"
MOVED_ON = "Nothing was done, because this case has moved on. Use More on its newest card."


class Menu:
    def __init__(
        self,
        engine: Engine,
        replies: Replies,
        queues: Queues,
        offered: Iterable[CaseAction],
        after: Callable[[dict[str, Any], int], None],
    ) -> None:
        """`after` is given the payload of each click or form that changed a case, and that case's number."""
        self._engine, self._replies, self._queues, self._after = engine, replies, queues, after
        self._actions = {action.name: action for action in offered if action.is_switched_on}
        self.subcommands = {
            name: Subcommand(f"CASE {action.arguments}".strip(), action.purpose, partial(self._command, action))
            for name, action in self._actions.items()
        }

    def register(self, app: AsyncApp) -> None:
        app.action(MORE)(self.on_more)
        app.action(re.compile(f"^{CASE_ACTION}:"))(self.on_choice)
        app.view(CASE_ACTION)(self.on_submit)

    async def on_more(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        (number, shown), by = body["actions"][0]["value"].split(), body["user"]["id"]
        self._replies.open(body, await self._engine.read(lambda scope: self._menu(scope, int(number), shown, by)))
        await ack()

    async def on_choice(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        clicked, by = body["actions"][0], body["user"]["id"]
        action, number = self._actions[clicked["action_id"].partition(":")[2]], int(clicked["value"])
        shown = body["view"]["private_metadata"]
        if shown != await self._engine.read(lambda scope: scope.tx.runs.of_case(number)[-1].id):
            view = notice(f"Case {number}", MOVED_ON)
        elif form := await self._engine.read(lambda scope: self._form(scope, action, number, by)):
            title, metadata = f"{action.label}: case {number}", f"{action.name} {number}"
            view = modal(title, form, callback_id=CASE_ACTION, metadata=metadata, submit=action.label)
        else:
            view = notice(f"Case {number}", escape((await self._act_in_modal(body, action, number, "")).words))
        self._replies.update(body, view)
        await ack()

    async def on_submit(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        name, number = body["view"]["private_metadata"].split()
        action, values = self._actions[name], body["view"]["state"]["values"]
        result = await self._act_in_modal(body, action, int(number), scrub(action.words_in(values)))
        if result.outcome is not Outcome.ACCEPTED and WORDS in values:
            # The form stays, with what was typed.
            await ack(response_action="errors", errors={WORDS: result.words})
        else:
            await ack(response_action="update", view=notice(f"Case {number}", escape(result.words)))

    async def _command(self, action: CaseAction, by: str, text: str) -> dict[str, Any]:
        try:
            number, words = case_and_words(text, action.name)
        except SaysoError as error:
            return _refusal(action, str(error), text)
        if words and not action.arguments:
            raise SaysoError(f"Nothing was done. Give only the case's number, like `/sayso {action.name} 12`.")
        result = await self._act(action, number, by, words)
        is_done = result.outcome is Outcome.ACCEPTED
        return private(escape(result.words)) if is_done else _refusal(action, result.words, words)

    async def _act_in_modal(self, body: dict[str, Any], action: CaseAction, number: int, words: str) -> CaseResult:
        result = await self._act(action, number, body["user"]["id"], words)
        if result.outcome is Outcome.ACCEPTED:
            self._after(body, number)
        return result

    async def _act(self, action: CaseAction, number: int, by: str, words: str) -> CaseResult:
        return await self._engine.write(lambda scope: action.act(self._attempt(scope, action, number, by), words))

    def _attempt(self, scope: Scope, action: CaseAction, number: int, by: str) -> CaseAttempt:
        return CaseAttempt(scope, self._queues, action.name, number, by)

    def _may_act(self, scope: Scope, number: int, by: str) -> bool:
        case = scope.tx.cases.get(number)
        return case is not None and may_decide(scope, self._queues, case, by)

    def _form(self, scope: Scope, action: CaseAction, number: int, by: str) -> list[Block]:
        """The menu may be old. Someone who has lost the right gets no form, and the action then refuses them."""
        return action.form(self._attempt(scope, action, number, by)) if self._may_act(scope, number, by) else []

    def _menu(self, scope: Scope, number: int, shown: str, by: str) -> dict[str, Any]:
        if not self._may_act(scope, number, by):
            return notice(f"Case {number}", "Only someone who may decide this case can do more with it.")
        run = scope.tx.runs.of_case(number)[-1]
        if run.id != shown and run.ended_at is None:
            return notice(f"Case {number}", MOVED_ON)
        buttons = [
            button(action.label, f"{CASE_ACTION}:{name}", str(number))
            for name, action in self._actions.items()
            if action.is_offered(self._attempt(scope, action, number, by))
        ]
        if not buttons:
            return notice(f"Case {number}", "There is nothing more to do with this case.")
        return modal(f"Case {number}", [actions(*buttons)], metadata=run.id)


def _refusal(action: CaseAction, why: str, typed: str) -> dict[str, Any]:
    reply = private(escape(why))
    if typed and action.gives_back:
        reply["blocks"].append(quoted("What you typed", clip(typed, 6000)))
    return reply
