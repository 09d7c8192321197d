"""What replicas leave to one of them, and what they tell each other: the mailbox, webhooks and long polls."""

import asyncio
import base64

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as LoopbackServer
from imapclient import IMAPClient
from library import execute

from sayso.client import AsyncClient
from sayso.sandbox import ANA
from sayso.workflows.external.tokens import create_token

PATIENCE = 60


async def new_token(office):
    return await office.server.engine.write(lambda scope: create_token(scope.tx, "shop", ["default"], [], scope.now))


async def approve_on(office, text):
    card = await office.card(text)
    office.slack.bot_url, office.slack.ack_limit = office.server.url, PATIENCE
    assert (await office.slack.click(ANA, card, "Approve")).ok


@pytest.fixture
def logins(monkeypatch):
    """The port of each login to the mailbox."""
    ports, login = [], IMAPClient.login

    def noted(client, *credentials):
        ports.append(client.port)
        return login(client, *credentials)

    monkeypatch.setattr(IMAPClient, "login", noted)
    return ports


async def test_each_mail_opens_one_case_and_the_survivor_takes_over_the_mailbox(
    pair, dovecot, account, mail, logins, monkeypatch
):
    one, other = pair
    # A replica that is not the one to poll would sit all of this out.
    monkeypatch.setattr("sayso.bot.mail.door.START_SECONDS", 0)
    # The same folder by another port, which tells their logins apart.
    other_url = account.url.replace("imap:", "imaps:").replace(f":{dovecot.port}/", f":{dovecot.tls_port}/")
    await account.open(model=None)
    # Mail that is there before the first poll is history.
    await one.until(lambda: execute(one.database, "SELECT 1 FROM mailboxes"), timeout=PATIENCE)
    await other.open(model=None, email={"imap_url": other_url, "poll_every": "1s"})

    account.put(first := mail("Kettle one"), mail("Kettle two"))
    await one.card("Kettle two")
    assert dovecot.tls_port not in logins

    await one.stop()
    account.put(first, mail("Kettle three"))
    await other.card("Kettle three")
    await other.quiet()
    runs = await other.server.engine.store.read(lambda tx: list(tx.runs.oldest_first()))
    assert [(run.case_number, run.input["text"]) for run in runs] == [
        (1, "Kettle one"),
        (2, "Kettle two"),
        (3, "Kettle three"),
    ]
    assert dovecot.tls_port in logins


class Receiver:
    """Notes the request of each webhook, and replies only while `replying` is set."""

    def __init__(self):
        self.ids, self.replying = [], asyncio.Event()

    async def handle(self, call):
        self.ids.append((await call.json())["data"]["id"])
        await self.replying.wait()
        return web.Response(status=204)


@pytest.fixture
async def receiver(monkeypatch):
    monkeypatch.setenv("WEBHOOK_SECRET", "whsec_" + base64.b64encode(b"a made-up key for these tests only").decode())
    # A held delivery that timed out would rightly be sent again.
    monkeypatch.setattr("sayso.bot.api.webhooks.CALL_SECONDS", 10 * PATIENCE)
    receiver, app = Receiver(), web.Application()
    app.router.add_post("/hooks", receiver.handle)
    async with LoopbackServer(app) as server:
        receiver.url = str(server.make_url("/hooks"))
        yield receiver
        receiver.replying.set()


async def test_a_webhook_is_delivered_once_whichever_replica_takes_the_click(pair, receiver):
    one, _ = pair
    for office in pair:
        await office.open(model=None, http={"webhook_prefixes": [receiver.url]})
    client, ids = AsyncClient(one.server.url, await new_token(one)), []

    # While its reply is held, a webhook stays due, so a second sender would find it too.
    for number, office in enumerate(pair):
        ids.append(await client.submit(f"Deploy {number}?", webhook=receiver.url))
        await approve_on(office, f"Deploy {number}?")
        await office.until(lambda: ids[-1] in receiver.ids, timeout=PATIENCE)
    receiver.replying.set()

    async def all_are_logged():
        return len(await one.log("deliver_webhook")) >= len(ids)

    await one.until(all_are_logged, timeout=PATIENCE)
    assert receiver.ids == ids
    assert not await one.server.engine.read(lambda scope: scope.tx.webhooks.due(scope.now + 10**6, 1))


async def test_a_long_poll_wakes_when_the_click_lands_on_the_other_replica(pair):
    one, other = pair
    for office in pair:
        await office.open(model=None)
    token = await new_token(one)
    id = await AsyncClient(one.server.url, token).submit("Deploy?")
    await one.card("Deploy?")
    await one.quiet()

    async def long_poll():
        url = f"{one.server.url}/v1/requests/{id}?wait=300"
        async with aiohttp.request("GET", url, headers={"Authorization": f"Bearer {token}"}) as reply:
            return await reply.json()

    # The poll's own time outlasts this, so nothing but a wake-up can end it.
    async with asyncio.timeout(PATIENCE), asyncio.TaskGroup() as tasks:
        polling = tasks.create_task(long_poll())
        await one.until(lambda: id in one.server.engine.store._listeners, timeout=PATIENCE)
        await one.quiet()
        assert not polling.done()
        await approve_on(other, "Deploy?")
    assert (polling.result()["status"], polling.result()["decided_by"]) == ("approved", ANA)
