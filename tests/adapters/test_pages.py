"""Runs langgraph.md, deepagents.md and adk.md in docs/engineers, and the examples that they link to."""

import ast
import asyncio
import inspect
import re
import runpy
from pathlib import Path

import pytest

from sayso.sandbox import ANA

ROOT = Path(__file__).parents[2]


def run_code(text, model):
    [block] = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    result = eval(
        compile(block, "page", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), {"__name__": __name__, "model": model}
    )
    if inspect.iscoroutine(result):
        asyncio.run(result)


def run_example(text, model):
    [file] = re.findall(r"\]\(\.\./\.\./(examples/.*?)\)", text)
    if "deepagents" in file:
        runpy.run_path(str(ROOT / file))["main"](model)
    else:
        runpy.run_path(str(ROOT / file), run_name="__main__")


@pytest.mark.parametrize("run", [run_code, run_example])
@pytest.mark.parametrize(
    ("page", "printed"), [("langgraph", "': True|Published"), ("deepagents", "Refunded 50"), ("adk", "Published")]
)
async def test_it_runs_to_its_end(office, begin, scripted, capsys, run, page, printed):
    model = scripted({"Refund 50 EUR for order A1.": [("refund", {"order": "A1", "amount": 50})]})
    running = begin(lambda: run((ROOT / f"docs/engineers/{page}.md").read_text("utf-8"), model))
    await office.slack.click(ANA, await office.card(), "Approve")
    await running
    assert re.search(printed, capsys.readouterr().out)
