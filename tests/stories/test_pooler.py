"""The server behind PgBouncer in session mode."""

import pytest
from postgres import PGBOUNCER

from sayso.sandbox import ANA
from sayso.storage.postgres import FROZEN_MS


@pytest.fixture
def pooled(postgres):
    if not PGBOUNCER:
        pytest.skip("PgBouncer is not installed: apt-get install pgbouncer")
    with postgres.pooled(postgres.new_database()) as url:
        yield url


async def test_a_reply_is_approved_across_a_restart_through_pgbouncer(pooled, office):
    office.database = pooled
    await office.open(model=None)
    card = await office.complain()
    await office.restart()
    await office.slack.click(ANA, card, "Approve")
    await office.sent(1)
    assert (await office.health())[1]["status"] == "ok"

    jobs = office.server.engine.dispatch._jobs._app.connector
    limit = "SELECT setting FROM pg_settings WHERE name = 'idle_in_transaction_session_timeout'"
    assert await jobs.execute_query_one_async(limit) == {"setting": str(FROZEN_MS)}
