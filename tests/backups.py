"""Taking a backup of an office, and serving from it."""

import asyncio

import pytest

from sayso.storage.copying import back_up, copy_database


@pytest.fixture(name="back_up_now")
def backup_taker(office, request):
    """Takes a backup, and returns a function that serves from it."""

    async def take():
        await office.quiet()
        file = office.folder / "copy.db"
        await asyncio.to_thread(back_up, office.database or f"sqlite:///{office.file}", file)

        async def restore():
            await office.quiet()
            await office.stop()
            if old := office.database:
                office.database = request.getfixturevalue("postgres").new_database()
                await asyncio.to_thread(copy_database, f"sqlite:///{file}", office.database)
                settings = office.folder / "sayso.toml"
                settings.write_text(settings.read_text().replace(old, office.database))
            else:
                file.replace(office.file)
            await office.start()

        return restore

    return take
