import asyncio
from dataclasses import dataclass

import aiohttp
import pytest

from sayso.sandbox import ANA
from sayso.storage.copying import back_up
from sayso.workflows.external.tokens import create_token, enable_token


@dataclass
class Reply:
    status: int
    body: dict
    headers: dict

    @property
    def fields(self):
        assert (self.status, self.headers["Content-Type"].split(";")[0]) == (422, "application/problem+json")
        return [error["field"] for error in self.body["errors"]]


class Program:
    """Someone's program, with a token."""

    def __init__(self, office, token):
        self.office, self.token = office, token

    async def call(self, method, path, body=None, *, key=None, headers=None, **raw):
        headers = {"Authorization": f"Bearer {self.token}", **(headers or {})}
        headers |= {} if key is None else {"Idempotency-Key": key}
        url = f"{self.office.server.url}/v1{path}"
        async with aiohttp.request(method, url, json=body, headers=headers, **raw) as reply:
            return Reply(reply.status, await reply.json(content_type=None), reply.headers)

    async def post(self, message="Deploy?", *, key=None, **body):
        return await self.call("POST", "/requests", {"message": message, **body}, key=key)

    async def ask(self, message="Deploy?", **body):
        reply = await self.post(message, **body)
        assert reply.status == 201, reply.body
        return reply.body["id"]

    async def get(self, id, wait=0):
        return (await self.call("GET", f"/requests/{id}?wait={wait}")).body

    async def outcome(self, id):
        request = await self.get(id, wait=10)
        return request["status"], request["answer"]

    async def approved(self, message="Deploy?", **body):
        """The id and the card of a request that Ana has approved."""
        id, card = await self.ask(message, **body), await self.office.card(message)
        await self.office.slack.click(ANA, card, "Approve")
        return id, card

    async def use(self, id, *, key=None, **body):
        """200, or the code of the refusal."""
        reply = await self.call("POST", f"/requests/{id}/use", body, key=key)
        return reply.body.get("code", reply.status)

    async def report(self, id, ok=True, message=None):
        reply = await self.call("POST", f"/requests/{id}/result", {"ok": ok, "message": message})
        return reply.body.get("code", reply.status)


@pytest.fixture
def program(office):
    """Opens the office unless it is open, and makes a token, or uses the one that is given."""

    async def make(name="billing", *, token=None, may_use=("default",), may_start=(), serving=(), **settings):
        if office.server is None:
            await office.open(*serving, **settings)
        if token is None:
            token = await office.server.engine.write(
                lambda scope: create_token(scope.tx, name, list(may_use), list(may_start), scope.now)
            )
        return Program(office, token)

    return make


@pytest.fixture
def restore(office):
    """Serves from a backup taken now, with its tokens enabled. `meanwhile` is what the backup does not know of."""

    async def restore(meanwhile=None):
        await office.quiet()
        copy = office.folder / "copy.db"
        await asyncio.to_thread(back_up, f"sqlite:///{office.file}", copy)
        if meanwhile:
            await meanwhile()
        await office.stop()
        copy.replace(office.file)
        await office.start()
        await office.server.engine.write(lambda scope: enable_token(scope.tx, "billing", scope.now))

    return restore


@pytest.fixture
def polls_open(office):
    async def wait(count):
        def listening():
            return sum(len(events) for id, events in listeners.items() if str(id).startswith(("req_", "run_")))

        listeners = office.server.engine.store._listeners
        async with asyncio.timeout(10):
            while listening() != count:
                await asyncio.sleep(0.005)

    return wait
