"""Put cases and gated payments through real servers under `kill -9`, and judge what the outside world saw.

The seed fixes the jobs, people's choices, the faults and what each kill waits for. The timing is the machine's, so two
runs of one seed are alike but not the same. Exits with 1 if a promise was broken, and then keeps its folder.
"""

import argparse
import asyncio
import logging
import shutil
import signal
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from crash.guards import GUARDS
from crash.play import DatabaseInUse, Plan, play

MOST_SHOWN = 5


def read_plan():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--seed", type=int, help="of every random choice")
    parser.add_argument("--cases", type=int, help="complaints to submit")
    parser.add_argument("--payments", type=int, help="payments to submit, of which half are idempotent")
    parser.add_argument("--kills", type=int, help="how often to kill a server")
    parser.add_argument("--replicas", type=int, help="servers that share the database")
    parser.add_argument("--database", metavar="URL", help="an empty database, in place of a temporary SQLite file")
    parser.add_argument("--without", choices=GUARDS, help="serve a copy of the source with this guard taken out")
    parser.add_argument("--time-limit", type=float, metavar="SECONDS", help="after this it stops, and fails")
    parser.set_defaults(**vars(Plan()))
    plan = Plan(**vars(parser.parse_args()))
    if min(plan.cases, plan.payments, plan.kills) < 0 or min(plan.cases + plan.payments, plan.replicas) < 1:
        parser.error("It takes at least one case or payment and one replica, and no number below zero.")
    if plan.replicas > 1 and (plan.database or "sqlite").startswith("sqlite"):
        parser.error("Only one server can work on a SQLite file. Give --replicas a PostgreSQL --database.")
    return plan


def report(result):
    for heading, figures in result.figures.items():
        print(f"{heading}: {', '.join(f'{name} {count:,}' for name, count in figures.items()) or 'none'}")
    print()
    for verdict, breaches in result.breaches.items():
        print(f"BROKEN  {verdict} ({len(breaches):,})" if breaches else f"held    {verdict}")
        for breach in breaches[:MOST_SHOWN]:
            print(f"          {breach}")


def is_news(record):
    """A kill may cut a request to the sandbox short."""
    return not (record.exc_info and isinstance(record.exc_info[1], ConnectionError))


async def main(plan):
    logging.getLogger("aiohttp.server").addFilter(is_news)
    # As after Ctrl-C, the servers are ended first.
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, asyncio.current_task().cancel)
    folder, began = Path(tempfile.mkdtemp(prefix="sayso-crash-")), time.monotonic()
    is_broken = False
    try:
        result = await play(plan, folder, lambda text: print(text, file=sys.stderr))
        is_broken = any(result.breaches.values())
    finally:
        if not is_broken:
            shutil.rmtree(folder)
    report(result)
    kept = f" The servers' logs are in {folder}." if is_broken else ""
    print(f"\nSeed {plan.seed} took {time.monotonic() - began:,.0f} s.{kept}")
    return int(is_broken)


if __name__ == "__main__":
    try:
        sys.exit(asyncio.run(main(read_plan())))
    except DatabaseInUse as error:
        sys.exit(str(error))
    except (KeyboardInterrupt, asyncio.CancelledError):
        sys.exit("Stopped before any verdict.")
