import gc
import os
import signal
import time

import pytest

pytest.register_assert_rewrite("harness", "block_kit", "imap")

from harness import Office, clean_environment  # noqa: E402
from imap import account, dovecot, mail  # noqa: E402, F401
from postgres import BIN, running_postgres  # noqa: E402

from sayso.sandbox import Sandbox  # noqa: E402
from sayso.storage.database import Role  # noqa: E402
from sayso.storage.urls import database_at  # noqa: E402


def pytest_configure():
    # A shell's background job ignores Ctrl-C, and so would every process that a test starts.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="Give every test of the server a PostgreSQL database.")


@pytest.fixture(scope="session")
def postgres():
    if not BIN:
        pytest.skip("PostgreSQL is not installed, so only SQLite was tested.")
    with running_postgres(fsync=False) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/runs.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(autouse=True, scope="module")
def _short_collections():
    """A pass over all that earlier files have loaded takes seconds, and would count against whatever is being timed."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def _no_real_accounts(monkeypatch):
    for name in set(os.environ) - set(clean_environment()):
        monkeypatch.delenv(name)


def migrated(url):
    with database_at(url).prepared(Role.SERVER):
        return url


@pytest.fixture(scope="session")
def _blank_file(tmp_path_factory):
    migrated(f"sqlite:///{(file := tmp_path_factory.mktemp('blank') / 'sayso.db')}")
    return file


@pytest.fixture(scope="session")
def _blank_postgres(postgres):
    return migrated(postgres.new_database())


@pytest.fixture
def _office_database(request):
    if request.config.getoption("--postgres"):
        return request.getfixturevalue("postgres").new_database(like=request.getfixturevalue("_blank_postgres"))
    return None


@pytest.fixture
async def office(tmp_path, _office_database, _blank_file):
    """Every message and modal that a test causes must pass the sandbox's limits and two outside validators."""
    async with Sandbox() as box:
        office = Office(tmp_path, box, _office_database, _blank_file)
        yield office
        box.mailbox.release()
        await office.stop()
    office.check_surfaces()


@pytest.fixture
def set_zone(monkeypatch):
    """Sets the machine's time zone, as TZ spells it."""
    with monkeypatch.context() as patch:

        def set_to(zone):
            patch.setenv("TZ", zone)
            time.tzset()

        yield set_to
    time.tzset()
