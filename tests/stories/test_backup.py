"""A backup is one moment of the database, however busy the server is."""

import asyncio
import json
import sqlite3
from contextlib import closing

from sayso.sandbox import ANA
from sayso.storage import copying
from sayso.storage.transaction import Tx
from sayso.workflows import Workflow, interrupt


def ask(node_input):
    return interrupt(f"Order {node_input}?")


class Interleaved:
    """A connection that lets something happen before each table is read."""

    def __init__(self, connection, meanwhile):
        self._connection, self._meanwhile = connection, meanwhile

    def execute(self, sql):
        self._meanwhile()
        return self._connection.execute(sql)


async def test_a_backup_taken_amid_decisions_is_consistent(office, monkeypatch):
    await office.open(Workflow(name="ask", edges=[("START", ask)]), model=None)
    loop, cards, copy_rows = asyncio.get_running_loop(), [], copying._copy_rows

    async def decide_one_and_ask_another():
        if cards:
            assert (await office.slack.click(ANA, cards[-1], "Approve")).ok
        await office.run(f"ask {len(cards)}")
        cards.append(await office.card(f"Order {len(cards)}?"))

    def meanwhile():
        asyncio.run_coroutine_threadsafe(decide_one_and_ask_another(), loop).result(120)

    for _ in range(3):
        await decide_one_and_ask_another()
    # So small a copy takes milliseconds, and writes that were left to chance would miss it.
    monkeypatch.setattr(copying, "_copy_rows", lambda source, target: copy_rows(Interleaved(source, meanwhile), target))
    file = office.folder / "copy.db"
    await asyncio.to_thread(copying.back_up, office.database or f"sqlite:///{office.file}", file)

    with closing(sqlite3.connect(file)) as copy:
        assert Tx(copy).audit.verify() is None
        requests = copy.execute("SELECT id, run_id, status, voters FROM requests").fetchall()
        votes = copy.execute("SELECT request_id, voter FROM votes").fetchall()
        logged = copy.execute("SELECT request_id, actor FROM audit WHERE action = 'approve'").fetchall()
        runs = {id for (id,) in copy.execute("SELECT id FROM runs")}
        waiting = {id for (id,) in copy.execute("SELECT request_id FROM steps WHERE status = 'waiting'")}
    decided = [
        (id, voter) for id, _, status, voters in requests if status == "approved" for voter in json.loads(voters)
    ]
    assert sorted(decided) == sorted(votes) == sorted(logged)
    assert waiting == {id for id, _, status, _ in requests if status == "pending"}
    assert runs == {run_id for _, run_id, _, _ in requests}
    # It has what was acknowledged before it began, and the server went on deciding.
    assert 2 <= len(decided) < len(await office.log("approve")) - 10
