"""/sayso run: starting a workflow with text, with JSON, or from a form that is made from its input's type."""

import json
from contextlib import suppress
from typing import Any

from slack_bolt.async_app import AsyncAck, AsyncApp

from sayso.bot.slack.blocks import clip, escape, modal, notice
from sayso.bot.slack.forms import Form
from sayso.bot.slack.forms.dialogs import WHOLE
from sayso.bot.slack.listeners.command_text import first_word, unquoted
from sayso.bot.slack.listeners.replies import private
from sayso.storage.errors import StorageError
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.base.ids import digest_of
from sayso.workflows.base.values import check_limits, to_json
from sayso.workflows.engine.engine import Engine
from sayso.workflows.engine.runs import check_starter, start_run_for
from sayso.workflows.graph.calling import call
from sayso.workflows.graph.inputs import input_problems, input_schema
from sayso.workflows.graph.workflow import Workflow

FORM = "run"
# Slack's composer may curl the quotes of JSON as it is typed.
_STRAIGHTEN = str.maketrans("“”„", '"""')
_MOST_PROBLEMS = 10


class Runs:
    def __init__(self, engine: Engine, runnable: dict[str, Workflow]) -> None:
        self._engine, self._runnable = engine, runnable

    def register(self, app: AsyncApp) -> None:
        app.view(FORM)(self.on_form)

    async def run(self, by: str, text: str) -> dict[str, Any]:
        name, typed = first_word(text)
        workflow = self._workflow_for(by, name if name in self._runnable else unquoted(name))
        check_limits(typed, "The text")
        input, problems = typed, await call(input_problems, workflow, typed)
        if problems and not typed:
            schema = await call(input_schema, workflow)
            metadata = f"{workflow.name} {digest_of(schema)}"
            return modal(
                f"Run {workflow.name}", Form(schema).blocks, callback_id=FORM, metadata=metadata, submit="Start"
            )
        if problems:
            with suppress(ValueError, RecursionError):
                input = _read_json(typed)
                problems = await call(input_problems, workflow, input)
        if problems:
            raise SaysoError(
                f"Nothing was started, because {workflow.name} cannot take this input. "
                f"{clip('; '.join(map(str, problems[:_MOST_PROBLEMS])), 500).rstrip('.')}. "
                f"Give it as JSON, or type `/sayso run {workflow.name}` alone for a form."
            )
        return private(await self._start(workflow, input, by))

    async def on_form(self, ack: AsyncAck, body: dict[str, Any]) -> None:
        try:
            await ack(**await self._submit(body["user"]["id"], body["view"]))
        except StorageError:
            raise
        except SaysoError as error:
            # On top of the form, which keeps what was typed.
            await ack(response_action="push", view=notice("Not started", escape(str(error))))

    async def _submit(self, by: str, view: dict[str, Any]) -> dict[str, Any]:
        name, digest = view["private_metadata"].split()
        workflow = self._workflow_for(by, name)
        schema = await call(input_schema, workflow)
        # A form's inputs are known by their position, so under another schema a value could land in the wrong field.
        if digest != digest_of(schema):
            raise SaysoError(f"The input of {name} has changed since this form opened. Type `/sayso run {name}` again.")
        form = Form(schema)
        input, errors = form.read(view["state"]["values"])
        problems = [] if errors else await call(input_problems, workflow, input)
        if (errors := errors or form.errors(problems)) and WHOLE not in errors:
            return {"response_action": "errors", "errors": errors}
        if errors or problems:
            raise SaysoError(errors.get(WHOLE) or str(problems[0]))
        return {"response_action": "update", "view": notice("Started", await self._start(workflow, input, by))}

    def _workflow_for(self, person: str, name: str) -> Workflow:
        if not (workflow := self._runnable.get(name)):
            raise SaysoError(f"Name the workflow after `run`. Choose from: {', '.join(self._runnable)}.")
        check_starter(self._engine.roster, workflow, person, self._engine.clock.now())
        return workflow

    async def _start(self, workflow: Workflow, input: Any, by: str) -> str:
        run = await self._engine.write(lambda scope: start_run_for(scope, workflow, input, by))
        return f"Started *{escape(workflow.name)}* as `{run.id}`. You will hear how it ends."


def _read_json(typed: str) -> Any:
    """Raises `ValueError` if it is none."""
    text = typed.strip("`'\N{LEFT SINGLE QUOTATION MARK}\N{RIGHT SINGLE QUOTATION MARK}")
    try:
        value = json.loads(text)
    except ValueError:
        value = json.loads(text.translate(_STRAIGHTEN))
    check_limits(value, "The input")
    return to_json(value)
