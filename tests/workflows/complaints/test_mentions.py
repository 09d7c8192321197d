"""What counts as naming an address, on both databases."""

import json
import tracemalloc

from sayso.storage import erasure
from sayso.storage.requests import RequestKind, RequestRow
from sayso.storage.runs import EventKind, RunRow
from sayso.storage.store import Store
from sayso.storage.table import JsonText, Row
from sayso.workflows.complaints.targets import mentions_of

NAMED = {
    "jon@example.org": [
        *("jon@example.org", "Mail:\nJON@Example.ORG", "\tjon@example.org.", "<mailto:jon@example.org>"),
        *("'jon@example.org'", "_jon@example.org_", "at...jon@example.org", "?email=jon@example.org&x=1"),
        *("邮箱是jon@example.org谢谢", "ajon@example.org,jon@example.org", "«jon@example.org»", "[[ jon@example.org"),
        *({"jon@example.org": 1}, [{"arguments": json.dumps({"to": "Hello\njon@example.org"})}]),
    ],
    "jörg@müller.example": [
        "JÖRG@MÜLLER.example",
        "jo\u0308rg@mu\u0308ller.example",
        json.dumps(["jörg@müller.example"]),
    ],
    "a_b%c+d@example.org": ["to A_B%c+d@example.org"],
    "o'neil@example.org": ["O'Neil@example.org wrote"],
    "用户@例子.example": ["邮箱: 用户@例子.example"],
}
OTHERS = [
    *("ajon@example.org", "a.jon@example.org", "a+jon@example.org", "a-jon@example.org", "a_jon@example.org"),
    *("üjon@example.org", "o'jon@example.org", "jon@example.org.uk", "jon@example.organic", "jon@example.org-x.de"),
    *("jon@exampleXorg", "jorg@muller.example", "jürg@möller.example", "aXbYYc+d@example.org", "新用户@例子.example"),
    *("[" * 100_000 + "ajon@example.org", "jon", "@example.org"),
]


def add_run(tx, id, **columns):
    tx.runs.add(RunRow(id=id, workflow="w", version=1, created_at=0, **columns))


async def test_only_the_whole_address_is_a_mention_however_it_is_cased_or_escaped(database):
    texts = {f"run_{n:03}": text for n, text in enumerate([*(t for each in NAMED.values() for t in each), *OTHERS])}
    async with Store(database) as store:
        await store.write(lambda tx: [add_run(tx, id, input=text) for id, text in texts.items()])
        for address, wanted in {**NAMED, "@example.org": [], "%@example.org": []}.items():
            found = await store.read(lambda tx, address=address: mentions_of(tx, address.upper(), []))
            assert [texts[target.id] for target in found] == wanted


async def test_a_request_without_a_run_is_named_once_with_its_edits(database):
    def fill(tx):
        asked = {"created_at": 0, "kind": RequestKind.TOOL, "payload": {"args": {"to": "jon@example.org"}}}
        tx.requests.add(RequestRow(id="req_first", **asked))
        tx.requests.add(RequestRow(id="req_edited", replaces="req_first", **asked))
        tx.requests.add(RequestRow(id="req_refused", created_at=0, kind=RequestKind.PLAIN))
        tx.audit.append("reject", at=0, request_id="req_refused", detail={"reason": "Ask jon@example.org"})

    async with Store(database) as store:
        await store.write(fill)
        found = await store.read(lambda tx: mentions_of(tx, "jon@example.org", []))
    assert [*map(str, found)] == ["request req_edited", "request req_refused"]


async def test_the_search_reads_past_its_first_page_and_holds_one_row_at_a_time(database, monkeypatch):
    monkeypatch.setattr(erasure, "_PAGE", 7)

    def fill(tx):
        for id in ("run_near", "run_real"):
            add_run(tx, id)
        for _ in range(100):
            tx.events.record("run_near", EventKind.EVENT, None, 0, message="ajon@example.org " + "x" * 100_000)
        tx.events.record("run_real", EventKind.EVENT, None, 0, message="jon@example.org")

    async with Store(database) as store:
        await store.write(fill)
        tracemalloc.start()
        found = await store.read(lambda tx: mentions_of(tx, "jon@example.org", []))
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    assert [target.id for target in found] == ["run_real"] and peak < 4_000_000


def test_a_table_with_json_is_searched_unless_it_is_known_to_hold_nothing_personal():
    tables = Row.metadata.tables.values()
    with_json = {table.name for table in tables if any(isinstance(column.type, JsonText) for column in table.columns)}
    assert with_json - {*erasure.PERSONAL} == {"posts", "mailboxes", "tokens", "replies", "closings"}
