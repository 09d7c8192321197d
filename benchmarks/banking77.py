"""How often one of three precedents has the same intent as the complaint, on BANKING77.

    python benchmarks/banking77.py DATA_FOLDER [--postgres] [--embeddings NAME URL] [--held-out]

The folder holds train.csv and test.csv, from PolyAI-LDN/task-specific-datasets (Casanueva et al. 2020, CC BY 4.0).
The training messages become precedents, first all and then the first ten of each intent after a seeded shuffle. Every
test message is then a complaint. For tuning, `--held-out` takes 2,000 training messages as the complaints instead.

Exits 1 if a target is missed.
"""

import argparse
import asyncio
import csv
import random
import sys
from collections import Counter
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from postgres import running_postgres

from sayso.storage.sources import SourceRow
from sayso.storage.store import Store
from sayso.workflows.approvals.roster import Roster
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.clock import Clock
from sayso.workflows.complaints.queues import Queue, Queues
from sayso.workflows.complaints.sources.embedding import EmbeddingService
from sayso.workflows.complaints.sources.finding import Finder
from sayso.workflows.complaints.sources.shelves import shelf_of_queue, shelve

BY_WORDS, BY_MEANING = 90, 96
HELD_OUT, FEW = 2000, 10


def messages_in(file):
    with file.open(newline="", encoding="utf-8") as lines:
        return [(row["text"], row["category"]) for row in csv.DictReader(lines)]


def few_of(messages):
    seen = Counter()
    return [(text, intent) for text, intent in messages if seen.update([intent]) or seen[intent] <= FEW]


async def percent_right(transactions, finder, name, learned, complaints, *, by_meaning):
    """The intent is kept as the reply, which is not searched."""
    queue, shelf, store = Queue(name=name, precedents=3), shelf_of_queue(name), transactions.store
    rows = [SourceRow(shelf=shelf, origin=str(n), text=text, reply=intent) for n, (text, intent) in enumerate(learned)]
    await store.write(partial(shelve, rows=rows))
    while by_meaning and not await store.read(lambda tx: tx.vectors.get(rows[-1].id)):
        await finder.keep_up(transactions, Queues(queue))
        await asyncio.sleep(0.1)
    intents, right = {row.id: row.reply for row in rows}, 0
    for text, intent in complaints:
        given = await finder.find(transactions, queue, text, case=None)
        assert not given.get("by_words_only"), "The embeddings service failed."
        right += intent in map(intents.get, given["precedents"])
    return 100 * right / len(complaints)


async def main(options, database):
    learned = messages_in(options.folder / "train.csv")
    random.Random(1).shuffle(learned)
    if options.held_out:
        complaints, learned = learned[:HELD_OUT], learned[HELD_OUT:]
    else:
        complaints = messages_in(options.folder / "test.csv")
    service = EmbeddingService(*options.embeddings, timeout=60) if options.embeddings else None
    if service:
        await service.gauge()
    finder, target, figures = Finder(service), BY_MEANING if service else BY_WORDS, []
    async with Store(database) as store:
        transactions = Transactions(store, Clock(), Roster())
        for name, some in {"all": learned, "few": few_of(learned)}.items():
            figures.append(await percent_right(transactions, finder, name, some, complaints, by_meaning=bool(service)))
            print(f"{len(some):,} precedents: {figures[-1]:.1f}% of {len(complaints):,} complaints", flush=True)
    return 0 if figures[0] >= target else f"Missed: {target}% with all precedents"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--embeddings", nargs=2, metavar=("NAME", "URL"))
    parser.add_argument("--held-out", action="store_true")
    options = parser.parse_args()
    with ExitStack() as stack:
        if options.postgres:
            database = stack.enter_context(running_postgres(fsync=False)).new_database()
        else:
            database = f"sqlite:///{stack.enter_context(TemporaryDirectory())}/sayso.db"
        sys.exit(asyncio.run(main(options, database)))
