"""Looking up and withdrawing a program's request, in a shell and in Slack."""

import asyncio
import json

from sayso.sandbox import ADMIN, ANA, GUEST, LEAD, SAM
from sayso.workflows.external.outcomes import latest

KEY = "ghp_" + "q7Xk2MvT9bRw4ZcH1nYd8LsF3gJp6AeU5oKi"
RULES = {
    "reads": {"tool": "get_*", "action": "allow"},
    "large": {"tool": "refund", "when": "args.amount > 1000", "policy": "finance"},
}
POLICIES = {"finance": {"approvers": [LEAD]}}


async def use(billing, id):
    return await billing.call("POST", f"/requests/{id}/use", {})


async def test_list_and_show_tell_a_requests_whole_story(office, program):
    billing = await program(rules=RULES, policies=POLICIES)
    call = {"tool": "refund", "server": "till", "args": {"amount": 30, "note": KEY}, "decisions": ["approve", "edit"]}
    id = await billing.ask(None, policy="default", **call)
    await office.fill(ANA, await office.card("refund"), "Edit", {"Amount": "3000"})
    await office.slack.click(LEAD, await office.card("First approval"), "Approve")
    await use(billing, id)
    await billing.call("POST", f"/requests/{id}/result", {"ok": False, "message": "Declined \x1b[2J"})
    question = await billing.ask("Deploy\n\x1b[31m1.4?")
    allowed = [await billing.ask(None, tool="get_order") for _ in range(30)]
    last = await office.server.engine.read(lambda scope: latest(scope.tx, id).id)

    commands = [("list",), ("list", "--json"), ("list", "--requests", "--json"), ("show", id), ("show", last, "--json")]
    table, runs, listed, text, shown = await asyncio.gather(*(office.cli(*each) for each in commands))
    _, refund, deploy, counted = table.splitlines()
    assert id in refund and "approved, used, failed" in refund and "till refund" in refund
    assert question in deploy and "pending" in deploy and "rule:reads approved 30" in counted
    assert json.loads(runs) == []
    assert [each["id"] for each in json.loads(listed)] == [id, question, *allowed]

    assert all(part in text for part in (f"{ANA}  edit", f"{LEAD}  approve", '"amount": 3000', "report: Declined"))
    assert KEY not in text + shown and "\x1b" not in text + table
    history = json.loads(shown)
    assert (history["id"], history["use"]["status"]) == (id, "failed")
    assert [each["policy"] for each in history["rounds"]] == ["default", "default", "finance"]


async def test_its_requester_or_an_admin_withdraws_a_request(office, program):
    billing = await program(policy={"quorum": 2})
    mine = await billing.ask(None, tool="refund", args={"amount": 1}, decisions=["approve", "edit"], requester=SAM)
    await office.fill(ANA, await office.card("refund"), "Edit", {"Amount": "2"})
    card, nobodys = await office.card("Before the edit"), await billing.ask()

    assert "Only whoever" in await office.sayso(ANA, f"withdraw {mine}")
    assert "Only whoever" in await office.sayso(SAM, f"withdraw {nobodys}")
    assert "is withdrawn" in await office.sayso(SAM, f"withdraw `{mine}`")
    assert "is withdrawn" in await office.sayso(ADMIN, f"withdraw {nobodys}")
    assert "closed already" in await office.sayso(SAM, f"withdraw {mine}")
    assert "There is no req_0" in await office.sayso(ADMIN, "withdraw req_0")

    assert await billing.outcome(mine) == await billing.outcome(nobodys) == ("cancelled", None)
    await office.until(lambda: card.buttons == [])
    outcomes = [outcome for *_, outcome in await office.log("withdraw")]
    assert outcomes == ["not_allowed", "not_allowed", "accepted", "accepted", "already_decided"]


async def test_an_approval_can_be_withdrawn_until_it_is_used(office, program):
    billing = await program(rules=RULES, policies=POLICIES)
    used, unused = [await billing.ask(None, tool="get_order") for _ in range(2)]
    await use(billing, used)
    assert "too late" in await office.sayso(ADMIN, f"withdraw {used}")
    assert "cannot be used any more" in await office.sayso(ADMIN, f"withdraw {unused}")
    refused = await use(billing, unused)
    assert refused.status == 409 and "withdrawn" in refused.body["detail"]
    assert len(await office.log("withdraw")) == 2


async def test_slack_shows_a_request_to_those_whom_it_concerns(office, program):
    billing = await program(rules=RULES, policies=POLICIES)
    id = await billing.ask(f"Deploy with {KEY}?", requester=SAM)
    for person in (ANA, SAM, ADMIN):
        assert "Deploy with ghp_*" in await office.sayso(person, f"show {id}")
    assert "that you may see" in await office.sayso(GUEST, f"show {id}")

    await office.slack.click(ANA, await office.card("Deploy"), "Approve")
    await use(billing, id)
    assert "The approval was used" in await office.sayso(SAM, f"show {id}")

    allowed = await billing.ask(None, tool="get_order")
    assert "reads" in await office.sayso(ADMIN, f"show {allowed}")
    assert "that you may see" in await office.sayso(ANA, f"show {allowed}")
