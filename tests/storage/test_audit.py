import pytest
from library import execute

from sayso.storage.store import Store


@pytest.fixture
async def store(database):
    async with Store(database) as store:
        for n in range(1, 6):
            entry = {"at": n, "actor": "ana", "run_id": f"run_{n}", "detail": {"value": f"text {n} \ud800"}}
            await store.write(lambda tx, entry=entry: tx.audit.append("approve", **entry))
        yield store


@pytest.mark.parametrize("statement", ["UPDATE audit SET actor = 'eve'", "DELETE FROM audit"])
async def test_the_log_is_append_only(store, database, statement):
    with pytest.raises(store.database.error, match="append-only"):
        execute(database, statement)
    assert await store.read(lambda tx: tx.audit.verify()) is None


COLUMNS = ["form", "at", "run_id", "request_id", "case_number", "actor", "action", "outcome", "digest", "hash"]


@pytest.mark.parametrize(
    ("statement", "seq", "reason"),
    [
        *((f"UPDATE audit SET {column} = 99 WHERE seq IN (3, 4)", 3, "it was changed") for column in COLUMNS),
        ("DELETE FROM audit WHERE seq = 1", 1, "missing"),
        ("DELETE FROM audit WHERE seq = 3", 3, "missing"),
        ("DELETE FROM audit WHERE seq > 3", 4, "end of the log"),
        ("DELETE FROM audit", 1, "end of the log"),
        ("UPDATE audit_details SET detail = '{}' WHERE seq = 2", 2, "detail was changed"),
        ("UPDATE audit_details SET salt = '' WHERE seq = 2", 2, "detail was changed"),
        ("DELETE FROM audit_details WHERE seq = 4", 4, "no erasure"),
    ],
)
async def test_tampering_names_the_first_broken_entry(store, database, statement, seq, reason):
    for change in ("update", "delete"):
        execute(database, f"DROP TRIGGER audit_no_{change}" + " ON audit" * store.database.is_shared)
    execute(database, statement)
    broken = await store.read(lambda tx: tx.audit.verify())
    assert broken.seq == seq
    assert reason in broken.reason


async def test_a_recorded_erasure_leaves_the_chain_valid(store, database):
    execute(database, "DELETE FROM audit_details WHERE seq = 2")
    await store.write(lambda tx: tx.audit.append("erase", at=6, run_id="run_2"))
    assert await store.read(lambda tx: tx.audit.verify()) is None
    details = await store.read(lambda tx: [detail for _, detail in tx.audit.entries()])
    assert details[:2] == [{"value": "text 1 \ud800"}, None]


async def test_a_value_of_another_type_is_a_change_too(tmp_path):
    async with Store(database := f"sqlite:///{tmp_path}/runs.db") as store:
        await store.write(lambda tx: tx.audit.append("approve", at=1))
        execute(database, "DROP TRIGGER audit_no_update")
        execute(database, "UPDATE audit SET actor = x'ff'")
        assert (await store.read(lambda tx: tx.audit.verify())).seq == 1
