"""Procrastinate's tables follow the installed version."""

import asyncio
import shutil
from pathlib import Path

import psycopg
import pytest
from library import echo, execute, flow
from procrastinate.schema import SchemaManager

from sayso.workflows import Runner, SaysoError

MIGRATIONS = Path(SchemaManager.get_migrations_path())


async def work_on(url):
    async with Runner([flow(echo)], database=url) as runner:
        assert (await runner.start("flow", "through a job")).output == "through a job"


async def test_tables_of_an_older_version_are_migrated_once_by_workers_that_start_together(postgres):
    url = postgres.new_database()
    older = sorted(file for file in MIGRATIONS.glob("*.sql") if file.name < "03.01")
    with psycopg.connect(url, autocommit=True) as connection:
        for file in older:
            connection.execute(file.read_text())
        connection.execute(f"COMMENT ON TABLE procrastinate_jobs IS '{older[-1].name}'")
    await asyncio.gather(work_on(url), work_on(url))


async def test_unmarked_tables_take_a_later_migration_and_then_refuse_the_older_version(
    postgres, tmp_path, monkeypatch
):
    url = postgres.new_database()
    with psycopg.connect(url, autocommit=True) as connection:
        for file in sorted(file for file in MIGRATIONS.glob("*.sql") if file.name < "03.05"):
            connection.execute(file.read_text())
    later = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    (later / "09.00.00_01_pre.sql").write_text("ALTER TYPE procrastinate_job_status ADD VALUE 'new' -- 100% {new}")
    (later / "09.00.00_50_post.sql").write_text("CREATE TABLE later AS SELECT 'new'::procrastinate_job_status;")
    with monkeypatch.context() as upgraded:
        upgraded.setattr(SchemaManager, "get_migrations_path", lambda: str(later))
        await work_on(url)
    assert execute(url, "SELECT * FROM later") == [("new",)]
    with pytest.raises(SaysoError, match="Upgrade Procrastinate"):
        await work_on(url)
