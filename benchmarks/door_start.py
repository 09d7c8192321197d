"""`sayso ask` and `sayso hook` start within 0.2 s.

Starts `sayso serve` against the sandbox, and times each command from its start to its end, in turn with a Python that
does nothing. The hook's call is allowed by a rule and used. `ask` has a bad token, or it would wait.

Exits 1 if the target is missed.
"""

import asyncio
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from long_polls import SAYSO, SETTINGS, serving

from sayso.sandbox import Sandbox

ROUNDS, TARGET_MS = 21, 200
RULE = 'rules.reads = {{tool = "Read", action = "allow"}}\n'
EVENT = b'{"tool_name": "Read", "tool_input": {"file_path": "README.md"}}'


def timed(command: list[str | Path], environment: dict[str, str], status: int) -> tuple[float, float]:
    """Milliseconds on the clock, and of the processor."""
    began, before = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    ended = subprocess.run(command, input=EVENT, env=os.environ | environment, capture_output=True, check=False)
    assert ended.returncode == status, ended
    return (time.perf_counter() - began) * 1000, (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before) * 1000


async def measure(folder: Path) -> bool:
    async with asyncio.timeout(120), Sandbox() as box, serving(folder, box, SETTINGS + RULE) as token:
        environment = {"SAYSO_URL": box.slack.bot_url, "SAYSO_TOKEN": token}
        programs = {
            "python -c pass": ([sys.executable, "-c", "pass"], environment, 0),
            "sayso hook": ([SAYSO, "hook"], environment, 0),
            "sayso ask": ([SAYSO, "ask", "Deploy?"], environment | {"SAYSO_TOKEN": "unknown"}, 1),
        }
        rounds = [[await asyncio.to_thread(timed, *each) for each in programs.values()] for _ in range(ROUNDS)]
    slowest = 0.0
    for name, times in zip(programs, zip(*rounds, strict=True), strict=True):
        clock, processor = map(median, zip(*times, strict=True))
        print(f"{name}: {clock:.0f} ms, and {processor:.0f} ms of the processor")
        slowest = max(slowest, clock)
    print(f"Medians of {ROUNDS}. Target: {TARGET_MS} ms.")
    return slowest <= TARGET_MS


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(0 if asyncio.run(measure(Path(folder))) else 1)
