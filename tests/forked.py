"""Runs the `sayso` command in a process of its own, forked from one that has loaded its libraries.

Loading them takes most of a command's time, and the tests run hundreds.
"""

import asyncio
import multiprocessing
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from sayso.bot.cli import main

_forks = multiprocessing.get_context("forkserver")
# The rest of Sayso is left to each command, so that a missing or circular import still shows.
_forks.set_forkserver_preload(
    [
        *("aiohttp", "alembic.command", "psycopg", "pydantic_ai.models.openai", "pydantic_settings"),
        *("sayso.storage.store", "structlog", "typer"),
    ]
)


def _become_sayso(arguments, folder, environment, outputs):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for number, path in enumerate((os.devnull, *outputs)):
        os.dup2(os.open(path, os.O_RDWR | os.O_CREAT), number)
    sys.argv = ["sayso", *arguments]
    main()


async def run_forked(arguments, folder, environment):
    """The exit status, standard output and standard error."""
    with TemporaryDirectory() as scratch:
        outputs = [Path(scratch, name) for name in ("out", "err")]
        arguments = [str(argument) for argument in arguments]
        process = _forks.Process(target=_become_sayso, args=(arguments, folder, environment, outputs))
        await asyncio.to_thread(process.start)
        try:
            await asyncio.to_thread(process.join)
        finally:
            process.kill()
        return process.exitcode, *(path.read_bytes().decode() for path in outputs)
