"""Credentials in what a program asks: nobody reads them, and the program gets them back."""

import json

from sayso.sandbox import ANA, GUEST, LEAD
from sayso.workflows.base.credentials import MASK

KEY, OTHER = "ghp_" + "q7Xk2MvT9bRw4ZcH1nYd8LsF3gJp6AeU5oKi", "ghp_" + "Zz1Yy2Xx3Ww4Vv5Uu6Tt7Ss8Rr9Qq0Pp1Oo2"
SHOWN = f"ghp_{MASK}"
EDITABLE = ["approve", "edit", "reject"]


async def all_that_people_read(office):
    await office.quiet()
    await office.slack.open_home(ANA)
    log = await office.server.engine.store.read(lambda tx: [detail for _, detail in tx.audit.entries()])
    return json.dumps([log, [surface.payload for surface in office.slack.surfaces]])


async def test_a_questions_credentials_are_neither_shown_nor_stored(office, program):
    billing = await program()
    await billing.ask(f"Deploy with {KEY}?", payload={"db": "postgres://app:hunter2@db/shop", "password": "tr0ub4dor"})
    assert f"postgres://app:{MASK}@db/shop" in (await office.card(f"Deploy with {SHOWN}?")).text
    read = await all_that_people_read(office) + str(office.stored())
    assert not [secret for secret in (KEY, "hunter2", "tr0ub4dor") if secret in read]


async def test_an_edit_keeps_a_credential_through_a_second_vote_and_the_caller_gets_it(office, program):
    billing = await program(policy={"quorum": 2})
    args = {"command": f"deploy --token {KEY} prod", "password": "hunter2!", "env": {"API_KEY": "abc123"}}
    id = await billing.ask("Logs in with hunter2", tool="bash", args=args, decisions=EDITABLE)
    await office.fill(ANA, await office.card("bash"), "Edit", {"Command": f"time deploy --token {SHOWN} staging"})
    await office.slack.click(LEAD, await office.card("Before the edit"), "Approve")

    edited = args | {"command": f"time deploy --token {KEY} staging"}
    assert await billing.outcome(id) == ("approved", {"type": "edit", "args": edited})
    read = await all_that_people_read(office)
    assert not [secret for secret in (KEY, "hunter2", "abc123", "another secret") if secret in read]


async def test_a_replaced_credential_is_masked_too_and_the_card_says_so(office, program):
    billing = await program()
    id = await billing.ask(tool="login", args={"password": "hunter2"}, decisions=EDITABLE)
    card = await office.card("login")
    await office.fill(ANA, card, "Edit", {"Password": "tr0ub4dor"})
    assert (await billing.outcome(id))[1]["args"] == {"password": "tr0ub4dor"}
    await office.shows(card, "another secret")
    assert "tr0ub4dor" not in await all_that_people_read(office)


async def test_refused_attempts_and_forms_handed_back_hold_no_credential(office, program):
    billing = await program()
    args = {"command": "ls", "password": "hunter2", "db": {"password": "x"}, "n": 1}
    schema = {"properties": {"n": {"type": "integer", "multipleOf": 5}}}
    id = await billing.ask(tool="bash", args=args, decisions=EDITABLE, response_schema=schema)
    card, approvals = await office.card("bash"), office.server.engine.approvals
    await approvals.decide(await approvals.find(id), GUEST, "edit", {"args": {"password": "tr0ub4dor"}})
    typed = {"Command": f"login {OTHER}", "Password": "tr0ub4dor", "Db": '{"password": "sesame"}'}
    assert "N" in (await office.fill(ANA, card, "Edit", typed)).errors
    await office.fill(LEAD, card, "Reject", {"Reason": f"Use {KEY}"})
    await office.slack.submit(ANA, await office.slack.modal(ANA), typed | {"N": "5"})
    await office.dm(ANA, f"login {SHOWN}")

    assert await billing.outcome(id) == ("rejected", {"type": "reject", "message": f"Use {KEY}"})
    read = await all_that_people_read(office)
    assert not [secret for secret in (KEY, OTHER, "hunter2", "tr0ub4dor", "sesame") if secret in read]


async def test_an_answers_credential_reaches_only_the_caller(office, program):
    billing = await program()
    id = await billing.ask("Which key?", response_schema={"type": "object", "properties": {"key": {"type": "string"}}})
    await office.fill(ANA, await office.card("Which key?", button="Answer"), "Answer", {"Key": KEY})
    assert await billing.outcome(id) == ("answered", {"key": KEY})
    assert KEY not in await all_that_people_read(office)


async def test_an_answer_that_its_schema_calls_secret_stays_out_of_the_log(office, program):
    billing = await program()
    fields = {"pin": {"type": "string", "writeOnly": True, "pattern": "^s"}, "bank": {"type": "string"}}
    id = await billing.ask("Which pin?", response_schema={"type": "object", "properties": fields})
    await office.fill(ANA, await office.card("Which pin?", button="Answer"), "Answer", {"Pin": "mistyped"})
    await office.slack.submit(ANA, await office.slack.modal(ANA), {"Pin": "sesame", "Bank": "Northern"})
    assert await billing.outcome(id) == ("answered", {"pin": "sesame", "bank": "Northern"})
    read = await all_that_people_read(office)
    assert [word for word in ("mistyped", "sesame", "Northern") if word in read] == ["Northern"]
    assert await office.log()


async def test_rules_match_the_real_arguments_and_their_decisions_are_masked(office, program):
    billing = await program(rules={"ours": {"tool": "login", "when": "args.password == 'hunter2'", "action": "allow"}})
    assert (await billing.post(tool="login", args={"password": "hunter2"})).body["decided_by"] == "rule:ours"
    assert (await billing.post(tool="login", args={"password": "other"})).body["status"] == "pending"
    assert "hunter2" not in await all_that_people_read(office)


async def test_asterisks_that_are_no_mask_are_pointed_out(office, program):
    billing = await program()
    await billing.ask("Glob", tool="bash", args={"command": f"rm -rf {MASK}"})
    await billing.ask("Key", tool="bash", args={"command": f"login {KEY}", "pin": MASK})
    assert "really hold a row of asterisks" in (await office.card("Glob")).text
    assert "asterisks" not in (await office.card("Key")).text
