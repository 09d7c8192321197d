"""The commands that an operator runs beside the server."""

import csv
import io
import json
import sqlite3
import subprocess
import sys
from contextlib import closing

from sayso.sandbox import ANA, GUEST

HOSTILE = "=cmd() \x1b[2J\u202e [bold]x[/bold]"


async def a_day(office):
    await office.open()
    office.model.script("First draft.", "Second draft.")
    card = await office.complain(f"Late {HOSTILE}")
    await office.slack.click(GUEST, card, "Approve")
    await office.fill(ANA, card, "Revise", {"Feedback": HOSTILE})
    await office.card("Round 2")


async def test_list_and_show_tell_the_story_and_mark_where_the_run_stands(office):
    await a_day(office)
    [run] = json.loads(await office.cli("list", "--json"))
    assert (run["case"], run["status"], len(run["pending"])) == (1, "waiting", 1)
    story = await office.cli("show", "1")
    parts = ["First draft.", f"{GUEST}  approve (not allowed)", f"{ANA}  revise", "Second draft.", "review_reply@2  ◀"]
    assert [story.index(part) for part in parts] == sorted(story.index(part) for part in parts)
    assert "\x1b" not in story and "\u202e" not in story and "[bold]x[/bold]" in story
    assert json.loads(await office.cli("show", run["id"], "--json"))["case"] == 1
    assert "no case or run '7'" in await office.cli("show", "7", status=1)


async def test_the_log_exports_whole_and_verify_names_the_first_broken_entry(office):
    await a_day(office)
    entries = [json.loads(line) for line in (await office.cli("audit", "export")).splitlines()]
    revise = next(entry for entry in entries if entry["action"] == "revise")
    assert (revise["actor"], revise["detail"]["value"]) == (ANA, {"feedback": HOSTILE})
    table = await office.cli("audit", "export", "--format", "csv")
    assert [row["action"] for row in csv.DictReader(io.StringIO(table))] == [entry["action"] for entry in entries]
    assert "\x1b" not in table and "\u202e" not in table
    assert "intact" in await office.cli("audit", "verify")

    with closing(sqlite3.connect(office.file)) as database, database:
        database.execute("DROP TRIGGER audit_no_update")
        database.execute("UPDATE audit SET actor = '=1+1' WHERE seq = ?", [revise["seq"]])
    assert f"entry {revise['seq']}:" in await office.cli("audit", "verify", status=1)
    assert ",'=1+1," in await office.cli("audit", "export", "--format", "csv")


async def test_init_then_doctor_lead_a_newcomer_on(office, database):
    office.database = database
    assert "sayso init" in await office.cli("list", status=1)
    assert "api.slack.com/apps?new_app=1" in await office.cli("init", "--config", "team/own.toml")
    assert (office.folder / "team/own.toml").exists()
    office.configure()
    assert "There is no" in await office.cli("audit", "verify", status=1)
    report = await office.cli("doctor")
    assert "FAIL" not in report and all(part in report for part in ("Model", "Mail", "Database"))
    assert "No such option" in await office.cli("list", "--bogus", status=1)


def test_help_loads_nothing_heavy():
    heavy = {"pydantic", "sqlalchemy", "aiohttp", "asyncio"}
    code = f"import sys, sayso.bot.cli.commands; print(*{heavy} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "\n"
