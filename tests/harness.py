"""The real server, in this process, with the sandbox around it."""

import asyncio
import json
import os
import shutil
import subprocess
import sys
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path

import aiohttp
import pytest
from block_kit import assert_valid
from forked import run_forked

from sayso import sandbox
from sayso.bot.server.serving import serving
from sayso.bot.settings.file import load_settings
from sayso.sandbox import ADMIN, ANA, LEADS, REVIEW, SAM
from sayso.workflows.base.clock import Clock

SAYSO = str(Path(sys.executable).with_name("sayso"))
# A colleague's mail, as Gmail writes it.
FORWARD = """A regular, so up to 10% is fine.

---------- Forwarded message ---------
From: Mia Lind <mia@example.org>
Date: Thu, 3 Sep 2026 at 16:40
Subject: Torn rug
To: <orders@example.com>

One corner of the rug is torn.
"""


def as_toml(table, prefix=""):
    values = {key: value for key, value in table.items() if value is not None}
    lines = [f"{key} = {json.dumps(value)}" for key, value in values.items() if not isinstance(value, dict)]
    for key, value in values.items():
        if isinstance(value, dict):
            lines += [f"[{prefix}{key}]", as_toml(value, f"{prefix}{key}.")]
    return "\n".join(lines)


def overlay(below, above):
    if isinstance(below, dict) and isinstance(above, dict):
        return below | {key: overlay(below.get(key), value) for key, value in above.items()}
    return above


def clean_environment():
    return {
        k: v
        for k, v in os.environ.items()
        if not k.upper().startswith(("SLACK_", "SAYSO_")) and "PROXY" not in k.upper()
    }


class Office:
    def __init__(self, folder, box, database=None, blank=None):
        self.folder, self.box, self.database = folder, box, database
        # A SQLite file with the tables and no rows, which is quicker to copy than to make.
        self._blank = blank
        self.slack, self.mailbox, self.model = box.slack, box.mailbox, box.model
        self.until = partial(box.until, timeout=30)
        self.clock = Clock()
        self.server = self.process = None
        self._stack = AsyncExitStack()
        self._workflows = None

    def configure(self, *, socket_mode=False, policy=None, **settings):
        """Write the settings. Each keyword is laid over that section, and None leaves it out."""
        defaults = {
            "database": self.database,
            "http": {"port": 0},
            "slack": {"channel": REVIEW, "admins": [ADMIN], "api_url": self.box.api_url, "pace": False},
            "model": {"name": "scripted", "base_url": self.box.model_url},
            "email": {"sender": "Support <support@example.com>", "smtp_url": self.box.smtp_url},
            "policies": {"default": {"approvers": [ANA, LEADS], **(policy or {})}},
        }
        (self.folder / "sayso.toml").write_text(as_toml(overlay(defaults, settings)))
        door = (
            f"SLACK_APP_TOKEN={sandbox.APP_TOKEN}" if socket_mode else f"SLACK_SIGNING_SECRET={sandbox.SIGNING_SECRET}"
        )
        (self.folder / ".env").write_text(f"SLACK_BOT_TOKEN={sandbox.BOT_TOKEN}\n{door}\n")

    async def open(self, *workflows, **settings):
        self.configure(**settings)
        self._workflows = workflows or None
        if self._blank and not self.database and not self.file.exists():
            shutil.copy(self._blank, self.file)
        await self.start()

    async def start(self):
        settings = load_settings(self.folder / "sayso.toml")
        self.server = await self._stack.enter_async_context(
            serving(settings, workflows=self._workflows, clock=self.clock)
        )
        self.slack.bot_url = self.server.url
        if settings.secrets.slack_app_token:
            await self.until(lambda: self.slack.sockets)

    async def spawn(self, **environment):
        """Start `sayso serve` as a process of its own, which `kill` can end."""
        log = self.folder / "serve.log"
        with log.open("w") as file:
            self.process = await asyncio.create_subprocess_exec(
                SAYSO, "serve", cwd=self.folder, env=clean_environment() | environment, stderr=file
            )

        def serving_line():
            assert self.process.returncode is None, log.read_text()
            return next((line for line in log.read_text().splitlines() if '"serving"' in line), None)

        self.slack.bot_url = json.loads(await self.until(serving_line, timeout=60))["url"]

    async def kill(self):
        process, self.process = self.process, None
        if process and process.returncode is None:
            process.kill()
            await process.wait()

    async def stop(self):
        await self._stack.aclose()
        await self.kill()

    async def restart(self, *, down_for=0):
        await self.stop()
        self.clock.skip(down_for)
        await self.start()

    async def advance(self, *, hours=0, seconds=0):
        """Let what is under way finish, move the clock, and let what is then due finish too."""
        await self.quiet()
        await self.server.skip(hours * 3600 + seconds)
        await self.quiet()

    async def quiet(self):
        """Wait until no step or post is due, so that whatever has not happened will not."""
        await self.drained(lambda tx, now: tx.steps.due(now) or tx.posts.lanes(now))

    async def drained(self, due):
        """Wait until `due(tx, now)` finds nothing."""

        def is_busy(scope):
            # The first query fixes the snapshot, whose newest work may be due later than `scope.now`.
            return due(scope.tx, scope.now) or due(scope.tx, self.clock.now())

        async with asyncio.timeout(30):
            while await self.server.engine.read(is_busy):
                await asyncio.sleep(0.005)

    async def card(self, text="", *, button="Approve", to=None):
        """The newest card, in the channel or sent `to` a person, that shows this text and has this button."""

        def found():
            messages = self.slack.dms(to) if to else self.slack.messages()
            return next((m for m in reversed(messages) if text in m.text and button in m.buttons), None)

        return await self.until(found)

    async def dm(self, person, text):
        return await self.until(lambda: next((m for m in self.slack.dms(person) if text in m.text), None))

    async def whisper(self, person, text):
        return await self.until(lambda: next((m for m in self.slack.whispers(person) if text in m.text), None))

    async def shows(self, card, text):
        await self.until(lambda: text in card.text)

    async def complain(self, text="The parcel is a week late", *, to="dana@example.com", by=SAM, button="Approve"):
        ack = await self.slack.command(by, "/complaint", f"{to} {text}".strip())
        assert ack.ok
        return await self.card(text[:60], button=button)

    async def run(self, command, *, by=SAM):
        return await self.slack.command(by, "/sayso", f"run {command}")

    async def sayso(self, person, text):
        """What the person is told after typing /sayso and this."""
        ack = await self.slack.command(person, "/sayso", text)
        assert ack.ok
        return ack.text

    async def fill(self, person, card, button, values=None):
        """Click a button, and submit the modal that it opens."""
        await self.slack.click(person, card, button)
        return await self.slack.submit(person, await self.slack.modal(person), values)

    async def sent(self, count):
        """Exactly this many mails."""
        await self.until(lambda: len(self.mailbox.mails) >= count)
        if not self.process:
            await self.quiet()
        assert len(self.mailbox.mails) == count
        return self.mailbox.mails

    async def log(self, *actions):
        """The audit log as (actor, action, outcome), once it is known to be intact."""
        broken, entries = await self.server.engine.store.read(lambda tx: (tx.audit.verify(), list(tx.audit.entries())))
        assert broken is None
        return [(e.actor, e.action, e.outcome) for e, _ in entries if not actions or e.action in actions]

    async def health(self):
        async with aiohttp.request("GET", f"{self.slack.bot_url}/healthz") as response:
            return response.status, await response.json()

    async def cli(self, *arguments, status=0, environment=None):
        """Run the real command beside the server, and return all that it printed."""
        exited, out, err = await self.command(*arguments, environment=environment)
        assert exited == status, out + err
        return out + err if status else out

    async def command(self, *arguments, environment=None):
        """The exit status, standard output and standard error. With an `environment`, Python starts afresh."""
        if environment is None:
            return await run_forked(arguments, self.folder, clean_environment())
        pipe, none = asyncio.subprocess.PIPE, asyncio.subprocess.DEVNULL
        process = await asyncio.create_subprocess_exec(
            SAYSO,
            *arguments,
            cwd=self.folder,
            env=clean_environment() | environment,
            stdin=none,
            stdout=pipe,
            stderr=pipe,
        )
        out, err = await process.communicate()
        return process.returncode, out.decode(), err.decode()

    @property
    def file(self):
        if self.database:
            pytest.skip("This test opens the SQLite file.")
        return self.folder / "sayso.db"

    def stored(self):
        """Every byte of the database and its write-ahead log."""
        # Closing the file in this process would drop the locks that its server holds on it.
        return subprocess.run(["cat", *self.folder.glob(f"{self.file.name}*")], check=True, capture_output=True).stdout

    def check_surfaces(self):
        assert self.slack.violations == []
        for surface in self.slack.surfaces:
            assert_valid(surface.payload)
