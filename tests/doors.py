"""Runs `sayso ask` and `sayso hook` as processes, and plays servers that misbehave."""

import asyncio
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import pytest
from harness import clean_environment

import sayso
from sayso.sandbox import ANA, LEAD
from sayso.workflows.external.tokens import create_token

PIPE = asyncio.subprocess.PIPE
# With -S, Python finds no installed package, as after `pip install --no-deps`.
BARE = (sys.executable, "-S", "-c", "from sayso.bot.cli import main; main()")
POLICIES = {"finance": {"approvers": [ANA, LEAD], "self_approval": False}}


class Ended(NamedTuple):
    status: int
    out: str
    err: str


class Doors:
    def __init__(self, office):
        self.office, self.processes = office, []
        self.environment = clean_environment() | {"PYTHONPATH": str(Path(sayso.__file__).parents[1])}

    async def open(self, **settings):
        await self.office.open(policies=POLICIES, **settings)
        token = await self.office.server.engine.write(
            lambda scope: create_token(scope.tx, "job", ["default", *POLICIES], [], scope.now)
        )
        self.environment |= {"SAYSO_URL": self.office.server.url, "SAYSO_TOKEN": token}

    async def start(self, *arguments, program=BARE, **variables):
        environment = self.environment | variables
        assert environment["SAYSO_URL"]
        process = await asyncio.create_subprocess_exec(
            *program,
            *arguments,
            cwd=self.office.folder,
            env=environment,
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            start_new_session=True,
        )
        self.processes.append(process)
        return process

    async def run(self, *arguments, stdin="", **options):
        return await ended(await self.start(*arguments, **options), stdin)


async def ended(process, stdin=None):
    out, err = await asyncio.wait_for(process.communicate(None if stdin is None else stdin.encode()), 30)
    return Ended(process.returncode, out.decode(), err.decode())


@pytest.fixture
async def doors(office):
    doors = Doors(office)
    yield doors
    for process in doors.processes:
        if process.returncode is None:
            process.kill()
        process.stdin.close()
        await process.wait()


@asynccontextmanager
async def server_that(says=b"", *, then=None, tls=None):
    """It answers every call with these bytes. Then it hangs up, or repeats `then` until the caller does."""
    talks = set()

    async def talk(reader, writer):
        talks.add(asyncio.current_task())
        try:
            with suppress(OSError, asyncio.CancelledError):
                await reader.read(2**16)
                writer.write(says)
                await asyncio.sleep(0.05)
                while then is not None and not reader.at_eof():
                    writer.write(then)
                    await writer.drain()
                    await asyncio.sleep(0.02)
        finally:
            writer.close()

    async with await asyncio.start_server(talk, "127.0.0.1", 0, ssl=tls) as server:
        try:
            yield f"{'https' if tls else 'http'}://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        finally:
            for each in talks:
                each.cancel()
            await asyncio.gather(*talks)
