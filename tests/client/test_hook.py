"""`sayso hook`, as its host sees it. tests/adapters/test_claude_code.py has the real host."""

import asyncio
import json
import signal
import socket
import time

import pytest
from doors import BARE, doors, ended, server_that  # noqa: F401

from sayso.sandbox import ADMIN, ANA, LEAD

# ruff: noqa: F811

RULES = {"reads": {"tool": "Read", "action": "allow"}, "web": {"tool": "WebFetch", "action": "deny"}}


def event(tool="Bash", **args):
    return json.dumps({"hook_event_name": "PreToolUse", "cwd": "/srv/shop", "tool_name": tool, "tool_input": args})


def decision(result):
    output = json.loads(result.out)["hookSpecificOutput"]
    assert output["hookEventName"] == "PreToolUse"
    return output["permissionDecision"], output["permissionDecisionReason"]


def denial(result):
    verdict, reason = decision(result)
    assert (result.status, verdict, result.err) == (2, "deny", f"{reason}\n")
    return reason


async def asking(doors, command, *options):
    process = await doors.start("hook", *options)
    process.stdin.write(event(command=command).encode())
    process.stdin.close()
    return process, await doors.office.card(command)


async def test_people_allow_and_deny_and_a_rules_allow_decides_nothing(office, doors):
    await doors.open(rules=RULES)
    assert await doors.run("hook", stdin=event("Read", file_path="a.txt")) == (0, "", "")
    assert "Rejected by the rule web." in denial(await doors.run("hook", stdin=event("WebFetch")))

    hook, card = await asking(doors, "make clean", "--policy", "finance", "--requester", ANA)
    assert "/srv/shop" in card.text and "Edit" not in card.buttons
    await office.slack.click(ANA, card, "Approve")
    await office.slack.click(LEAD, card, "Approve")
    result = await ended(hook)
    assert (result.status, decision(result)) == (0, ("allow", f"Approved by {LEAD}."))
    assert len(await office.log("use")) == 2

    hook, card = await asking(doors, "rm -r data")
    await office.fill(ANA, card, "Reject", {"Reason": "Make a backup first"})
    assert f"Rejected by {ANA}. Reason: Make a backup first" in denial(await ended(hook))


async def test_silence_a_hold_and_signals_deny_and_leave_no_card_open(office, doors):
    await doors.open(rules=RULES)
    await office.sayso(ADMIN, "pause")
    held = asyncio.create_task(doors.run("hook", "--timeout", "1.5s", stdin=event("Read")))
    silent = asyncio.create_task(doors.run("hook", "--timeout", "1.5s", stdin=event(command="sleep")))
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        hook, _ = await asking(doors, f"echo {number.name}")
        hook.send_signal(number)
        assert number.name in denial(await ended(hook))
    assert "paused" in denial(await held)
    assert "in time" in denial(await silent)
    await office.until(lambda: [card.buttons for card in office.slack.messages() if "Bash" in card.text] == [[]] * 4)


async def test_every_mistake_denies_and_names_its_remedy(office, doors):
    await doors.open()
    mistakes = [
        ("--help", ["--timout", "9m"], event(), {}),
        ("90s", ["--timeout", "540"], event(), {}),
        ("--requester", ["--policy", "finance"], event(), {}),
        ("JSON", [], "{", {}),
        ("JSON", [], "[" * 100_000, {}),
        ("JSON", [], '{"tool_name": "Bash", "tool_input": "ls"}', {}),
        ("PreToolUse only", [], event().replace("PreToolUse", "PostToolUse"), {}),
        ("too large", [], event(content="x" * 2**20), {}),
        ("HTTP 401", [], event(), {"SAYSO_TOKEN": "wrong"}),
        ("SAYSO_TOKEN", [], event(), {"SAYSO_TOKEN": ""}),
    ]
    for remedy, options, stdin, variables in mistakes:
        assert remedy in denial(await doors.run("hook", *options, stdin=stdin, **variables))
    assert (await doors.run("hook", "-h", "--timeout", "9m", stdin=event())).status == 2
    await office.quiet()
    assert not office.slack.messages()


async def test_a_server_that_is_down_hangs_or_trickles_and_input_that_never_ends_deny_in_time(doors):
    async def denied(url, stdin):
        hook = await doors.start("hook", "--timeout", "0.5s", SAYSO_URL=url, SAYSO_TOKEN="any")
        hook.stdin.write(event().encode())
        if stdin == "closed":
            hook.stdin.close()
        await hook.wait()
        return denial(await ended(hook))

    head, start = b"HTTP/1.1 200 OK\r\n\r\n", time.monotonic()
    async with server_that(then=b"") as hangs, server_that(head, then=b" ") as trickles, server_that(head) as other:
        with socket.socket() as deaf:
            deaf.bind(("127.0.0.1", 0))
            down = f"http://127.0.0.1:{deaf.getsockname()[1]}"
            calls = (denied(url, "closed") for url in (down, hangs, trickles, other))
            reasons = await asyncio.gather(*calls, denied(other, "open"))
    expected = ("does not answer", "in time", "in time", "not look like Sayso", "did not end")
    assert all(part in reason for part, reason in zip(expected, reasons, strict=True)), reasons
    # One call's own limit is 15 seconds.
    assert time.monotonic() - start < 10


@pytest.mark.parametrize(
    "fault",
    [
        "import sayso.client.commands.hook as hook; hook._tool_call = None",
        "import sys; sys.modules['asyncio'] = None",
        "import os, sys; sys.addaudithook(lambda e, a: e == 'import' and a[0] == 'asyncio' and os.kill(os.getpid(), 15))",  # noqa: E501
        "import os; os.close(1); os.close(2)",
    ],
    ids=["a bug", "a broken installation", "a signal while it loads", "nowhere to print"],
)
async def test_a_fault_of_its_own_blocks_too(doors, fault):
    program = (*BARE[:-1], f"{fault}\n{BARE[-1]}")
    async with server_that() as url:
        assert (await doors.run("hook", program=program, stdin="{", SAYSO_URL=url, SAYSO_TOKEN="any")).status == 2
