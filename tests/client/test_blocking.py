import subprocess
import sys

import pytest

PROGRAM = """
import asyncio, sys
from sayso.client.blocking import blocking

async def leave():
    sys.exit(7)

async def work():
    await {}

blocking(work())
"""


# As a LangGraph node does in its thread, and an `answer=` function in its task.
@pytest.mark.parametrize("leaving", ["asyncio.to_thread(sys.exit, 7)", "asyncio.create_task(leave())"])
def test_an_exit_in_the_callers_own_code_ends_the_program(leaving):
    ended = subprocess.run([sys.executable, "-c", PROGRAM.format(leaving)], capture_output=True, timeout=20)
    assert (ended.returncode, ended.stderr) == (7, b"")
