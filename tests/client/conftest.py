from urllib.parse import urlsplit

import pytest
from background import in_background

from sayso.client import AsyncClient
from sayso.sandbox import LEAD
from sayso.workflows.external.tokens import create_token


@pytest.fixture
async def sayso(office, monkeypatch):
    """A client of a server that keeps its port through restarts. Any other client finds it in the environment."""
    policies = {
        "finance": {"approvers": [LEAD]},
        "default": {"max_reminders": 0, "remind_every": "1h", "expire_after": "2h"},
    }
    await office.open(policies=policies)
    office.configure(policies=policies, http={"port": urlsplit(office.server.url).port})
    token = await office.server.engine.write(lambda scope: create_token(scope.tx, "shop", [*policies], [], scope.now))
    monkeypatch.setenv("SAYSO_URL", office.server.url)
    monkeypatch.setenv("SAYSO_TOKEN", token)
    monkeypatch.setattr("sayso.client.connection.LONGEST_PAUSE", 0.1)
    return AsyncClient(patience=10)


@pytest.fixture
async def begin(office):
    """Starts a coroutine, or a function in a thread, and leaves it running."""
    async with in_background() as start:
        yield start
