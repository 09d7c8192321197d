"""The `sayso serve` processes that share one database, and the command line beside them."""

import asyncio
import itertools
import json
import random
from collections import Counter
from contextlib import asynccontextmanager, suppress

from harness import SAYSO, clean_environment
from imap import PASSWORD

from sayso import sandbox


class Fleet:
    def __init__(self, folder, source, world, seed, account):
        self.socket_mode = True
        # How each server ended that nobody had killed.
        self.deaths = []
        self._folder, self._slack, self._faults = folder, world.slack, world.faults
        self._environment = clean_environment() | {"PYTHONPATH": str(source), "CAMPAIGN_LEDGER": world.ledger_url}
        if account:
            self._environment |= {"IMAP_PASSWORD": PASSWORD, "SSL_CERT_FILE": str(account.server.authority)}
        self._random = random.Random(f"{seed} fleet")
        # For each process that serves, its URL. Under Socket Mode it has none.
        self._serving = {}
        self._lives = itertools.count(1)

    async def keep_one_running(self):
        """Start a server again whenever it is killed, as a service manager would, until cancelled."""
        while True:
            log = self._folder / f"serve-{next(self._lives):03}.log"
            door = {"SLACK_SIGNING_SECRET": sandbox.SIGNING_SECRET}
            door |= {"SLACK_APP_TOKEN": sandbox.APP_TOKEN} if self.socket_mode else {}
            with log.open("w") as file:
                async with self._running("serve", secrets=door, stdout=file, stderr=file) as process:
                    has_served = await self._watch(process, log)
            # A start-up that loses its database ends with that message, and leaves the rest to the service manager.
            if not has_served and "terminating connection" in log.read_text()[-400:]:
                self._faults["start-up ended by a database cut"] += 1
            elif process.returncode != -9:
                self.deaths.append(f"A server exited with {process.returncode}: {log.read_text()[-400:].strip()}")
                return

    @property
    def serving(self):
        return len(self._serving)

    def kill(self):
        process = self._random.choice(list(self._serving))
        del self._serving[process]
        process.kill()

    async def reach(self):
        """Wait until Slack can reach a server, and point it at any of them. Sockets take turns by themselves."""
        while not (urls := [url for url in self._serving.values() if url]) and not self._slack.sockets:
            await asyncio.sleep(0.02)
        self._slack.bot_url = self._random.choice(urls) if urls else None

    async def cli(self, *arguments):
        """Return whether the command worked, and its data or else its complaint."""
        async with self._running(*arguments, stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.PIPE) as process:
            out, err = await asyncio.wait_for(process.communicate(), 60)
        return process.returncode == 0, (err if process.returncode else out).decode()

    async def data(self, *arguments):
        worked, text = await self.cli(*arguments)
        if not worked:
            raise RuntimeError(f"`sayso {' '.join(arguments)}` failed. {text}")
        return text

    async def runs(self):
        return json.loads(await self.data("list", "--json"))

    def errors_logged(self):
        entries = (entry for log in self._folder.glob("serve-*.log") for entry in _entries(log))
        return Counter(entry.get("where") or entry["action"] for entry in entries if entry.get("level") == "error")

    async def _watch(self, process, log):
        try:
            while process.returncode is None:
                if started := next((entry for entry in _entries(log) if entry.get("action") == "serving"), None):
                    self._serving[process] = started["url"] if started["transport"] == "http" else None
                    await process.wait()
                    return True
                await asyncio.sleep(0.02)
            return False
        finally:
            self._serving.pop(process, None)

    @asynccontextmanager
    async def _running(self, *arguments, secrets=None, **streams):
        environment = self._environment | {"SLACK_BOT_TOKEN": sandbox.BOT_TOKEN} | (secrets or {})
        process = await asyncio.create_subprocess_exec(
            SAYSO, *arguments, cwd=self._folder, env=environment, stdin=asyncio.subprocess.DEVNULL, **streams
        )
        try:
            yield process
        finally:
            if process.returncode is None:
                process.kill()
            await process.wait()


def _entries(log):
    for line in log.read_text().splitlines():
        # A kill may cut the last line short.
        with suppress(ValueError):
            yield json.loads(line)
