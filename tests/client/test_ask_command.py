"""`sayso ask`, and the commands in docs/engineers/ci.md."""

import argparse
import asyncio
import os
import random
import re
import signal
import subprocess
import sys
import textwrap
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from doors import BARE, POLICIES, doors, ended  # noqa: F401

from sayso.client.commands.options import duration
from sayso.client.commands.printing import escaped
from sayso.client.commands.running import quoted
from sayso.sandbox import ADMIN, ANA, LEAD

# ruff: noqa: F811

ROOT = Path(__file__).parents[2]
DEPLOY = ("ask", "Deploy 1.4?", "--key", "1.4", "--", "sh", "-c", "echo x >> ran")


async def waiting(doors, *arguments):
    process = await doors.start(*arguments)
    assert b"Waiting" in await process.stderr.readline()
    return process


async def test_it_exits_0_only_on_an_approval_and_prints_who_decided_and_why(office, doors):
    await doors.open()
    ask = await doors.start("ask", "Ship?", "--payload", '{"tag": "v7"}', "--policy", "finance", "--requester", ANA)
    card = await office.card("v7")
    await office.slack.click(ANA, card, "Approve")
    await office.slack.click(LEAD, card, "Approve")
    assert (await ended(ask))[:2] == (0, f"Approved by {LEAD}.\n")
    assert len(await office.log("use")) == 1

    ask = await doors.start("ask", "Ship again?")
    await office.fill(ANA, await office.card("again"), "Reject", {"Reason": "Not \x1b[2Jtoday\n::error::"})
    assert (await ended(ask))[:2] == (1, f"Rejected by {ANA}. Reason: Not \\x1b[2Jtoday\\n::error::\n")


async def test_the_command_is_shown_gets_stdin_and_its_status_is_passed_on_and_reported(office, doors):
    await doors.open()
    command = ("sh", "-c", 'cat; echo "$@"; exit 2', "sh", "--", "--key", "a b")
    ask = await doors.start("ask", "Go?", "--payload", '{"command": "true"}', "--", *command)
    card = await office.card("""sh -c 'cat; echo "$@"; exit 2' sh -- --key 'a b'""")
    assert re.search(r"payload \W command", card.text)
    await office.slack.click(ANA, card, "Approve")
    result = await ended(ask, "in\n")
    assert result[:2] == (2, "in\n-- --key a b\n") and f"Approved by {ANA}." in result.err
    await office.shows(card, "exited with status 2")


async def test_a_signal_withdraws_the_card_or_else_reaches_the_command(office, doors):
    await doors.open()
    ask = await waiting(doors, "ask", "First?", "--", "touch", "ran")
    card = await office.card("First?")
    ask.send_signal(signal.SIGINT)
    assert (await ended(ask)) == (130, "", "Stopped by SIGINT.\n")
    await office.until(lambda: not card.buttons)

    ask = await doors.start("ask", "Second?", "--", "sh", "-c", "echo began; exec sleep 20")
    await office.slack.click(ANA, card := await office.card("Second?"), "Approve")
    await ask.stdout.readline()
    ask.terminate()
    assert (await ended(ask)).status == 143
    await office.shows(card, "ended by signal 15")
    assert not (office.folder / "ran").exists()


async def test_ctrl_c_at_a_terminal_reaches_the_command_once(office, doors):
    await doors.open()
    keyboard, terminal = os.openpty()
    at_terminal = f"import os; os.open({os.ttyname(terminal)!r}, os.O_RDWR)\n{BARE[-1]}"
    counting = "import signal as s, time; s.signal(2, lambda *_: print('int')); print(flush=True); time.sleep(0.5)"
    ask = await doors.start("ask", "Go?", "--", *BARE[:-1], counting, program=(*BARE[:-1], at_terminal))
    await office.slack.click(ANA, await office.card("print('int')"), "Approve")
    await ask.stdout.readline()
    os.write(keyboard, b"\x03")
    assert (await ended(ask))[:2] == (0, "int\n")
    os.close(keyboard)
    os.close(terminal)


async def test_the_admins_hear_of_a_job_that_dies_while_its_command_runs(office, doors):
    await doors.open()
    ask = await doors.start("ask", "Migrate?", "--report-within", "5m", "--", "sh", "-c", "echo began; exec sleep 20")
    await office.slack.click(ANA, await office.card("Migrate?"), "Approve")
    await ask.stdout.readline()
    os.killpg(ask.pid, signal.SIGKILL)
    await office.advance(seconds=240)
    assert not office.slack.dms(ADMIN)
    await office.advance(seconds=120)
    await office.dm(ADMIN, "job")


async def test_a_key_finds_its_card_through_restarts_and_a_hold_and_runs_once(office, doors):
    await doors.open()
    office.configure(policies=POLICIES, http={"port": urlsplit(office.server.url).port})
    first = await waiting(doors, *DEPLOY)
    first.terminate()
    await ended(first)
    jobs = [await waiting(doors, *DEPLOY), await waiting(doors, "ask", "--timeout", "5m", *DEPLOY[1:])]
    await office.restart()
    await office.sayso(ADMIN, "pause")
    await office.slack.click(ANA, await office.card("Deploy"), "Approve")
    assert all([b"paused" in await job.stderr.readline() for job in jobs])
    assert not (office.folder / "ran").exists()
    await office.sayso(ADMIN, "resume")
    assert sorted([(await ended(job)).status for job in jobs]) == [0, 1]

    await office.advance(hours=30)
    again = await doors.run(*DEPLOY)
    assert again.status == 1 and "used already" in again.err
    assert "another key" in (await doors.run(*DEPLOY, "more")).err
    assert (office.folder / "ran").read_text() == "x\n"
    assert len(await office.log("submit")) == 1


async def test_a_key_asks_again_after_an_expiry_or_a_lapse_but_not_after_a_no(office, doors):
    await doors.open()
    silent = await doors.run("ask", "--timeout", "0.5s", *DEPLOY[1:])
    assert silent.status == 1 and "in time" in silent.err

    job = await waiting(doors, *DEPLOY)
    job.kill()
    await office.quiet()
    await office.slack.click(ANA, await office.card("Deploy"), "Approve")
    await office.advance(hours=25)

    job = await waiting(doors, *DEPLOY)
    await office.fill(ANA, await office.card("Deploy"), "Reject", {"Reason": "Too late"})
    for result in (await ended(job), await doors.run(*DEPLOY)):
        assert result.status == 1 and "Too late" in result.err
    assert len(await office.log("submit")) == 3 and not (office.folder / "ran").exists()


async def test_a_job_whose_approval_is_withdrawn_while_it_waits_ends_and_asks_nobody_again(office, doors):
    await doors.open()
    await office.sayso(ADMIN, "pause")
    job = await waiting(doors, *DEPLOY)
    await office.slack.click(ANA, card := await office.card("Deploy"), "Approve")
    assert b"paused" in await job.stderr.readline()
    await office.sayso(ADMIN, "withdraw " + re.search(r"req_\w+", card.text)[0])
    result = await ended(job)
    assert result.status == 1 and "withdrawn" in result.err and len(await office.log("submit")) == 1


def test_ask_and_hook_load_nothing_that_they_can_do_without():
    """They have 0.2 s, which benchmarks/door_start.py measures."""
    program = "import sys, sayso.bot.cli, sayso.client.commands.ask, sayso.client.commands.hook; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert loaded.isdisjoint({"sayso.client.clients", "decimal", "uuid", "aiohttp", "pydantic", "typer"})


async def test_a_mistake_asks_nobody_and_names_its_remedy(office, doors):
    await doors.open()
    for status, remedy, *arguments in [
        (1, "--help", "Go?", "./deploy"),
        (1, "not JSON", "Go?", "--payload", "NaN"),
        (1, "is empty", "Go?", "--key", ""),
        (1, "no command", "Go?", "--"),
        (1, "--requester", "Go?", "--policy", "finance"),
        (127, "nobody was asked", "Go?", "--", "./missing"),
    ]:
        result = await doors.run("ask", *arguments)
        assert (result.status, result.out) == (status, "") and remedy in result.err
    assert [(await doors.run("ask", "-h", *more)).status for more in ([], ["--", "true"])] == [0, 1]
    assert "with its dependencies" in (await doors.run("serve")).err
    assert not await office.log("submit")


@pytest.mark.parametrize(
    ("file", "pattern"),
    [("docs/engineers/ci.md", r"```sh\n(.*?)```"), ("examples/outside/deploy.yml", r"run: \|\n(.*)")],
)
async def test_the_examples_deploy(office, doors, file, pattern):
    await doors.open()
    (office.folder / "deploy").write_text('#!/bin/sh\necho "Deployed $1"')
    (office.folder / "deploy").chmod(0o755)
    script = textwrap.dedent(re.search(pattern, (ROOT / file).read_text("utf-8"), re.DOTALL)[1])
    github = {f"GITHUB_{name}": "1.4" for name in ("REF_NAME", "REPOSITORY", "SHA", "RUN_ID")}
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    job = asyncio.create_task(doors.run(script, program=("bash", "-ec"), PATH=path, **github))
    await office.slack.click(ANA, card := await office.card("./deploy 1.4"), "Approve")
    assert (await job)[:2] == (0, "Deployed 1.4\n")
    await office.shows(card, "status 0")


def test_bash_reads_a_quoted_command_as_it_was_and_nothing_in_it_is_hidden():
    pick = random.Random(14)
    words = ["".join(pick.choices("a1 '\"\\$`!;*~#\n\t\x1b\u202e\xa0é\udcff", k=pick.randrange(6))) for _ in range(300)]
    line = quoted(["printf", "%s\\0", *words])
    assert line.replace("\n", "").isprintable() and escaped("".join(words)).isprintable()
    printed = subprocess.run(["bash", "-c", line], capture_output=True, check=True).stdout
    assert printed.split(b"\0")[:-1] == [os.fsencode(word) for word in words]


def test_a_length_of_time_needs_its_unit():
    assert [duration(text) for text in ("0.5s", "9m", "1h30m", "2 days")] == [0.5, 540, 5400, 172_800]
    for text in ("", "30", "0s", "-1m", "5ms", "infs", "366d", "9" * 400 + "s"):
        with pytest.raises(argparse.ArgumentTypeError):
            duration(text)
