"""Finding sources among 100,000 precedents: its time, the acks meanwhile, and the server's memory.

    python benchmarks/finding.py TEXTS.csv [--postgres] [--precedents 100000] [--keep FOLDER]

The CSV's longest column gives the sentences. Each precedent has a random run of them, about 800 characters with a
number of its own, and a reply of 500. Each complaint has 2,000 characters. The vectors have 1,536 dimensions, and come
from the tests' service on loopback. The search is timed in this process, on the database of a real `sayso serve`. That
server then drafts for 60 complaints, four a second, while as many replies are approved and a precedent has just been
erased. With `--keep`, the filled SQLite file stays in that folder for the next run. Needs Linux, for /proc.

Exits 1 if a target is missed.
"""

import argparse
import asyncio
import csv
import os
import random
import re
import shutil
import statistics
import sys
import time
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from embeddings import running_embeddings, vector_of
from harness import Office
from postgres import running_postgres
from serving import megabytes, missed, p99, recording, replay, report

from sayso.bot.settings.file import load_settings
from sayso.sandbox import ANA, SAM, Sandbox
from sayso.storage.copying import copy_database
from sayso.storage.sources import SourceRow
from sayso.storage.store import Store
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.clock import Clock
from sayso.workflows.complaints.sources.embedding import Gauge
from sayso.workflows.complaints.sources.shelves import shelf_of_queue, shelve

DIMENSIONS, MODEL = 1536, "random"
SEARCHES, COMPLAINTS, CLICKS_EACH, PER_SECOND = 40, 60, 5, 20


class Texts:
    def __init__(self, file, seed=1):
        with file.open(newline="", encoding="utf-8") as lines:
            columns = zip(*csv.reader(lines), strict=True)
        longest = max(columns, key=lambda column: sum(map(len, column)))
        self._sentences = [each for text in longest for each in re.split(r"(?<=[.!?])\s+", " ".join(text.split()))]
        self._chance = random.Random(seed)

    def of(self, length):
        text = f"Order {self._chance.randrange(10**8)}."
        while len(text) < length:
            text += f" {self._chance.choice(self._sentences)}"
        return text[:length]

    def precedent(self):
        text = self.of(self._chance.randint(100, 1500))
        return SourceRow(shelf=shelf_of_queue("default"), origin=text[:15], text=text, reply=self.of(500), at=1)


async def fill(file, texts, count):
    def add(tx, size):
        shelve(tx, rows := [texts.precedent() for _ in range(size)])
        vectors = {row.id: vector_of(row.text, DIMENSIONS) for row in rows}
        stored = {id: (each * 127 / abs(each).max()).astype(np.int8).tobytes() for id, each in vectors.items()}
        tx.vectors.put(Gauge(MODEL, DIMENSIONS, 0).model, stored)

    async with Store(f"sqlite:///{file}") as store:
        for start in range(0, count, 1000):
            await store.write(partial(add, size=min(1000, count - start)))


async def search_times(store, settings, texts):
    """After the first, which loads the vectors as a server does when it starts."""
    finder, transactions = settings.library().finder, Transactions(store, Clock(), settings.roster())
    [queue], seconds = settings.desk(), []
    for _ in range(SEARCHES + 1):
        text, began = texts.of(2000), time.perf_counter()
        given = await finder.find(transactions, queue, text, case=None)
        seconds.append(time.perf_counter() - began)
        assert len(given["precedents"]) == 3 and not given.get("by_words_only")
    return seconds[1:]


async def acks_while_drafting(office, store, texts):
    """Each ack in ms. The first click on a card sends its reply, and the others come too late, which is logged."""
    slack = office.slack

    def cards():
        return [card.copy() for card in slack.messages() if "Approve" in card.buttons]

    async def complain(pause):
        known = len(slack.messages())
        for number in range(known, known + COMPLAINTS):
            assert (await slack.command(SAM, "/complaint", f"c{number}@example.com {texts.of(2000)}")).ok
            await asyncio.sleep(pause)
        await office.until(lambda: len(slack.messages()) >= known + COMPLAINTS, timeout=120)

    await complain(0)
    async with recording(slack) as requests:
        for card in cards()[-COMPLAINTS:]:
            for _ in range(CLICKS_EACH):
                await slack.click(ANA, card, "Approve")
    await store.write(lambda tx: tx.sources.remove([tx.sources.after(shelf_of_queue("default"), 0, 1)[0].id]))
    seconds, _ = await asyncio.gather(replay(office, requests, PER_SECOND), complain(CLICKS_EACH / PER_SECOND))
    return [each * 1000 for each in seconds]


async def measure(office, texts, most_megabytes):
    settings = load_settings(office.folder / "sayso.toml")
    await office.spawn()
    async with Store(settings.database) as store:
        seconds = await search_times(store, settings, texts)
        report("Finding sources, median", statistics.median(seconds), "s")
        report(f"Finding sources, slowest of {SEARCHES}", max(seconds), "s", 0.3)
        acks = await acks_while_drafting(office, store, texts)
    report(f"Ack, p99 of {len(acks)} at {PER_SECOND} a second", p99(acks), "ms", 100)
    report("Ack, slowest", max(acks), "ms")
    report("Memory after that", megabytes(office.process), "MB", most_megabytes)
    await office.kill()


async def main(options):
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        filled = (options.keep or folder) / f"precedents-{options.precedents}.db"
        if not filled.exists():
            await fill(folder / "filling.db", Texts(options.texts), options.precedents)
            filled.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(folder / "filling.db", filled)
        database = stack.enter_context(running_postgres()).new_database() if options.postgres else None
        if database:
            copy_database(f"sqlite:///{filled}", database)
        else:
            shutil.copy(filled, folder / "sayso.db")
        # Or the first commits would wait for all that to reach the disk.
        os.sync()
        office = Office(folder, await stack.enter_async_context(Sandbox()), database)
        stack.push_async_callback(office.stop)
        service = await stack.enter_async_context(running_embeddings(DIMENSIONS))
        texts = Texts(options.texts, seed=2)
        for way, embeddings, most in (("words", None, 200), ("meaning", {"name": MODEL, "base_url": service.url}, 400)):
            print(f"\nBy {way}, with {options.precedents:,} precedents", flush=True)
            office.configure(complaints={"precedents": 3}, embeddings=embeddings)
            await measure(office, texts, most)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("texts", type=Path)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--precedents", type=int, default=100_000)
    parser.add_argument("--keep", type=Path)
    asyncio.run(main(parser.parse_args()))
    sys.exit(f"Missed: {'; '.join(missed)}" if missed else 0)
