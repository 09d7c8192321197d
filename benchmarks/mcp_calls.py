"""A call that a rule allows takes at most 20 ms longer through `sayso mcp`, at the median.

Starts `sayso serve` as a process of its own, against the sandbox. The SDK's client then calls one tool of two copies of
the same MCP server in turn, one of them directly and one through `sayso mcp`. Each gated call is put to the rules,
logged and used, which is two calls to Sayso, so `http.calls_per_minute` is raised.

Exits 1 if the target is missed.
"""

import asyncio
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from long_polls import SAYSO, SETTINGS, serving
from mcp import Client, StdioServerParameters

from sayso.sandbox import Sandbox

WARM_UP, CALLS = 20, 500
TARGET_MS = 20
SHOP = [sys.executable, str(Path(__file__).parents[1] / "tests" / "mcp_shop.py")]
RULE = 'rules.reads = {{tool = "get_*", action = "allow"}}\n'


async def timed(host: Client, number: int) -> float:
    began = time.perf_counter()
    result = await host.call_tool("get_order", {"order": f"A{number}"})
    assert not result.is_error, result
    return (time.perf_counter() - began) * 1000


async def measure(folder: Path) -> bool:
    async with asyncio.timeout(280), Sandbox() as box, serving(folder, box, SETTINGS + RULE) as token:
        environment = {"SAYSO_URL": box.slack.bot_url, "SAYSO_TOKEN": token}
        async with (
            Client(StdioServerParameters(command=SHOP[0], args=SHOP[1:])) as direct,
            Client(StdioServerParameters(command=str(SAYSO), args=["mcp", "--", *SHOP], env=environment)) as gated,
        ):
            pairs = [(await timed(direct, number), await timed(gated, number)) for number in range(WARM_UP + CALLS)]
    without, through = zip(*pairs[WARM_UP:], strict=True)
    print(f"{CALLS} calls that a rule allows:")
    for name, times in (("directly", without), ("through sayso mcp", through)):
        print(f"  {name}: p50 {median(times):.1f} ms, p99 {quantiles(times, n=100)[98]:.1f} ms")
    added = median(through) - median(without)
    print(f"  added at the median: {added:.1f} ms. Target: {TARGET_MS} ms.")
    return added <= TARGET_MS


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(0 if asyncio.run(measure(Path(folder))) else 1)
