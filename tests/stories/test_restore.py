"""A backup knows nothing of what happened after it, and acts accordingly."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import aiohttp
from backups import backup_taker  # noqa: F401

from sayso.sandbox import ADMIN, ANA, LEAD, SAM
from sayso.workflows import Context, Workflow, interrupt
from sayso.workflows.external.tokens import create_token, revoke_token


async def resume(office):
    await office.slack.command(ADMIN, "/sayso", "resume")
    await office.advance()


async def call(office, token, path, body=None):
    url, headers = f"{office.server.url}/v1{path}", {"Authorization": f"Bearer {token}"}
    async with aiohttp.request("POST" if body else "GET", url, json=body, headers=headers) as reply:
        return reply.status, await reply.json(content_type=None)


async def test_a_sent_reply_keeps_its_card_and_is_asked_again_only_with_a_warning(office, back_up_now):
    await office.open(model=None, policy={"max_reminders": 1, "expire_after": "5h"})
    card = await office.complain()
    stale, restore = card.copy(), await back_up_now()
    await office.slack.click(ANA, card, "Approve")
    await office.sent(1)
    await restore()

    assert "/sayso resume" in (await office.dm(ADMIN, "restored from a backup")).text
    for button in ("Approve", "Edit"):
        await office.slack.click(LEAD, stale, button)
    await office.whisper(LEAD, "takes no decision")
    assert await office.log("approve", "edit") == [(LEAD, "approve", "not_allowed"), (LEAD, "edit", "not_allowed")]
    await office.advance(hours=25)
    assert len([each for each in office.slack.dms(ADMIN) if "restored" in each.text]) == 2
    assert office.slack.messages() == [card] and await office.log("remind", "escalate", "expire") == []

    await resume(office)
    new = await office.card("restored from a backup")
    assert card.ts.replace(".", "") in json.dumps(new.blocks)
    for button in ("Approve", "Edit"):
        await office.slack.click(ANA, stale, button)
    await office.whisper(ANA, "new card")
    assert (await office.log("approve", "edit"))[2:] == [(ANA, "approve", "not_allowed"), (ANA, "edit", "not_allowed")]
    await office.advance(hours=2)
    assert len(office.slack.thread(new)) == 1
    await office.fill(LEAD, new, "Reject")
    await office.sent(1)
    assert "Rejected" in new.text and "Sent." in card.text and card.buttons == ["More"]
    assert "backup" not in (await office.complain("The lid is cracked")).text


async def test_an_erasure_still_blanks_the_cards_that_a_restore_let_go_of(office, back_up_now):
    await office.open(model=None)
    card = await office.complain("My zebra kettle leaks")
    await (await back_up_now())()
    await office.cli("erase", "1", "--yes")
    await office.advance()
    assert "zebra" not in card.text and card.buttons == []


async def test_no_case_number_is_given_out_twice(office, back_up_now):
    await office.open(model=None)
    await office.complain("First")
    restore = await back_up_now()
    await office.complain("Second")
    await restore()
    for text, number in (("Third", 10_002), ("Fourth", 10_003)):
        assert f"Case {number}:" in (await office.complain(text)).text


async def test_tokens_stay_suspended_until_each_is_enabled(office, back_up_now):
    await office.open(model=None)
    write = office.server.engine.write
    kept, leaked = [await write(lambda s, n=n: create_token(s.tx, n, ["default"], [], s.now)) for n in ("ci", "old")]
    _, request = await call(office, kept, "/requests", {"message": "Deploy?"})
    card, restore = await office.card("Deploy?"), await back_up_now()
    await office.slack.click(ANA, card, "Reject")
    await write(lambda scope: revoke_token(scope.tx, "old", scope.now))
    await restore()
    await resume(office)

    status, problem = await call(office, kept, f"/requests/{request['id']}")
    assert status == 401 and "sayso token enable ci" in problem["detail"]
    await office.cli("token", "enable", "ci")
    assert (await call(office, kept, f"/requests/{request['id']}"))[1]["status"] == "pending"
    assert (await call(office, leaked, "/requests", {"message": "Again?"}))[0] == 401
    assert "Deploy?" in (await office.card("restored from a backup")).text and "Rejected" in card.text
    await office.server.engine.write(lambda scope: revoke_token(scope.tx, "old", scope.now))
    assert "revoked for good" in await office.cli("token", "enable", "old", status=1)


async def test_a_payment_that_was_made_since_can_be_withdrawn(office, back_up_now):
    paid = []

    async def pay(ctx: Context):
        if interrupt("Pay?"):
            await ctx.once("pay", paid.append)

    await office.open(Workflow(name="pay", edges=[("START", pay)]), model=None)
    [run] = re.findall(r"`run_\w+`", (await office.run("pay")).text)
    # An admin's own hold must not pass for the backup's.
    await office.slack.command(ADMIN, "/sayso", "pause")
    await office.slack.click(LEAD, await office.card("Pay?"), "Approve")
    await (await back_up_now())()
    await office.dm(ADMIN, "restored from a backup")

    for by, which, reply in [
        (LEAD, run, "Only whoever submitted"),
        (ADMIN, "run_0", "There is no run_0"),
        (ADMIN, run, "is withdrawn"),
        (ADMIN, run.strip("`"), "closed already"),
    ]:
        assert reply in (await office.slack.command(by, "/sayso", f"withdraw {which}")).text
    await resume(office)
    assert paid == [] and "cancelled" in await office.cli("list", "--json")


async def test_a_question_for_the_admins_is_put_again(office, back_up_now):
    def divide():
        return 1 / 0

    await office.open(Workflow(name="fail", edges=[("START", divide)]), model=None)
    await office.run("fail")
    first = await office.card(button="Give up", to=ADMIN)
    await (await back_up_now())()
    await resume(office)
    again = await office.card("restored from a backup", button="Give up", to=ADMIN)
    await office.slack.click(ADMIN, again, "Give up")
    await office.shows(again, "Given up")
    assert again is not first


async def test_a_backup_from_an_earlier_release_is_distrusted_too(office):
    with closing(sqlite3.connect(office.file)) as old:
        old.executescript((Path(__file__).parents[1] / "formats/0001.sql").read_text())
        old.executescript("UPDATE switches SET actor = 'system'; DELETE FROM webhooks")
    await office.open(model=None)
    assert "sayso token enable" in (await office.dm(ADMIN, "restored from a backup")).text
    assert "case 10003" in (await office.slack.command(SAM, "/complaint", "The lid is cracked")).text


async def test_a_backup_overwrites_no_file(office):
    await office.open(model=None)
    assert "/sayso resume" in await office.cli("backup", "copy.db")
    assert "exists already" in await office.cli("backup", "copy.db", status=1)


async def test_forms_that_were_open_across_a_restore_keep_their_text(office, back_up_now):
    await office.open()
    known = await office.complain("The kettle leaks")
    restore = await back_up_now()
    forms = {}
    for person, card in ((ANA, known), (LEAD, await office.complain("The lamp flickers"))):
        await office.slack.click(person, card, "Revise")
        forms[person] = await office.slack.modal(person)
    await restore()

    for person, form in forms.items():
        await office.slack.submit(person, form, {"Feedback": "Warmer, please"})

    assert "takes no decision" in forms[ANA].text and await office.dm(ANA, "Warmer, please")
    assert "does not know this request" in forms[LEAD].text and forms[LEAD].fields == {"Feedback": "Warmer, please"}
