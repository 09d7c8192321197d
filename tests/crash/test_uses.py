"""A server that is killed while it gives approvals out."""

import asyncio
from urllib.parse import urlsplit

from sayso.client import Refused
from sayso.client.connection import Connection
from sayso.client.transport import with_aiohttp
from sayso.sandbox import ANA
from sayso.workflows.external.tokens import create_token


async def test_each_approval_goes_to_one_caller_though_replies_are_lost_in_a_kill(office):
    granted, killed = asyncio.Event(), asyncio.Event()

    async def losing_replies_until_the_kill(exchange):
        reply = await with_aiohttp(exchange)
        if killed.is_set():
            return reply
        if reply.status == 200:
            granted.set()
        await killed.wait()
        raise ConnectionResetError

    async def use(id):
        try:
            return (await Connection(connection.url, token, 60, losing_replies_until_the_kill).use(id)).id
        except Refused as refusal:
            assert refusal.code == "used"

    await office.open(model=None)
    token = await office.server.engine.write(lambda scope: create_token(scope.tx, "ci", ["default"], [], scope.now))
    connection, ids = Connection(office.server.url, token, 60), []
    for number in range(8):
        ids.append((await connection.submit({"message": f"Deploy {number}?"}, str(number))).id)
        await office.slack.click(ANA, await office.card(f"Deploy {number}?"), "Approve")
    await office.stop()
    office.configure(model=None, http={"port": urlsplit(connection.url).port})
    await office.spawn()

    callers = [asyncio.create_task(use(id)) for id in ids for _ in range(4)]
    await granted.wait()
    await office.kill()
    killed.set()
    await office.start()
    assert sorted(filter(None, await asyncio.gather(*callers))) == sorted(ids)
    assert [outcome for *_, outcome in await office.log("use")].count("accepted") == len(ids)
