"""The stored passages follow the folder, on both databases and with no server."""

import asyncio
import shutil

import pytest
from articles import pdf, write

from sayso.storage.store import Store
from sayso.workflows.approvals.roster import Roster
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.clock import Clock
from sayso.workflows.complaints.queues import Queue, Queues
from sayso.workflows.complaints.sources import knowledge
from sayso.workflows.complaints.sources.knowledge import BATCH, Knowledge
from sayso.workflows.complaints.sources.shelves import shelf_of_folder


class Shelf:
    def __init__(self, folder, transactions):
        self.folder, self.transactions = folder, transactions
        self.queue, self.knowledge = Queue(knowledge=folder), Knowledge()

    async def a_minute_after(self, files=None):
        write(self.folder, files or {})
        self.transactions.clock.skip(55)
        await self.knowledge.keep_up(self.transactions, Queues(self.queue))
        return await self.stored()

    async def stored(self):
        """Each passage's id, by its text."""
        shelf = shelf_of_folder(self.folder)
        rows = await self.transactions.store.read(
            lambda tx: [row for origin in tx.passages.origins(shelf) for row in tx.passages.of(shelf, origin)]
        )
        assert len({text for _, _, text in rows}) == len(rows)
        return {text: id for id, _, text in rows}


@pytest.fixture
async def shelf(tmp_path, database):
    async with Store(database) as store:
        yield Shelf(tmp_path / "help", Transactions(store, Clock(), Roster()))


@pytest.fixture
def parsed(monkeypatch):
    """The names of the files that were parsed."""
    names, read = [], knowledge.read_article
    monkeypatch.setattr(knowledge, "read_article", lambda path: names.append(path.name) or read(path))
    return names


def manual(word, count=3 * BATCH):
    return "".join(f"# Part {number}\n{word} {number}\n" for number in range(count))


async def test_a_change_counts_within_a_minute_and_only_what_changed_is_stored_again(shelf, parsed):
    before = await shelf.a_minute_after({"a.md": "# A\nKept\n# B\n30 days", "old/b.txt": "Old", "c.txt": "Same"})
    (shelf.folder / "old/b.txt").unlink()
    parsed.clear()

    after = await shelf.a_minute_after({"a.md": "# A\nKept\n# B\n60 days", "c.txt": "Same", "d.txt": "New"})

    assert set(after) == {"Kept", "60 days", "Same", "New"}
    assert (after["Kept"], after["Same"]) == (before["Kept"], before["Same"])
    assert parsed == ["a.md", "d.txt"]

    shelf.knowledge = Knowledge()
    assert await shelf.a_minute_after() == after
    assert parsed == ["a.md", "d.txt"]


async def test_between_two_looks_neither_the_folder_nor_the_database_is_read(shelf, monkeypatch):
    await shelf.a_minute_after({"a.txt": "Text"})
    monkeypatch.setattr(knowledge, "articles_in", None)
    monkeypatch.setattr(shelf.transactions, "store", None)
    await shelf.knowledge.keep_up(shelf.transactions, Queues(shelf.queue))


async def test_replicas_that_read_a_long_file_at_once_store_it_once(shelf):
    for word in ("First", "Second"):
        write(shelf.folder, {"a.md": manual(word)})
        await asyncio.gather(*(Knowledge().ready_for(shelf.transactions, shelf.queue) for _ in range(3)))
        assert set(await shelf.stored()) == {f"{word} {number}" for number in range(3 * BATCH)}


async def test_a_draft_waits_for_a_change_that_is_under_way(shelf):
    await shelf.a_minute_after({"a.md": manual("First")})
    changing = asyncio.create_task(shelf.a_minute_after({"a.md": manual("Second")}))
    while "Second 0" not in await shelf.stored():
        await asyncio.sleep(0)

    await shelf.knowledge.ready_for(shelf.transactions, shelf.queue)

    assert await shelf.stored() == await changing


async def test_a_change_that_was_broken_off_is_mended_even_if_the_file_is_put_back(shelf, monkeypatch):
    before = await shelf.a_minute_after({"a.md": manual("First")})
    batches, shelve = iter([None]), knowledge.shelve
    with monkeypatch.context() as patch:
        patch.setattr(knowledge, "shelve", lambda tx, rows: shelve(tx, rows) if not next(batches, 1) else 1 / 0)
        with pytest.raises(ZeroDivisionError):
            await shelf.a_minute_after({"a.md": manual("Second")})
    assert sum(text.startswith("Second") for text in await shelf.stored()) == BATCH

    shelf.knowledge = Knowledge()
    assert set(await shelf.a_minute_after({"a.md": manual("First")})) == set(before)


async def test_an_unreadable_file_stops_no_other_and_is_logged_once(shelf, parsed, caplog):
    assert set(await shelf.a_minute_after({"a.pdf": pdf([(10, "Outdated")]), "z.txt": "Fine"})) == {"Outdated", "Fine"}
    parsed.clear()

    await shelf.a_minute_after({"a.pdf": "Broken", "b.docx": "Word", "empty.md": ""})

    assert set(await shelf.a_minute_after()) == {"Fine"}
    assert parsed == ["a.pdf", "empty.md"]
    assert [record.getMessage() for record in caplog.records if record.levelname == "ERROR"] == [
        f"{shelf.folder}/a.pdf is damaged, or is not what its ending says.",
        f"{shelf.folder}/b.docx is not Markdown, text, HTML or PDF.",
    ]
    assert set(await shelf.a_minute_after({"a.pdf": pdf([(10, "Mended")])})) == {"Mended", "Fine"}


async def test_a_folder_that_goes_missing_is_logged_and_read_again_when_it_is_back(shelf, caplog):
    await shelf.a_minute_after({"a.txt": "Text"})
    shutil.rmtree(shelf.folder)

    assert await shelf.a_minute_after() == await shelf.a_minute_after() == {}
    assert caplog.text.count(f"The knowledge folder {shelf.folder} cannot be read") == 1
    assert set(await shelf.a_minute_after({"a.txt": "Text"})) == {"Text"}


async def test_the_passages_of_a_folder_that_no_queue_names_go(shelf, tmp_path):
    other = Shelf(write(tmp_path / "other", {"a.txt": "Other"}), shelf.transactions)
    await shelf.a_minute_after({"a.md": manual("First")})

    assert set(await other.a_minute_after()) == {"Other"}
    assert await shelf.stored() == {}
    await Knowledge().keep_up(shelf.transactions, Queues(Queue()))
    assert await other.stored() == {}
