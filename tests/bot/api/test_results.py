"""How it went is on the card, or the admins are told that nobody knows."""

import json

import pytest

from sayso.sandbox import ADMIN
from sayso.workflows.external import results

SECRET = "ghp_" + "q7Xk2MvT9bRw4ZcH1nYd8LsF3gJp6AeU5oKi"


def notices(office):
    return [each for each in office.slack.dms(ADMIN) if "report did not come" in each.text]


async def test_the_first_report_stands_and_may_be_repeated(office, program):
    caller = await program()
    id, card = await caller.approved()
    assert await caller.report(id) == "not_used"
    await caller.use(id, report_within=60)
    assert [await caller.report(id, False, "Disk full") for _ in range(2)] == [200, 200]
    assert await caller.report(id, True) == "reported"
    await office.advance(hours=1)
    assert "It failed" in card.text and "Disk full" in card.text and not notices(office)
    assert [outcome for *_, outcome in await office.log("report")] == ["not_allowed", "accepted", "already_decided"]


async def test_a_program_that_cannot_tell_has_the_admins_told_once_and_may_say_later(office, program, database):
    caller = await program(database=database)
    (id, card), (late, _) = await caller.approved("One?"), await caller.approved("Two?")
    await caller.use(id)
    await caller.use(late, report_within=1)
    assert (await caller.call("POST", f"/requests/{id}/result", {})).fields == ["ok"]
    assert [await caller.report(id, None, "Timed out") for _ in range(2)] == [200, 200]
    await office.advance(seconds=2)
    assert "The outcome is not known" in card.text and "Timed out" in card.text and "failed" not in card.text
    await office.advance(seconds=results.QUIET_SECONDS)
    assert [await caller.report(id, None, "Timed out"), await caller.report(late, None)] == [200, 200]
    await office.advance(seconds=results.QUIET_SECONDS)
    assert [sum(each in notice.text for notice in notices(office)) for each in (id, late)] == [1, 1]
    assert [await caller.report(id, True), await caller.report(id, None)] == [200, "reported"]
    await office.shows(card, "It ran")


async def test_a_reports_text_is_masked_cut_and_stays_text(office, program):
    caller = await program()
    id, card = await caller.approved(tool="login", args={"password": "hunter2hunter2"})
    await caller.use(id)
    text = f"<!channel> \u202e\x00 {SECRET} is not hunter2hunter2. " + "<&> " * 200_000
    assert await caller.report(id, False, text) == 200
    await office.shows(card, "The tool failed")
    assert "<!channel> \\u202e" in card.text and "…" in card.text
    assert "<!channel>" not in json.dumps([block for block in card.blocks if block["type"] != "rich_text"])
    entries = await office.server.engine.store.read(lambda tx: list(tx.audit.entries()))
    [kept] = [detail["message"] for entry, detail in entries if entry.action == "report"]
    assert len(kept) == results.MOST_CHARACTERS
    assert not any(secret in kept + card.text for secret in (SECRET, "hunter2"))


@pytest.mark.parametrize("way", ["erasure", "retention"])
async def test_a_report_is_erased_with_its_request(office, program, way):
    caller = await program(retention="1h" if way == "retention" else None)
    id, card = await caller.approved()
    await caller.use(id)
    await caller.report(id, message="Mailed dana@example.com")
    await office.shows(card, "dana@example.com")
    if way == "erasure":
        await office.cli("erase", "dana@example.com", "--yes", "--mentions")
    await office.advance(hours=2)
    await office.shows(card, "erased")
    assert await caller.report(id, message="Mailed dana@example.com") == 200
    await office.quiet()
    assert "dana@" not in card.text and b"dana@" not in office.stored()
    assert await office.log("report")


async def test_an_erased_approval_cannot_be_used(office, program):
    caller = await program(retention="1h")
    id, _ = await caller.approved()
    await office.advance(hours=2)
    assert await caller.use(id) == "lapsed"


async def test_the_admins_hear_once_of_each_missing_report_and_of_many_in_one_message(office, program, monkeypatch):
    monkeypatch.setattr(results, "MOST_NAMED", 2)
    caller = await program()
    (first, card), (unpromised, _), (late, late_card), *rest = [await caller.approved(f"Job {n}?") for n in range(6)]
    await caller.use(unpromised)
    await caller.use(first, report_within=60)
    for number, id in enumerate([late, *(id for id, _ in rest)]):
        await caller.use(id, report_within=120 + 30 * number)

    await office.restart(down_for=61)
    await office.advance()
    [notice] = notices(office)
    assert first in notice.text and card.ts.replace(".", "") in json.dumps(notice.blocks)
    assert "The outcome is not known" in card.text

    for _ in range(3):
        await office.advance(seconds=60)
    assert len(notices(office)) == 1 and "The outcome is not known" in late_card.text
    await caller.report(late)
    await office.advance(seconds=results.QUIET_SECONDS)
    assert "It ran" in late_card.text and "not known" not in late_card.text
    await office.advance(hours=48)
    _, second = notices(office)
    assert "3 approvals were used" in second.text and "And 1 more" in second.text and late not in second.text
    assert len(await office.log("miss_report")) == 5
