"""Behind 1,000 cases, an urgent card and an agent's request are each posted within 3 s.

Starts `sayso serve` as a process of its own, against a sandbox that enforces Slack's rate limits. One person sends
1,000 complaints. The same person then sends urgent ones, and an agent asks over HTTP, all for the one channel. Each is
timed from just before it is sent until the sandbox has its card, five times with each of three models: one that
answers at once, one that takes 1.5 s, and one that takes 10 s and so is always fully in use. Only the last one's own
call is added to an urgent card's target.

Exits 1 if a target is missed, a case is lost, or Slack had to refuse a call.
"""

import asyncio
import sys
import tempfile
import time
from collections.abc import Awaitable
from pathlib import Path

import aiohttp
from long_polls import SETTINGS, serving

from sayso.sandbox import ADMIN, GUEST, Sandbox

CASES, PROBES = 1000, 5
TARGET_SECONDS = 3
MODEL_SECONDS = (0, 1.5, 10)


async def until_posted(box: Sandbox, text: str, sending: Awaitable[object]) -> float:
    began = time.perf_counter()
    await sending
    await box.until(lambda: any(text in card.text for card in box.slack.messages()[-5:]), timeout=60)
    return time.perf_counter() - began


async def measure(box: Sandbox, session: aiohttp.ClientSession) -> bool:
    async def complain(text: str) -> None:
        assert (await box.slack.command(GUEST, "/complaint", text)).ok

    async def ask(text: str) -> None:
        (await session.post("/v1/requests", json={"message": text})).raise_for_status()

    # The first draft loads the model's client.
    await until_posted(box, "Warming up", complain("Warming up"))
    for number in range(CASES):
        await complain(f"c{number}@example.com Parcel {number} is late")
    met = True
    for delay in MODEL_SECONDS:
        box.model.delay, urgent, asked = delay, [], []
        await asyncio.sleep(delay)
        for number in range(PROBES):
            threat, question = f"My lawyer has file {delay}/{number}.", f"Roll back {delay}/{number}?"
            urgent.append(await until_posted(box, threat, complain(threat)))
            asked.append(await until_posted(box, question, ask(question)))
        target = TARGET_SECONDS + (delay if delay > TARGET_SECONDS else 0)
        print(
            f"Model of {delay} s, slowest of {PROBES}: an urgent card {max(urgent):.2f} s of {target}, "
            f"an agent's request {max(asked):.2f} s of {TARGET_SECONDS}",
            flush=True,
        )
        met &= max(urgent) < target and max(asked) < TARGET_SECONDS
    refused = sum(call.error == "ratelimited" for call in box.slack.calls)
    print(f"{len(box.slack.messages())} cards were posted, and Slack refused {refused} calls.")
    everything = 1 + CASES + PROBES * len(MODEL_SECONDS)
    assert f"All open work ({everything:,})" in (await box.slack.open_home(ADMIN)).text
    return met and not refused


async def main() -> bool:
    async with Sandbox() as box:
        box.slack.rate_limits.enforced = True
        settings = SETTINGS.replace("pace = false", "pace = true") + (
            f'model.name = "scripted"\nmodel.base_url = "{box.model_url}"\n'
            'queues.legal.words = ["lawyer"]\nqueues.legal.urgent = true\n'
        )
        with tempfile.TemporaryDirectory() as folder:
            async with serving(Path(folder), box, settings) as token:
                headers = {"Authorization": f"Bearer {token}"}
                async with aiohttp.ClientSession(box.slack.bot_url, headers=headers) as session:
                    return await measure(box, session)


if __name__ == "__main__":
    sys.exit(0 if asyncio.run(main()) else 1)
