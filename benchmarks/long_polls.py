"""With 1,000 long polls open, a click reaches its waiter within 100 ms at p99.

Starts `sayso serve` as a process of its own, against the sandbox. Opens 1,500 requests, each with a long poll, then
approves 500 of them one after another, so that at least 1,000 polls are always open. Each is timed from just before
the sandbox sends the click until the waiter has read its reply.

Exits 1 if the target is missed.
"""

import asyncio
import json
import os
import resource
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import quantiles

import aiohttp

from sayso.sandbox import ADMIN, ANA, BOT_TOKEN, REVIEW, SIGNING_SECRET, Sandbox

OPEN, CLICKS = 1000, 500
TARGET_MS = 100
SAYSO = Path(sys.executable).with_name("sayso")
SETTINGS = """
http = {{port = 0, calls_per_minute = 100000}}
slack = {{channel = "{channel}", admins = ["{admin}"], api_url = "{url}", pace = false}}
policies.default.approvers = ["{approver}"]
"""


@asynccontextmanager
async def serving(folder: Path, box: Sandbox, settings: str = SETTINGS) -> AsyncIterator[str]:
    """Yields a token, once the server listens."""
    (folder / "sayso.toml").write_text(settings.format(channel=REVIEW, admin=ADMIN, url=box.api_url, approver=ANA))
    variables = {name: value for name, value in os.environ.items() if not name.startswith(("SAYSO_", "SLACK_"))}
    variables = {name: value for name, value in variables.items() if "proxy" not in name.lower()}
    here = {"cwd": folder, "env": variables | {"SLACK_BOT_TOKEN": BOT_TOKEN, "SLACK_SIGNING_SECRET": SIGNING_SECRET}}
    maker = await asyncio.create_subprocess_exec(
        SAYSO, "token", "create", "bench", stdout=asyncio.subprocess.PIPE, **here
    )
    token, _ = await maker.communicate()
    with (log := folder / "serve.log").open("w") as file:
        server = await asyncio.create_subprocess_exec(SAYSO, "serve", stderr=file, **here)
    try:
        while not (lines := [line for line in log.read_text().splitlines() if '"serving"' in line]):
            assert server.returncode is None, log.read_text()
            await asyncio.sleep(0.1)
        box.slack.bot_url = json.loads(lines[0])["url"]
        yield token.decode().strip()
    finally:
        if server.returncode is None:
            server.terminate()
        await server.wait()


async def clicks(box: Sandbox, session: aiohttp.ClientSession) -> list[float]:
    async def heard_at(id: str) -> float:
        async with session.get(f"/v1/requests/{id}?wait=300") as reply:
            assert (await reply.json())["status"] == "approved"
            return time.perf_counter()

    waiters, times = [], []
    try:
        for number in range(OPEN + CLICKS):
            async with session.post("/v1/requests", json={"message": f"Question {number}?"}) as reply:
                waiters.append(asyncio.create_task(heard_at((await reply.json())["id"])))
        while len(cards := box.slack.messages()) < len(waiters):
            await asyncio.sleep(0.5)
        for number in range(CLICKS):
            assert f"Question {number}?" in cards[number].text
            began = time.perf_counter()
            await box.slack.click(ANA, cards[number], "Approve")
            times.append((await waiters[number] - began) * 1000)
        assert sum(not waiter.done() for waiter in waiters) == OPEN
        return times
    finally:
        for waiter in waiters:
            waiter.cancel()
        await asyncio.gather(*waiters, return_exceptions=True)


async def measure(folder: Path) -> bool:
    async with asyncio.timeout(280), Sandbox() as box, serving(folder, box) as token:
        connector, headers = aiohttp.TCPConnector(limit=0), {"Authorization": f"Bearer {token}"}
        async with aiohttp.ClientSession(box.slack.bot_url, connector=connector, headers=headers) as session:
            times = await clicks(box, session)
    cuts = quantiles(times, n=100)
    print(f"{CLICKS} clicks with at least {OPEN:,} long polls open, from click to waiter:")
    print(f"  p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms, slowest {max(times):.1f} ms. Target: p99 {TARGET_MS} ms.")
    return cuts[98] <= TARGET_MS


if __name__ == "__main__":
    # Each poll is an open file on both sides, and the usual limit is 1,024. The server inherits this one.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4096), hard))
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(0 if asyncio.run(measure(Path(folder))) else 1)
