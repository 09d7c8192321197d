"""Showing a command, and running it as if nothing stood in between."""

import asyncio
import os
import shlex
import signal
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

# As a shell has them.
CANNOT_RUN, NOT_FOUND, SIGNALLED = 126, 127, 128


class Ending(NamedTuple):
    status: int
    words: str


def quoted(command: list[str]) -> str:
    """As one would type it in bash, so that no two commands look alike."""
    return " ".join(map(_word, command))


def _word(word: str) -> str:
    parts = ((plain, "".join(part)) for plain, part in groupby(word, lambda each: each.isprintable() or each == "\n"))
    return "".join(_as_text(part) if plain else _as_bytes(part) for plain, part in parts) or "''"


def _as_text(text: str) -> str:
    # shlex spells each apostrophe in five characters, which nobody can review.
    return f'"{text}"' if "'" in text and set(text).isdisjoint('"$`\\!') else shlex.quote(text)


def _as_bytes(text: str) -> str:
    return "$'" + "".join(f"\\x{byte:02x}" for byte in os.fsencode(text)) + "'"


async def run(command: list[str], signals: asyncio.Queue[signal.Signals]) -> Ending:
    try:
        # What the caller left open is meant for the command, as with <(…). Our own files are not inherited.
        process = await asyncio.create_subprocess_exec(*command, close_fds=False)
    except OSError as error:
        status = NOT_FOUND if isinstance(error, FileNotFoundError) else CANNOT_RUN
        return Ending(status, f"The command could not be started: {error.strerror}.")

    async def pass_on() -> None:
        while True:
            number = await signals.get()
            if not _came_from_the_keyboard(number):
                with suppress(ProcessLookupError):
                    process.send_signal(number)

    passing = asyncio.create_task(pass_on())
    status = await process.wait()
    passing.cancel()
    if status < 0:
        return Ending(SIGNALLED - status, f"The command was ended by signal {-status} ({signal.strsignal(-status)}).")
    return Ending(status, f"The command exited with status {status}.")


def _came_from_the_keyboard(number: signal.Signals) -> bool:
    """Then the command has it already, and many take a second Ctrl-C as the order to skip cleaning up."""
    if number.name not in ("SIGINT", "SIGQUIT"):
        return False
    if os.name == "nt":
        return True
    try:
        with open("/dev/tty", "rb", buffering=0) as terminal:
            return os.tcgetpgrp(terminal.fileno()) == os.getpgrp()
    except OSError:
        return False
