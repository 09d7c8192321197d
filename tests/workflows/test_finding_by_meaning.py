"""What `[embeddings]` adds to the search, and how it goes on without the service."""

import asyncio
import subprocess
import sys

import pytest
from embeddings import running_embeddings
from shelf import QUEUE, open_shelves

from sayso.bot.settings.file import load_settings
from sayso.bot.settings.schema import SettingsError
from sayso.bot.setup.embeddings import examine_embeddings
from sayso.workflows.complaints.queues import Queues
from sayso.workflows.complaints.sources import by_meaning
from sayso.workflows.complaints.sources.by_meaning import REST_SECONDS
from sayso.workflows.complaints.sources.codes import Codes
from sayso.workflows.complaints.sources.embedding import EmbeddingService
from sayso.workflows.complaints.sources.finding import Finder
from sayso.workflows.complaints.sources.shelves import shelf_of_queue

# More than a draft has embedded by itself.
BACKLOG = [f"Invoice number{n}" for n in range(40)]


@pytest.fixture
async def service():
    async with running_embeddings() as service:
        yield service


@pytest.fixture
async def shelves(database, service):
    async with open_shelves(database) as shelves:
        shelves.finder = Finder(EmbeddingService("small", service.url, timeout=30))
        yield shelves


async def models_of(shelves):
    sql = "SELECT model, COUNT(*) FROM source_vectors GROUP BY model"
    return dict(await shelves.store.read(lambda tx: tx.connection.execute(sql).fetchall()))


async def test_a_source_in_other_words_is_found_and_an_unrelated_one_is_not(shelves):
    [id, *_] = await shelves.learn("The bicycle slips", *BACKLOG)
    await shelves.file(kettles=("Kettle", "Limescale"))
    assert await shelves.precedents("My bike skids") == []
    await shelves.keep_up()
    assert await shelves.given("My bike skids") == {"passages": [], "precedents": [id]}
    assert await shelves.files("A chalky boiler") == ["kettles"]
    assert await shelves.given("Your courier swore loudly") == {"passages": [], "precedents": []}


async def test_the_newest_sources_count_by_meaning_at_once_though_a_search_stores_nothing(shelves):
    [id] = await shelves.learn("The bicycle slips")
    assert await shelves.given("My bike skids") == {"passages": [], "precedents": [id]}
    assert await models_of(shelves) == {}


async def test_behind_a_backlog_a_new_source_still_wins_by_its_words(shelves):
    await shelves.learn(*(f"The bicycle slips {where}" for where in ("uphill", "downhill", "sideways")))
    await shelves.keep_up()
    *_, new = await shelves.learn(*BACKLOG, "The bicycle slips badly")
    assert (await shelves.precedents("My bicycle slips badly"))[0] == new


async def test_meaning_brings_back_nothing_that_is_left_out_or_removed(shelves):
    [early] = await shelves.learn("The bicycle slips uphill", at=10, case_number=1)
    later = await shelves.learn(*(f"The bicycle slips {n}" for n in range(150)), at=20)
    await shelves.keep_up()
    assert await shelves.precedents("My bike skids", before=20) == [early]
    assert await shelves.precedents("My bike skids", before=20, case=1) == []
    await shelves.remove(*later)
    assert await shelves.precedents("My bike skids") == [early]
    assert await models_of(shelves) == {"small 256": 1}


async def test_a_source_that_is_removed_while_it_is_embedded_gets_no_vector(shelves):
    [id] = await shelves.learn("The bicycle slips")
    await shelves.remove(id)
    await shelves.store.write(lambda tx: tx.vectors.put("small 256", {id: b"late"}))
    assert await models_of(shelves) == {}


async def test_a_text_is_embedded_once_until_the_model_changes(shelves, service):
    [id, *_] = await shelves.learn("The bicycle slips", *BACKLOG)
    await shelves.learn("In a queue without precedents", queue="legal")
    await shelves.keep_up()
    calls = service.calls
    await shelves.keep_up()
    assert service.calls == calls and "In a queue without precedents" not in service.texts
    for name, times in (("small", 1), ("large", 2), ("small", 3)):
        shelves.finder = Finder(EmbeddingService(name, service.url, timeout=30))
        await shelves.keep_up()
        assert service.texts.count("The bicycle slips") == times and await models_of(shelves) == {f"{name} 256": 41}

    service.dimensions = 100
    assert (await shelves.given("My bike skids"))["by_words_only"]
    shelves.clock.skip(REST_SECONDS)
    await shelves.keep_up()
    assert await models_of(shelves) == {"small 100": 41} and await shelves.precedents("My bike skids") == [id]


@pytest.mark.parametrize("fault", [{"status": 500}, {"status": 401}, {"status": 200}, {"hangs": True}], ids=str)
async def test_without_the_service_words_are_searched_and_it_is_tried_again_later(shelves, service, fault, caplog):
    [id] = await shelves.learn("The bicycle slips")
    shelves.finder = Finder(EmbeddingService("small", service.url, "secret-key", 1 if "hangs" in fault else 30))
    vars(service).update(fault)
    for _ in range(2):
        assert await shelves.given("It slips") == {"passages": [], "precedents": [id], "by_words_only": True}
        await shelves.keep_up()
    assert service.calls <= 2 and "small" in caplog.text and "secret-key" not in caplog.text
    service.status = service.hangs = None
    shelves.clock.skip(REST_SECONDS)
    await shelves.keep_up()
    assert await shelves.given("My bike skids") == {"passages": [], "precedents": [id]}


@pytest.mark.parametrize("status", [400, 500])
async def test_a_text_that_the_service_refuses_holds_up_no_other(shelves, service, status):
    service.refuses, service.refusal = "poison", status
    refused, long, last = await shelves.learn("poison ivy", "Kettle limescale" + " ." * 500 + "poison", "bicycle slips")
    await shelves.keep_up()
    found = [await shelves.precedents(text) for text in ("ivy", "chalky boiler", "bike skids")]
    assert found == [[refused], [long], [last]]
    assert last in await shelves.precedents("My bike skids" + " ." * 500 + "poison")


@pytest.mark.parametrize("statuses", [[503], [503, None, 503], [503, None, 429], [400, None, 401]], ids=str)
async def test_a_fault_that_passes_costs_a_source_nothing(shelves, service, statuses):
    await shelves.keep_up()
    [id] = await shelves.learn(". " * 500 + "The bicycle slips")
    service.next = list(statuses)
    await shelves.keep_up()
    shelves.clock.skip(REST_SECONDS)
    await shelves.keep_up()
    assert service.next == [] and await models_of(shelves) == {"small 256": 1}
    assert await shelves.precedents("My bike skids") == [id]


@pytest.mark.parametrize("failures", [1, 2])
async def test_catching_up_outlasts_a_limit_or_else_every_search_says_so(shelves, service, failures, monkeypatch):
    monkeypatch.setattr(by_meaning, "REST_SECONDS", 0)
    *_, id = await shelves.learn(*BACKLOG, "The bicycle slips")
    service.next = [None, None, *[429] * failures]
    await shelves.finder.catch_up(shelves.transactions, Queues(QUEUE))
    expected = {"precedents": [id]} if failures == 1 else {"precedents": [], "by_words_only": True}
    assert await shelves.given("My bike skids") == {"passages": [], **expected}


async def test_a_vector_that_is_newer_than_a_search_is_not_taken_for_a_removed_one(shelves):
    codes, vector, loop = Codes("m", shelf_of_queue("default")), bytes(range(64)), asyncio.get_running_loop()

    async def add():
        [id] = await shelves.learn("The bicycle slips")
        await shelves.store.write(lambda tx: tx.vectors.put("m", {id: vector}))
        await shelves.store.read(codes.read_on)
        return id

    def nearest(tx):
        return set(codes.nearest(tx, vector, None, 5))

    def overtaken(tx):
        return nearest(tx), asyncio.run_coroutine_threadsafe(add(), loop).result(), nearest(tx)

    first = await add()
    before, second, after = await shelves.store.read(overtaken)
    assert before == after == {first} and await shelves.store.read(nearest) == {first, second}


async def test_the_doctor_tries_the_service_with_its_own_key_alone(office, service, monkeypatch):
    async def examined():
        return await examine_embeddings(load_settings(office.folder / "sayso.toml"))

    office.configure()
    assert await examined() == []
    office.configure(embeddings={"name": "small", "base_url": service.url, "timeout": "30s"})
    monkeypatch.setenv("OPENAI_API_KEY", "for-openai")
    monkeypatch.setenv("MODEL_API_KEY", "for-the-model")
    [finding] = await examined()
    assert finding.ok and "256 dimensions" in finding.detail and "Nothing is searched" in finding.remedy
    monkeypatch.setenv("EMBEDDINGS_API_KEY", "its-own")
    service.status = 401
    [finding] = await examined()
    assert not finding.ok and "EMBEDDINGS_API_KEY" in finding.remedy and "its-own" not in finding.detail
    assert service.keys == {"Bearer unused", "Bearer its-own"}

    office.configure(embeddings={"name": "nobody:small"})
    [finding] = await examined()
    assert not finding.ok and "nobody:small cannot be used" in finding.detail
    office.configure(embeddings={"name": "small"})
    with pytest.raises(SettingsError, match="provider:model"):
        await examined()


def test_a_server_loads_no_library_for_vectors_until_it_needs_one():
    code = "import sys, sayso.bot.server.serving; assert not {'numpy', 'pydantic_ai'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
