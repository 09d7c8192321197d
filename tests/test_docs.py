"""Runs the Python in the docs. The blocks of a page share a namespace, and may use `await` at the top level.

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

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^( *)```python\n(.*?)^\1```", re.MULTILINE | re.DOTALL)
OPT_OUT = re.compile(r"<!--[^>]*?(tests/[\w/]+\.py)[^>]*-->")
PAGES = [
    page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))] if BLOCK.search(page.read_text("utf-8"))
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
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
