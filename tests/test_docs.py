"""Checks the docs' links, and runs their Python.

The blocks of a page share a namespace, and may use `await` at the top level.
A page that needs more than that names the test that runs it instead: <!-- tested by tests/some/test_file.py -->
"""

import ast
import inspect
import re
import sys
import textwrap
from pathlib import Path
from types import ModuleType

import pytest
from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel
from typer.main import get_command

from sayso.bot.cli.commands import app
from sayso.workflows import Runner, Workflow

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^( *)```python\n(.*?)^\1```", re.MULTILINE | re.DOTALL)
OPT_OUT = re.compile(r"<!--[^>]*?(tests/[\w/]+\.py)[^>]*-->")
README = ROOT / "README.md"
PAGES = [README, *sorted(ROOT.glob("docs/**/*.md"))]


def path_of(page):
    return page.relative_to(ROOT).as_posix()


def prose_of(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text("utf-8"))


def links_on(page):
    """The file and the anchor of each link into the repository."""
    links = (link.partition("#") for link in re.findall(r"\]\((?!https?:)(.+?)\)", prose_of(page)))
    return [((page.parent / file).resolve() if file else page, anchor) for file, _, anchor in links]


def anchors_on(page):
    headings = re.findall(r"(?m)^#+ (.+)", prose_of(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=path_of)
def test_the_links_on_a_page_lead_somewhere(page):
    for file, anchor in links_on(page):
        assert file.exists()
        assert not anchor or anchor in anchors_on(file)


def test_the_readme_lists_every_page():
    assert {page.resolve() for page in PAGES[1:]} <= {file for file, _ in links_on(README)}


def test_the_commands_page_lists_exactly_the_commands_that_exist():
    listed = re.findall(r"(?m)^\| `sayso (\w+)", prose_of(ROOT / "docs/reference/commands.md"))
    assert set(listed) == set(get_command(app).commands)


async def test_the_payment_needs_two_votes_until_it_is_edited_down(tmp_path):
    page = {}
    exec(BLOCK.search((ROOT / "docs/engineers/payments.md").read_text("utf-8"))[2], page)

    def respond(messages, info):
        call = ToolCallPart("transfer", {"invoice": "1042", "payee": "Example Paper Ltd", "amount": 3000})
        return ModelResponse(parts=[call if len(messages) == 1 else TextPart("Finished.")])

    async with Runner(
        [Workflow(name="pay", edges=[("START", page["cashier"])])],
        database=f"sqlite:///{tmp_path}/payments.db",
        model=FunctionModel(respond),
        policies={"default": {"approvers": ["ana", "lee"]}, "finance": {"approvers": ["ana", "lee"], "quorum": 2}},
    ) as runner:
        [request] = (await runner.start("pay", "Invoice 1042")).pending
        await runner.resume(request.id, {"type": "approve"}, by="lee")
        assert not page["transfers"]
        await runner.resume(request.id, {"type": "edit", "args": {"amount": 1000}}, by="ana")

    assert list(page["transfers"].values()) == [{"invoice": "1042", "amount": 1000, "approved_by": ["ana"]}]


@pytest.mark.parametrize("page", [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))], ids=path_of)
async def test_the_code_on_a_page_runs(page, tmp_path, monkeypatch):
    text = page.read_text("utf-8")
    if other := OPT_OUT.search(text):
        assert page.stem in (ROOT / other[1]).read_text("utf-8")
        return

    monkeypatch.chdir(tmp_path)
    # Pydantic and dataclasses look a class's module up by name.
    module = ModuleType(f"docs_{page.stem}")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    for block in BLOCK.finditer(text):
        # Padded, so that a traceback gives the page's line numbers.
        source = "\n" * text.count("\n", 0, block.start(2)) + textwrap.dedent(block[2])
        result = eval(compile(source, page, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), vars(module))
        if inspect.iscoroutine(result):
            await result
