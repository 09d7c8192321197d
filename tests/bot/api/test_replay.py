"""`sayso rules`, on calls that went through a real server."""

import asyncio
import json

import pytest
from typer.testing import CliRunner

from sayso.bot.cli.commands import app
from sayso.bot.settings.file import load_settings
from sayso.bot.setup.doctor import examine
from sayso.sandbox import ANA, LEAD
from sayso.storage.errors import SaysoError

POLICIES = {"finance": {"approvers": [LEAD]}, "others": {"approvers": [ANA, LEAD], "self_approval": False}}
ALLOW_ALL = {"all": {"tool": "*", "action": "allow"}}


@pytest.fixture
def play(office):
    async def printed(rules, *arguments):
        office.configure(policies=POLICIES, rules=rules)
        command = ["rules", "--config", str(office.folder / "sayso.toml"), *arguments]
        output = (await asyncio.to_thread(CliRunner().invoke, app, command, catch_exceptions=False)).output
        return json.loads(output) if "--json" in arguments else output

    return printed


@pytest.fixture
async def billing(program):
    return await program(may_use=("default", "finance"), policies=POLICIES)


async def call(caller, tool, amount=1, **body):
    return await caller.ask(None, tool=tool, args={"amount": amount}, decisions=["approve", "edit", "reject"], **body)


def changes(data):
    def brief(fate):
        return " ".join([fate["action"], *fate["policies"]])

    return {(c["tool"], brief(c["before"]), brief(c["after"]), c["after"]["rule"], c["calls"]) for c in data["changes"]}


async def test_it_shows_what_would_change_and_stores_nothing(office, program, play):
    then = {"reads": {"tool": "get_*", "action": "allow"}, "never": {"tool": "drop", "action": "deny"}}
    billing = await program(may_use=("default", "finance"), policies=POLICIES, rules=then)
    for tool, amount in [("get_order", 1), ("drop", 1), ("wire", 1), *(("refund", n) for n in (5, 2000, 3000, "x"))]:
        await call(billing, tool, amount)
    await call(billing, "status", server="git")
    await call(billing, "status", server="git", policy="finance")
    await call(billing, "status", server="svn")
    await billing.ask("No tool call")
    await office.quiet()
    log = await office.log()
    assert (await play(then, "--json"))["changes"] == []

    today = {
        "renamed": {"tool": "drop", "action": "deny"},
        "large": {"tool": "refund", "when": "args.amount > 1000", "policy": "finance"},
        "wires": {"tool": "wire", "policy": "others"},
        "git": {"server": "git", "action": "allow"},
    }
    data = await play(today, "--json")
    assert (data["played"], data["changed"], data["without_rule"]) == (10, 6, 3)
    assert changes(data) == {
        ("get_order", "allow", "ask default", None, 1),
        ("refund", "ask default", "ask finance", "large", 2),
        ("refund", "ask default", "deny", "large", 1),
        ("wire", "ask default", "refuse", "wires", 1),
        ("status", "ask default", "allow", "git", 1),
    }
    printed = await play(today)
    assert "ask finance (rule large)" in printed and "could not be checked" in printed and "bars people" in printed
    assert await office.log() == log


async def test_only_what_people_never_stopped_or_changed_is_always_approved(office, billing, play):
    for number, (tool, button) in enumerate(
        [("read", "Approve")] * 2 + [("pay", "Approve"), ("pay", "Reject"), ("mail", "Approve"), ("mail", "Edit")], 100
    ):
        await call(billing, tool, number)
        card = await office.card(f"amount: {number}")
        if button == "Approve":
            await office.slack.click(ANA, card, button)
        else:
            await office.fill(ANA, card, button, {"Amount": "7"} if button == "Edit" else None)
    await call(billing, "read")
    await call(billing, "ignored")

    assert (await play({}, "--json"))["always_approved"] == [
        {"token": "billing", "server": None, "tool": "read", "approved": 2, "unanswered": 1, "still_asked": 3}
    ]
    data = await play(ALLOW_ALL, "--json")
    assert data["played"] == 8
    assert [(c["tool"], c["people"]["rejected"], c["people"]["edited"]) for c in data["changes"][:2]] == [
        ("pay", 1, 0),
        ("mail", 0, 1),
    ]


async def test_a_rule_is_tried_on_a_masked_value_which_is_never_printed(billing, play):
    await billing.ask(None, tool="login", args={"password": "hunter2hunter2"})
    rules = {"weak": {"when": "args.password.startsWith('hunter')", "action": "deny"}}
    data = await play(rules, "--json")
    assert data["changed"] == 1 and "hunter2" not in json.dumps(data)


async def test_it_says_what_it_could_not_play_and_what_it_assumed(office, billing, play):
    ids = [await call(billing, "a"), await call(billing, "b"), await call(billing, "c", policy="finance")]
    await billing.call("DELETE", f"/requests/{ids[0]}")

    def age(scope):
        scope.tx.erasure.blank_request(ids[0], scope.now)
        for id in ids[1:]:
            scope.tx.requests.update(
                scope.tx.requests[id], details={"token": "billing", "editable": [], "schema": None}
            )

    await office.server.engine.write(age)
    assert changes(await play(ALLOW_ALL, "--json")) == {("b", "ask default", "allow", "all", 1)}
    printed = await play(ALLOW_ALL)
    assert "Could not play 1 tool call" in printed and "For 1 tool call, the log does not say" in printed


async def test_a_tools_name_stays_text(office, billing, play):
    id = await call(billing, "a")
    payload = {"agent": "billing", "server": "[red]x", "tool": "a\x1b[2J\nforged\u202e", "args": {}}
    await office.server.engine.write(lambda scope: scope.tx.requests.update(scope.tx.requests[id], payload=payload))
    printed = await play(ALLOW_ALL)
    assert not {"\x1b", "\u202e"} & set(printed) and r"\nforged" in printed and "[red]x" in printed


async def test_a_long_log_is_read_whole_and_printed_in_part(office, billing, play):
    id = await call(billing, "a")

    def copy(scope):
        first = scope.tx.requests[id]
        for n in range(450):
            scope.tx.requests.add(first.copied(id=f"{id}{n}", payload=first.payload | {"tool": f"t{n % 60}"}))

    await office.server.engine.write(copy)
    printed = await play(ALLOW_ALL)
    assert "Played 451 tool calls" in printed and "And 11 more, which --json lists" in printed
    assert "no tool calls to play" in await play(ALLOW_ALL, "2020-01")
    with pytest.raises(SaysoError, match="as a period"):
        await play(ALLOW_ALL, "soon")


async def test_a_rule_that_never_decides_is_pointed_out(office, billing, play):
    rules = ALLOW_ALL | {"never": {"tool": "drop", "action": "deny"}}
    assert "Hidden by all" in await play(rules)
    office.configure(rules=rules, model=None)
    findings = await examine(load_settings(office.folder / "sayso.toml"))
    [finding] = [each for each in findings if each.subject.startswith("Rule")]
    assert (finding.subject, finding.ok, finding.remedy) == ("Rule never", True, "Move it above all, or remove it.")
