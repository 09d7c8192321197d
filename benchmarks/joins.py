"""A join's cost grows in step with its branches.

    python benchmarks/joins.py [--database URL]

Builds and runs a workflow that fans out to 100 and to 1,000 nodes and joins them. Each figure is processor time, the
least of three tries. Exits 1 if a branch of the wide one costs more than twice as much as one of the narrow.
"""

import argparse
import asyncio
import sys
import tempfile
import time

from sayso.workflows import Join, Runner, Workflow, node

NARROW, WIDE, TRIES = 100, 1000, 3
MOST_SLOWDOWN = 2


async def work() -> str:
    return "A line of a result. " * 10


async def seconds(width: int, database: str) -> tuple[float, float]:
    """To build, and to run."""
    branches = tuple(node(work, name=f"branch_{number}") for number in range(width))
    began = time.process_time()
    workflow = Workflow(name="wide", edges=[("START", branches, Join("all"))], max_steps=2 * width)
    building = time.process_time() - began
    async with Runner([workflow], database=database) as runner:
        began = time.process_time()
        run = await runner.start("wide")
        running = time.process_time() - began
    assert len(run.output) == width
    return building, running


async def measure(database: str) -> bool:
    tries = [(*await seconds(NARROW, database), *await seconds(WIDE, database)) for _ in range(TRIES)]
    least = [min(each) for each in zip(*tries, strict=True)]
    ratios = []
    for what, narrow, wide in zip(("Building", "Running"), least[:2], least[2:], strict=True):
        ratios.append(wide / WIDE / (narrow / NARROW))
        print(f"{what}: {narrow:.3f} s for {NARROW} branches, {wide:.3f} s for {WIDE:,}.")
        print(f"  Ratio per branch {ratios[-1]:.2f}, target at most {MOST_SLOWDOWN}.")
    return max(ratios) <= MOST_SLOWDOWN


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database")
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(0 if asyncio.run(measure(parser.parse_args().database or f"sqlite:///{folder}/runs.db")) else 1)
