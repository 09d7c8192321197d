"""`sayso hook`: Claude Code's PreToolUse hook.

That host runs the tool if its hook crashes or is late. So every way out of here, but an approval, is a denial in time.
"""

import argparse
import asyncio
import json
import os
import signal
import time
from contextlib import suppress
from typing import Any

from sayso.client.commands.approvals import in_words, rule_of
from sayso.client.commands.options import Parser, duration, wants_only_help
from sayso.client.commands.printing import STDOUT, escaped, say, write_line
from sayso.client.commands.sign_off import SignOff
from sayso.client.commands.signals import on_signal
from sayso.client.decision import Decision
from sayso.client.errors import SaysoError
from sayso.client.threads import in_daemon_thread

EVENT = "PreToolUse"
# The one status that blocks the tool, whatever the host makes of the output.
BLOCK = 2
INPUT_SECONDS = 10
# The most that the server takes in one call.
MAX_INPUT_BYTES = 2**20


def main(arguments: list[str]) -> int:
    try:
        approval = asyncio.run(_gate(_options(arguments)))
        # A rule only says that nobody in Slack need be asked. The host's own prompts still apply.
        if rule_of(approval) is None:
            _decide("allow", in_words(approval))
    except SystemExit:
        return 0 if wants_only_help(arguments) else BLOCK
    except SaysoError as error:
        return _deny(str(error))
    except Exception as error:
        return _deny(f"The hook failed with {error!r}.")
    return 0


def _options(arguments: list[str]) -> argparse.Namespace:
    parser = Parser("hook", "Claude Code's PreToolUse hook: put the tool call on stdin to Sayso's rules and people.")
    parser.add_argument(
        "--timeout",
        type=duration,
        default="9m",
        metavar="TIME",
        help="When to deny a call that nobody has decided. Keep it below the host's own timeout. Default: 9m.",
    )
    parser.add_who()
    return parser.parse_args(arguments)


async def _gate(options: argparse.Namespace) -> Decision[Any]:
    deadline = time.monotonic() + options.timeout
    try:
        text = await asyncio.wait_for(in_daemon_thread(_read_input), min(options.timeout, INPUT_SECONDS))
    except TimeoutError:
        raise SaysoError("The hook's input did not end. Send one JSON object on stdin, and close it.") from None
    body = _tool_call(text) | {"policy": options.policy, "requester": options.requester}
    signals = asyncio.Queue[signal.Signals]()
    with on_signal(signals.put_nowait):
        approval = await SignOff(body, deadline).get(signals)
    if approval.answer != {"type": "approve"}:
        raise SaysoError("The approval is not for this call as it stands. Make the call again.")
    return approval


def _read_input() -> bytes:
    # Python aborts at its exit if a thread is still reading `sys.stdin`.
    text = b""
    while part := os.read(0, 2**16):
        if len(text := text + part) > MAX_INPUT_BYTES:
            raise SaysoError("The call is too large to show to a person. Split it into smaller ones.")
    return text


def _tool_call(text: bytes) -> dict[str, Any]:
    try:
        event = json.loads(text)
    except (ValueError, RecursionError):
        event = None
    match event:
        case {"tool_name": str(tool), "tool_input": dict(args)} if event.get("hook_event_name", EVENT) == EVENT:
            # What a command or a relative path does depends on it.
            where = f"Claude Code is working in {event['cwd']}" if event.get("cwd") else None
            return {"tool": tool, "args": args, "message": where}
    raise SaysoError(f"The hook's input is not the JSON of a {EVENT} event. List `sayso hook` under {EVENT} only.")


def _deny(why: str) -> int:
    reason = f"Sayso did not let this call run. {why}"
    with suppress(OSError):
        _decide("deny", reason)
    say(reason)
    return BLOCK


def _decide(decision: str, reason: str) -> None:
    output = {"hookEventName": EVENT, "permissionDecision": decision, "permissionDecisionReason": escaped(reason)}
    write_line(json.dumps({"hookSpecificOutput": output}), STDOUT)
