import re
import runpy
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from library import answer, click, runner_in
from pydantic_ai.messages import ModelResponse, TextPart
from pydantic_ai.models.function import FunctionModel

from sayso.workflows import InvalidAnswer

EXAMPLES = Path(__file__).parents[2] / "examples"


def repeat_instructions(messages, info):
    return ModelResponse(parts=[TextPart(info.instructions)])


@asynccontextmanager
async def trying(folder, example):
    """Start the example with the command in its docstring."""
    module = runpy.run_path(str(EXAMPLES / f"{example}.py"))
    [(name, text)] = re.findall(r"^/sayso run (\S+) (.+)$", module["__doc__"], re.MULTILINE)
    async with runner_in(folder, *module["workflows"], model=FunctionModel(repeat_instructions)) as runner:
        yield runner, await runner.start(name, text)


def last_message(run):
    assert run.status == "done"
    return [event.message for event in run.events if event.kind == "event"][-1]


@pytest.mark.parametrize("example", ["email_review", "email_review_rerun"])
@pytest.mark.parametrize("word", ["approve", "reject"])
async def test_an_email_is_revised_and_then_settled(tmp_path, example, word):
    async with trying(tmp_path, example) as (runner, run):
        run = await answer(runner, run, "Warmer, please")
        draft = run.pending[0].message
        assert "a week late" in draft and "Warmer, please" in draft
        told = last_message(await answer(runner, run, word))
    assert told == (f"Approved:\n\n{draft}" if word == "approve" else "The draft was rejected.")


async def test_the_typed_form_runs_its_validator(tmp_path):
    budget = {"amount": 300, "team": "Sales"}
    async with trying(tmp_path, "typed_form") as (runner, run):
        with pytest.raises(InvalidAnswer, match=r"pay_on.*Monday to Friday"):
            await answer(runner, run, budget | {"pay_on": "2030-06-01"})
        run = await answer(runner, run, budget | {"pay_on": "2030-06-03"})
    assert last_message(run) == "Sales gets 300 EUR on 2030-06-03."


async def test_the_typed_form_can_be_rejected(tmp_path):
    async with trying(tmp_path, "typed_form") as (runner, run):
        await click(runner, run.pending[0].id, "ana", "reject")
        assert last_message(await runner.wait(run.id)) == "No budget was granted."


@pytest.mark.parametrize(
    ("budget", "told"), [(True, "Legal and finance signed off."), (False, "Turned down by finance.")]
)
async def test_parallel_sign_off_needs_both(tmp_path, budget, told):
    async with trying(tmp_path, "parallel_signoff") as (runner, run):
        for request in run.pending:
            run = await runner.resume(request.id, "terms" in request.payload["question"] or budget, by="ana")
    assert last_message(run) == told
