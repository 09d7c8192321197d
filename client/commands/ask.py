"""`sayso ask`: a person's sign-off as an exit status, or in front of a command."""

import argparse
import asyncio
import json
import shutil
import signal
import time
from typing import Any

from sayso.client.commands.approvals import in_words
from sayso.client.commands.options import Parser, duration, wants_only_help
from sayso.client.commands.printing import STDERR, STDOUT, say
from sayso.client.commands.running import NOT_FOUND, SIGNALLED, Ending, quoted, run
from sayso.client.commands.sign_off import Declined, SignOff, Stopped
from sayso.client.commands.signals import on_signal
from sayso.client.connection import Connection
from sayso.client.errors import SaysoError

REPORT_SECONDS = 15


def main(arguments: list[str]) -> int:
    # Some versions of argparse would drop a "--" of the command's own.
    split = arguments.index("--") if "--" in arguments else len(arguments)
    command = arguments[split + 1 :]
    try:
        options = _options(arguments[:split])
        if split < len(arguments) and not command:
            raise SaysoError("There is no command after --. Name one, or leave the -- out.")
        if command and not shutil.which(command[0]):
            say(f"{command[0]!r} is no program that can be run, so nobody was asked. Check its path and permissions.")
            return NOT_FOUND
        return asyncio.run(_ask(options, command))
    except SystemExit:
        return 0 if wants_only_help(arguments) else 1
    except SaysoError as error:
        say(str(error))
        return SIGNALLED + error.by if isinstance(error, Stopped) else 1


def _options(arguments: list[str]) -> argparse.Namespace:
    parser = Parser(
        "ask",
        "Ask a person in Slack. Only if they approve does it exit 0, or run the command.",
        "sayso ask QUESTION [OPTIONS] [-- COMMAND...]",
    )
    parser.add_argument("question", type=_text, metavar="QUESTION", help="What the person is to decide.")
    parser.add_argument("--payload", type=_json, metavar="JSON", help="Details to show on the card.")
    parser.add_who()
    parser.add_argument(
        "--key", type=_text, help="Names this job. Started again, it finds its request, and never runs twice."
    )
    parser.add_argument(
        "--timeout", type=duration, default="30m", metavar="TIME", help="How long people have to decide. Default: 30m."
    )
    parser.add_argument(
        "--report-within",
        type=duration,
        default="1h",
        metavar="TIME",
        help="The admins are told if the command has not ended by then. Default: 1h.",
    )
    return parser.parse_args(arguments)


def _text(text: str) -> str:
    if not text.strip():
        raise argparse.ArgumentTypeError("it is empty. If it comes from a variable, set that")
    return text


def _json(text: str) -> Any:
    try:
        value = json.loads(text)
        # Python also reads NaN and Infinity.
        json.dumps(value, allow_nan=False)
    except (ValueError, RecursionError) as error:
        raise argparse.ArgumentTypeError(
            f"""it is not JSON ({error}). Write it like '{{"version": "1.4"}}'"""
        ) from None
    return value


async def _ask(options: argparse.Namespace, command: list[str]) -> int:
    payload = options.payload
    if command:
        # Apart, so that nothing in the payload can pass for the command.
        payload = {"command": quoted(command)} | ({} if payload is None else {"payload": payload})
    sign_off = SignOff(
        {"message": options.question, "payload": payload, "policy": options.policy, "requester": options.requester},
        time.monotonic() + options.timeout,
        key=options.key,
        report_within=options.report_within if command else None,
        tell=say,
    )
    # A command's output may be piped, and must be its own.
    outcome_to = STDERR if command else STDOUT
    signals = asyncio.Queue[signal.Signals]()
    with on_signal(signals.put_nowait):
        try:
            approval = await sign_off.get(signals)
        except Declined as no:
            say(str(no), outcome_to)
            return 1
        say(in_words(approval), outcome_to)
        if not command:
            return 0
        ending = await run(command, signals)
        if ending.status:
            say(ending.words)
        await _report(sign_off.connection, approval.id, ending)
        return ending.status


async def _report(connection: Connection, id: str, ending: Ending) -> None:
    """The command has run, so no trouble here may change the exit status."""
    try:
        await asyncio.wait_for(connection.report(id, ok=ending.status == 0, message=ending.words), REPORT_SECONDS)
    except (SaysoError, TimeoutError) as error:
        say(f"Sayso could not be told how the command ended. {str(error) or 'It does not answer.'}")
