"""Running `sayso replay`: from the settings to its figures, with progress on standard error."""

import asyncio
import logging
import signal
import sys
from functools import partial
from pathlib import Path

from rich.console import Console

from sayso.bot.imports.terminal import counted, on_one_line, progress_bar
from sayso.bot.reports.figures import Data
from sayso.bot.reports.redrafts.figures import gather
from sayso.bot.settings.model import models_from
from sayso.bot.settings.other import load_both
from sayso.bot.settings.schema import Settings
from sayso.storage.scratch import Scratch
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.clock import Clock
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.complaints.redrafting.batch import Batch
from sayso.workflows.complaints.redrafting.indexing import MOST_NEW_PRECEDENTS, index_for
from sayso.workflows.complaints.redrafting.past import past_cases
from sayso.workflows.complaints.redrafting.redrafter import Redrafter

_COPYING = "These settings need sources that are not indexed yet. Indexing them in a temporary copy of the database."


class _Tell(logging.Handler):
    """For what a server would log, such as an article that cannot be read."""

    def emit(self, record: logging.LogRecord) -> None:
        _tell(record.getMessage())


def redraft_cases(config: Path | None, other: Path | None, last: int, queue: str | None) -> tuple[Data, str | None]:
    """The figures of at least one new draft, and why the work stopped if that was early."""
    current, tried, withheld = load_both(config, other)
    name = str(other or config or "sayso.toml")
    if tried.model is None:
        raise SaysoError(f"A replay needs a model, and {name} sets none. Add a [model] section with its name.")
    for variable in withheld:
        _tell(
            f"{variable} belongs to the current settings, so the other server does not get it. If that needs a key, "
            f"put {name} in a folder of its own, with the key in a .env beside it."
        )
    logging.basicConfig(handlers=[_Tell()])
    batch = Batch([])
    try:
        asyncio.run(_work(batch, current, tried, last, queue and current.desk().named(queue).name))
    except (KeyboardInterrupt, asyncio.CancelledError):
        batch.stopped = "The replay was interrupted."
    found = gather(batch, settings=name, model=tried.model.name)
    if not found["drafted"]:
        raise SaysoError(f"No case was drafted. {batch.stopped or found['cases'][0]['failure']}")
    return found, batch.stopped


async def _work(batch: Batch, current: Settings, tried: Settings, last: int, queue: str | None) -> None:
    task = asyncio.current_task()
    assert tried.model and task
    # Like Ctrl-C, so that no copy of the database stays behind.
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            asyncio.get_running_loop().add_signal_handler(number, task.cancel)

    async with Scratch(current.database, partial(_tell, _COPYING)) as store, models_from(tried) as models:
        batch.cases = await store.read(lambda tx: past_cases(tx, last, queue, current.team()))
        if not batch.cases:
            where = f" in the queue {queue}" if queue else ""
            raise SaysoError(f"There is no past reply{where} to compare with. Approve some, and then replay them.")
        transactions, queues, finder = (
            Transactions(store, Clock(), tried.roster()),
            tried.desk(),
            tried.library().finder,
        )
        with Console(stderr=True).status("Indexing"):
            cut = await index_for(batch.cases, transactions, queues, finder)
        for name in cut:
            _tell(f"The queue {name} gets new precedents only from its latest {MOST_NEW_PRECEDENTS:,} replies.")

        total = len(batch.cases)
        _tell(f"Drafting {counted(total, 'case')} again with {tried.model.name}.")
        redrafter = Redrafter(transactions, queues, finder, models, tried.model.attachments)
        with progress_bar("Drafting", total) as advance:

            def show_progress() -> None:
                advance(1)
                # A log gets no bar.
                if not sys.stderr.isatty():
                    _tell(f"{len(batch.results):,} of {total:,}")

            await batch.draft(redrafter, tried.model.concurrency, show_progress)


def _tell(text: str) -> None:
    print(on_one_line(text), file=sys.stderr)
