"""A short campaign, and the means of showing that one can fail."""

import pytest
from crash.guards import GUARDS, SOURCE, patched
from crash.play import Plan, play
from imap import DOVECOT


@pytest.mark.timeout(300)
async def test_every_promise_holds_through_kills_and_faults(tmp_path, database):
    replicas = 1 if database.startswith("sqlite") else 2
    plan = Plan(cases=14, payments=10, kills=4, time_limit=240, database=database, replicas=replicas)
    result = await play(plan, tmp_path)
    assert {verdict: breaches for verdict, breaches in result.breaches.items() if breaches} == {}
    work, kills = result.figures["Work"], result.figures["Kills, and what was in flight"]
    assert work["runs"] >= 24 and work["mails"] and work["idempotent payments"] and work["other payments"]
    assert work["requests that needed two people"] and work["reminders"] and result.figures["Faults"]["hung call"]
    assert work["follow-ups"] == (3 if DOVECOT else 0)
    assert work["cases that waited their turn"] and work["cards of a second policy"]
    assert result.figures["Commands given"].keys() >= {"move", "take", "assign", "snooze", "away"}
    assert result.figures["Commands accepted"]["move"]
    assert kills["kills"] == 4 > kills["nothing visible"]


async def test_a_server_that_lets_anyone_decide_is_found_out(tmp_path):
    result = await play(Plan(cases=0, payments=12, kills=0, without="who-may-decide", time_limit=100), tmp_path)
    assert result.breaches["only those who may decide do"] and result.breaches["nothing happens without approval"]


@pytest.mark.parametrize("guard", GUARDS)
def test_each_guard_can_still_be_taken_out(guard):
    for name, text in patched(guard).items():
        assert text != (SOURCE / name).read_text()
        compile(text, name, "exec")
