import pytest
from harness import Office


@pytest.fixture
async def pair(office, postgres):
    """Two offices in one workspace and on one database. Each can run its server here or as a process."""
    office.database = postgres.new_database()
    (folder := office.folder / "other").mkdir()
    other = Office(folder, office.box, office.database)
    other.clock = office.clock
    yield office, other
    await other.stop()
