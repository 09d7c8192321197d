"""Which sources a complaint is given, by its words."""

import random
import sqlite3
import subprocess
from contextlib import closing

import pytest
from shelf import open_shelves

from sayso.storage import source_index
from sayso.storage.copying import back_up, copy_database
from sayso.workflows.complaints.queues import Queue
from sayso.workflows.complaints.sources import by_words
from sayso.workflows.complaints.sources.shelves import shelf_of_queue
from sayso.workflows.complaints.sources.terms import term_for

ARTICLES = {
    "kettles": ("Descaling a kettle", "Limescale in a kettle comes off with citric acid, left overnight."),
    "bicycles": ("Bicycle chains", "A bicycle chain that slips is replaced free within two years."),
    "gifts": ("Gift cards", "A gift card is valid for thirty months from its purchase."),
}


@pytest.fixture
async def shelves(database):
    async with open_shelves(database) as shelves:
        yield shelves


def stored(folder):
    # Closing the file in this process would drop the store's locks.
    return subprocess.run(["cat", *folder.glob("runs.db*")], check=True, capture_output=True).stdout


async def test_only_an_article_that_fits_is_given(shelves):
    await shelves.file(**ARTICLES)
    heading, text = ARTICLES["bicycles"]
    assert await shelves.given("Chain slipping since May") == {
        "passages": [{"file": "bicycles", "heading": heading, "text": text}],
        "precedents": [],
    }
    assert await shelves.files("How do I DESCALE it?") == ["kettles"]
    assert await shelves.files("It is off, and that is from a while with you") == []
    assert await shelves.files("The courier left my parcel in the rain, and the books inside are soaked") == []


async def test_a_long_article_that_names_a_short_complaints_subject_once_is_given(shelves):
    terms = " ".join(f"Clause {number} holds in zone {number + 100}." for number in range(40))
    await shelves.file(**ARTICLES, codes=("Discount codes", f"Enter a voucher below the basket. {terms}"))
    assert await shelves.files("My voucher is rejected") == ["codes"]


async def test_no_more_are_given_than_asked_for_and_the_best_come_first(shelves):
    await shelves.file(**{f"tents{n}": ("Tents", f"A tent pole of size {n}") for n in range(8)})
    ids = await shelves.learn("The tent is wet", "The tent pole snapped", "A tent pole is bent", "A tent pole is lost")
    given = await shelves.given("My tent pole has snapped")
    assert len(given["passages"]) == 5 and len(given["precedents"]) == 3
    assert given["precedents"][0] == ids[1] and ids[0] not in given["precedents"]


async def test_a_queue_without_sources_asks_nothing_of_the_database(shelves):
    assert await shelves.finder.find(None, Queue(), "The tent is wet", case=None) == {}


@pytest.mark.parametrize(
    ("past", "other", "complaint"),
    [
        ("The bin was not emptied", "The van broke down", "Where is my bin?"),
        ("Die Lieferungen kamen beschädigt an", "Die Rechnung ist nicht da", "Die Lieferung ist beschadigt"),
        ("Посылка пришла повреждённой", "Мне не вернули деньги", "Мне доставили повреждённую посылку"),
        ("我的水壶漏水了", "我的发票地址错误", "你好 我的新水壶一直漏水"),
        ("自転車のチェーンが外れました", "請求書が届きません", "チェーンがすぐ外れます"),
        ("배송이 너무 늦습니다", "환불을 받고 싶습니다", "배송은 왜 이렇게 늦습니까"),
        ("وصل الطرد متأخرا", "الفاتورة خاطئة", "أين الطرد"),
    ],
)
async def test_any_language_is_searched(shelves, past, other, complaint):
    [id, _] = await shelves.learn(past, other)
    assert await shelves.precedents(complaint) == [id]


async def test_a_case_sees_no_precedent_of_its_own_or_from_later_or_from_another_queue(shelves):
    [early] = await shelves.learn("The tent leaks at the seam", at=10, case_number=1)
    [learned] = await shelves.learn("The tent leaks at the door", at=20)
    await shelves.learn(*(f"The tent leaks {n}" for n in range(500)), at=30, case_number=2)
    await shelves.learn("The tent leaks", queue="legal")
    assert set(await shelves.precedents("The tent leaks", case=2)) == {early, learned}
    assert await shelves.precedents("The tent leaks", before=20) == [early]
    assert await shelves.precedents("The tent leaks", case=1, before=20) == []


async def test_a_term_that_two_queues_share_by_chance_keeps_them_apart(shelves):
    assert term_for(shelf_of_queue("legal"), "10513512") == term_for(shelf_of_queue("default"), "21863398")
    await shelves.learn("Order 10513512 arrived broken", queue="legal")
    assert await shelves.precedents("Order 21863398 arrived broken") == []


async def test_copies_count_once_and_of_two_replies_to_one_complaint_the_newer_comes_first(shelves):
    [other] = await shelves.learn("The old tent leaks")
    *_, copy = await shelves.learn(*["The tent leaks"] * 200)
    [edited] = await shelves.learn("The tent leaks", reply="Seal the seams.")
    assert await shelves.precedents("The tent leaks") == [edited, copy, other]


async def test_words_too_common_to_be_read_whole_still_find_what_has_them_all(shelves, monkeypatch):
    monkeypatch.setattr(by_words, "_ENTRIES", 10)
    [both] = await shelves.learn("The tent leaks")
    await shelves.learn(*(f"{word} {n}" for n in range(40) for word in ("tent", "leaks")))
    assert (await shelves.precedents("My tent leaks"))[0] == both


@pytest.mark.parametrize(
    "text", ["", "?!", "\" OR * NEAR( ' & !", "\ud800", "a" * 100_000, "水" * 100_000], ids=lambda text: ascii(text[:4])
)
async def test_no_text_is_read_as_a_query(shelves, text):
    [_, id] = await shelves.learn("?!", "The tent leaks")
    assert await shelves.precedents(text) == []
    assert await shelves.precedents(f"tent leaks {text}") == [id]


async def test_a_removed_source_is_not_found_and_counts_for_nothing(shelves):
    gone, kept = await shelves.learn("The zebra tent leaks", "The tent leaks")
    await shelves.remove(gone, gone, 999)
    assert await shelves.precedents("The zebra tent leaks") == [kept]
    terms = [term_for(shelf_of_queue("default"), stem) for stem in ("zebra", "tent")]
    assert await shelves.store.read(lambda tx: tx.source_index.counts(terms)) == {terms[1]: 1}


async def test_no_piece_of_a_removed_source_stays_in_the_files_however_its_neighbours_came_and_went(tmp_path):
    chance = random.Random(1)
    async with open_shelves(f"sqlite:///{tmp_path}/runs.db") as shelves:
        texts = [f"{'zebra' if n % 3 else 'horse'}{n} " * chance.randint(1, 40) for n in range(900)]
        ids = dict(zip(await shelves.learn(*texts), texts, strict=True))
        await shelves.store.write(lambda tx: tx.connection.execute("UPDATE sources SET customer = substr(text, 1, 9)"))
        await shelves.store.write(lambda tx: tx.vectors.put("m", {id: text.encode() for id, text in ids.items()}))
        zebras = [id for id, text in ids.items() if "zebra" in text]
        chance.shuffle(zebras)
        await shelves.remove(*zebras)
        await shelves.store.scrub()
        assert b"zebra" not in stored(tmp_path) and b"horse" in stored(tmp_path)


async def test_search_goes_on_while_removed_entries_are_swept_from_the_index(tmp_path, monkeypatch):
    monkeypatch.setattr(source_index, "_SWEPT_SOURCES", 2)
    async with open_shelves(f"sqlite:///{tmp_path}/runs.db") as shelves:
        first, second, *_, last = await shelves.learn("zebra", "okapi", "lamp", "sofa", "desk", "tent")
        await shelves.remove(first)
        await shelves.store.write(lambda tx: tx.source_index.sweep())
        await shelves.remove(second)
        [new] = await shelves.learn("kettle")
        while await shelves.store.read(lambda tx: tx.source_index.needs_sweeping()):
            assert (await shelves.precedents("tent"), await shelves.precedents("kettle")) == ([last], [new])
            await shelves.store.write(lambda tx: tx.source_index.sweep())
        await shelves.remove(last)
        await shelves.keep_up()
        assert await shelves.precedents("kettle") == [new]
        terms = {stem: term_for(shelf_of_queue("default"), stem) for stem in ("zebra", "okapi", "tent", "lamp")}
        assert [stem for stem, term in terms.items() if term[2:].encode() in stored(tmp_path)] == ["lamp"]
    with closing(sqlite3.connect(tmp_path / "runs.db")) as file:
        query = "SELECT rowid FROM source_index_0(?1) UNION ALL SELECT rowid FROM source_index_1(?1)"
        assert [stem for stem, term in terms.items() for _ in file.execute(query, [term])] == ["lamp"]


async def test_a_look_at_one_shelf_does_not_read_the_others(tmp_path):
    def instructions(tx):
        counted = []
        tx.connection.driver.set_progress_handler(lambda: counted.append(1), 1)
        assert not tx.sources.after("other", 0, 1) and not tx.precedents.named(shelf_of_queue("default"), "new")
        return len(counted)

    async with open_shelves(f"sqlite:///{tmp_path}/runs.db") as shelves:
        await shelves.learn(*["The tent leaks"] * 500)
        assert await shelves.store.write(instructions) < 500


async def test_sources_are_found_after_a_backup_and_a_copy_and_no_id_comes_twice(tmp_path, database):
    async with open_shelves(f"sqlite:///{tmp_path}/first.db") as shelves:
        kept, *_, gone = await shelves.learn("The tent leaks", *(f"Order {n}" for n in range(450)))
        await shelves.store.write(lambda tx: tx.vectors.put("m", {kept: b"\x00\xff"}))
        await shelves.remove(gone)
    copy_database(f"sqlite:///{tmp_path}/first.db", database)
    back_up(database, tmp_path / "backup.db")
    for url in (database, f"sqlite:///{tmp_path}/backup.db"):
        async with open_shelves(url) as shelves:
            assert await shelves.precedents("A leaking tent") == [kept]
            assert (await shelves.precedents("Order 448"))[0] == gone - 1
            assert await shelves.store.read(lambda tx: tx.vectors.among("m", [kept])) == {kept: b"\x00\xff"}
            assert await shelves.learn("The lamp flickers") == [gone + 1]


async def test_both_databases_give_the_same_sources(tmp_path, postgres):
    chance, found = random.Random(1), []
    texts = [" ".join(f"w{int(chance.paretovariate(0.5))}" for _ in range(12)) for _ in range(330)]
    for url in (f"sqlite:///{tmp_path}/runs.db", postgres.new_database()):
        async with open_shelves(url) as shelves:
            await shelves.remove(*(await shelves.learn(*texts[30:]))[::7])
            found.append([await shelves.precedents(text) for text in texts[:30]])
    assert found[0] == found[1] and all(found[0])
