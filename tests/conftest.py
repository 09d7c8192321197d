import os

import pytest

pytest.register_assert_rewrite("harness", "block_kit")

from harness import Office, clean_environment  # noqa: E402

from sayso.sandbox import Sandbox  # noqa: E402


@pytest.fixture(autouse=True)
def _no_real_accounts(monkeypatch):
    for name in set(os.environ) - set(clean_environment()):
        monkeypatch.delenv(name)


@pytest.fixture
async def office(tmp_path):
    """Every message and modal that a test causes must pass the sandbox's limits and two outside validators."""
    async with Sandbox() as box:
        office = Office(tmp_path, box)
        yield office
        box.mailbox.release()
        await office.stop()
    office.check_surfaces()
