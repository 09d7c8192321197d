from datetime import date

import pytest

from sayso.bot.reports.figures import gather
from sayso.bot.reports.periods import Period
from sayso.sandbox import ADMIN, ANA, LEAD, SAM
from sayso.workflows.external.requests import ask
from sayso.workflows.external.tool_calls import Call, tool_call

POLICIES = {
    "default": {"approvers": [ANA]},
    "finance": {"approvers": [LEAD]},
    "pair": {"approvers": [ANA, LEAD], "quorum": 2},
    "others": {"approvers": [ANA, SAM], "self_approval": False},
}
RULES = {
    "reads": {"tool": "get_*", "action": "allow"},
    "never": {"tool": "drop_table", "action": "deny"},
    "wires": {"tool": "wire", "when": "args.amount > 100", "policy": "others"},
    "grants": {"tool": "grant", "when": "args.amount > 100", "policy": "pair"},
    "absurd": {"tool": "refund", "when": "args.amount > 100000", "action": "deny"},
    "frozen": {"tool": "refund", "when": "args.order == 'Z9'", "editable": []},
    "large": {"tool": "refund", "when": "args.amount > 1000", "policy": "finance", "editable": ["amount", "note"]},
    "tiny": {"tool": ["refund", "grant"], "when": "args.amount < 5", "action": "allow"},
}
EDITS = ["approve", "edit", "reject"]


@pytest.fixture
async def billing(program):
    return await program(may_use=("default", "pair"), policies=POLICIES, rules=RULES)


async def refund(caller, amount, tool="refund", **body):
    return await caller.ask(None, tool=tool, args={"order": "A1", "amount": amount}, decisions=EDITS, **body)


async def approve(office, person, text):
    card = await office.card(text)
    await office.slack.click(person, card, "Approve")
    await office.quiet()
    return card


async def report(office):
    return await office.server.engine.store.read(lambda tx: gather(tx, Period(date(2020, 1, 1), date(2040, 1, 1))))


async def test_a_rule_decides_at_once_with_no_card_and_is_nobody(office, billing):
    allowed = (await billing.post(None, tool="get_order", args={"order": "A1"})).body
    denied = (await billing.post(None, tool="drop_table")).body

    assert (allowed["status"], allowed["decided_by"]) == ("approved", "rule:reads")
    assert (denied["status"], denied["decided_by"]) == ("rejected", "rule:never")
    assert denied["answer"] == {"type": "reject", "message": "The rule “never” denies this call."}
    assert await billing.get(allowed["id"]) == allowed
    await office.advance(hours=48)
    assert office.slack.messages() == []
    assert await office.log("approve", "reject") == [
        ("rule:reads", "approve", "accepted"),
        ("rule:never", "reject", "accepted"),
    ]
    figures = await report(office)
    assert (figures["reviews"], figures["reviewers"]) == (0, [])
    assert (await office.server.engine.store.read(lambda tx: tx.gauges.decisions(0)))[1] == []


async def test_a_denial_that_is_turned_into_an_approval_breaks_the_log(office, billing):
    id = await billing.ask(None, tool="drop_table")
    await office.server.engine.write(lambda scope: scope.tx.requests.update(scope.tx.requests[id], status="approved"))

    assert await office.server.engine.store.read(lambda tx: tx.audit.verify()) is not None


async def test_a_condition_that_cannot_be_checked_denies_and_says_why(billing):
    status, answer = await billing.outcome(await billing.ask(None, tool="refund", args={"order": "A1"}))

    assert status == "rejected"
    assert "“absurd” could not be checked" in answer["message"]
    assert "amount" in answer["message"]


async def test_a_named_policy_is_asked_whatever_a_rule_allows_and_lifts_no_denial(office, billing):
    id = await billing.ask(None, tool="get_order", policy="default")
    await approve(office, ANA, "get_order")

    assert (await billing.get(id))["decided_by"] == ANA
    assert (await billing.post(None, tool="drop_table", policy="default")).body["status"] == "rejected"
    assert (await billing.post(None, tool="get_order", policy="finance")).fields == ["policy"]


async def test_a_rules_policy_takes_the_place_of_the_tokens_default(office, billing):
    id = await refund(billing, 2000)
    card = await approve(office, ANA, "The rule “large” calls for the policy “finance”.")
    assert (await billing.get(id))["status"] == "pending"

    await office.slack.click(LEAD, card, "Approve")
    assert await billing.outcome(id) == ("approved", {"type": "approve"})


async def test_a_token_without_a_default_names_a_policy_only_where_no_rule_does(program):
    caller = await program(may_use=("pair", "others"), policies=POLICIES, rules=RULES)

    assert (await caller.post(None, tool="get_order")).body["status"] == "approved"
    assert (await caller.get(await refund(caller, 2000)))["status"] == "pending"
    assert (await caller.post(None, tool="deploy")).fields == ["policy"]


async def test_two_policies_are_asked_in_turn_under_one_id(office, billing):
    id = await refund(billing, 2000, policy="default")

    first = await approve(office, ANA, "“finance” is asked next")
    assert (await billing.get(id))["status"] == "pending"
    assert (await billing.call("POST", f"/requests/{id}/use", {})).status == 409
    assert "Waiting for the policy “finance”" in first.text

    await office.restart()
    second = await approve(office, LEAD, "First approval")
    request = await billing.get(id)
    assert (request["id"], request["status"], request["answer"]) == (id, "approved", {"type": "approve"})
    assert (request["voters"], request["decided_by"]) == ([ANA, LEAD], LEAD)
    assert [(await billing.call("POST", f"/requests/{id}/use", {})).status for _ in range(2)] == [200, 409]
    assert "edited" not in second.text.lower()
    assert "Under the policy “finance”" in first.text
    assert [actor for actor, _, _ in await office.log("approve")] == [ANA, LEAD]
    assert [each["policy"] for each in (await report(office))["policies"]] == ["default", "finance"]


@pytest.mark.parametrize("ending", ["rejected", "cancelled"])
async def test_the_first_approval_is_worth_nothing_without_the_second(office, billing, ending):
    id = await refund(billing, 2000, policy="default")
    await approve(office, ANA, "asked next")

    if ending == "rejected":
        await office.fill(LEAD, await office.card("First approval"), "Reject")
    else:
        await billing.call("DELETE", f"/requests/{id}")

    assert (await billing.outcome(id))[0] == ending
    assert (await billing.call("POST", f"/requests/{id}/use", {})).status == 409
    assert await office.log()


async def test_each_policy_is_checked_for_its_requester(office, billing):
    wire = {"tool": "wire", "args": {"amount": 500}}
    assert (await billing.post(None, **wire)).fields == ["requester"]
    assert (await billing.post(None, **wire, policy="default")).fields == ["requester"]

    id = await billing.ask(None, **wire, policy="default", requester=ANA)
    await approve(office, ANA, "asked next")
    await approve(office, ANA, "First approval")
    assert (await billing.get(id))["status"] == "pending"
    await approve(office, SAM, "First approval")
    assert (await billing.get(id))["status"] == "approved"


async def test_a_rule_narrows_what_may_be_edited_and_never_widens_it(office, billing):
    schema = {"properties": {"note": {"type": "string", "readOnly": True}}}
    args = {"order": "A1", "amount": 2000, "note": "Late"}
    id = await billing.ask(None, tool="refund", args=args, decisions=EDITS, response_schema=schema)
    approvals = office.server.engine.approvals
    for change in ({"order": "B2"}, {"note": "Broken"}):
        result = await approvals.decide(await approvals.find(id), LEAD, "edit", {"args": change})
        assert "may not be edited" in result.reason

    await billing.ask(None, tool="refund", args={"order": "Z9", "amount": 30}, decisions=EDITS)
    await billing.ask(None, tool="refund", args={"order": "C3", "amount": 2000})
    assert "Edit" not in (await office.card("Z9")).buttons
    assert "Edit" not in (await office.card("C3")).buttons


async def test_an_edit_may_call_for_another_policy(office, billing):
    id = await refund(billing, 30)
    await office.fill(ANA, await office.card("A1"), "Edit", {"Amount": "3000"})
    await approve(office, ANA, "3000")
    assert (await billing.get(id))["status"] == "pending"

    await approve(office, LEAD, "3000")
    assert await billing.outcome(id) == ("approved", {"type": "edit", "args": {"order": "A1", "amount": 3000}})
    assert await office.log()


@pytest.mark.parametrize(
    ("tool", "values", "why"),
    [
        ("refund", {"Amount": "3000000"}, "The rule “absurd” denies this call."),
        ("refund", {"Amount": "3000", "Order": "B2"}, "the rule “large”, where this may not be edited"),
        ("wire", {"Amount": "500"}, "must know who asks"),
    ],
)
async def test_an_edit_may_be_refused(office, billing, tool, values, why):
    id = await refund(billing, 30, tool)

    ack = await office.fill(ANA, await office.card("A1"), "Edit", values)

    assert why in " ".join(ack.errors.values())
    assert (await billing.get(id))["status"] == "pending"
    assert await office.log("edit") == [(ANA, "edit", "invalid")]


async def test_two_edits_cannot_do_what_a_rule_forbids_to_one(office, billing):
    id = await refund(billing, 30, policy="pair")
    await office.fill(ANA, await office.card("A1"), "Edit", {"Order": "B2"})

    ack = await office.fill(ANA, await office.card("B2"), "Edit", {"Amount": "3000"})

    assert "the rule “large”, where this may not be edited" in ack.errors["Order"]
    assert (await billing.get(id))["status"] == "pending"


async def test_an_edit_is_never_let_through_by_allow(office, billing):
    id = await refund(billing, 500, "grant")
    await office.fill(ANA, await office.card("A1"), "Edit", {"Amount": "1"})
    assert (await billing.get(id))["status"] == "pending"

    await approve(office, LEAD, "Before the edit")
    assert (await billing.get(id))["voters"] == [ANA, LEAD]


async def test_an_edit_on_the_second_card_undoes_the_first_approval(office, billing):
    id = await refund(billing, 2000, policy="default")
    first = await approve(office, ANA, "asked next")
    await office.fill(LEAD, await office.card("First approval"), "Edit", {"Amount": "9000"})
    await office.shows(first, "no longer counts")
    assert (await billing.get(id))["status"] == "pending"

    await approve(office, ANA, "9000")
    assert await billing.outcome(id) == ("approved", {"type": "edit", "args": {"order": "A1", "amount": 9000}})
    assert await office.log()


async def test_a_request_from_before_the_rules_keeps_its_policy_and_its_edit_is_matched(office, billing):
    def ask_as_before(scope):
        question = tool_call("billing", Call("refund", {"order": "A1", "amount": 30}, EDITS))
        return ask(scope, question, None)

    await office.server.engine.write(ask_as_before)
    await office.fill(ANA, await office.card("A1"), "Edit", {"Amount": "3000"})

    card = await approve(office, LEAD, "First approval")
    assert "3000" in card.text
    assert "Approved as edited" in card.text


async def test_nobody_approves_while_the_second_policy_is_gone(office, billing):
    id = await refund(billing, 2000, policy="default")
    card = await office.card("A1")
    office.configure()
    await office.restart()

    await office.slack.click(ADMIN, card, "Approve")

    await office.whisper(ADMIN, "no longer defined")
    assert (await billing.get(id))["status"] == "pending"


async def test_retention_leaves_a_first_approval_while_the_second_policy_is_asked(office, program):
    billing = await program(policies=POLICIES, rules=RULES, retention="1d")
    allowed = await billing.ask(None, tool="get_order", args={"order": "Q7"})
    id = await refund(billing, 2000, policy="default")
    await approve(office, ANA, "asked next")

    await office.advance(hours=49)

    assert (await office.server.engine.approvals.find(allowed)).erased
    assert (await billing.get(id))["status"] == "pending"
    assert await office.log()


async def test_rules_read_real_values_and_the_log_keeps_them_masked(office, program):
    rules = {
        "test_key": {"when": "args.password.startsWith('test-')", "action": "allow"},
        "large": {"when": "args.password.startsWith('live-') && args.amount > 100", "policy": "finance"},
    }
    billing = await program(policies=POLICIES, rules=rules)
    allowed = await billing.post(None, tool="pay", args={"password": "test-opensesame", "amount": 5})
    assert allowed.body["decided_by"] == "rule:test_key"

    id = await billing.ask(None, tool="pay", args={"password": "live-opensesame", "amount": 5}, decisions=EDITS)
    await office.fill(ANA, await office.card("pay"), "Edit", {"Amount": "500"})
    await approve(office, LEAD, "The rule “large”")

    assert (await billing.outcome(id))[1]["args"] == {"password": "live-opensesame", "amount": 500}
    entries = await office.server.engine.store.read(lambda tx: list(tx.audit.entries()))
    assert "opensesame" not in str(entries) + "".join(message.text for message in office.slack.messages())


async def test_the_callers_deadline_holds_on_the_second_card(office, billing):
    id = await refund(billing, 2000, policy="default", expires_in=600)
    await approve(office, ANA, "asked next")

    await office.advance(seconds=601)

    assert (await billing.get(id))["status"] == "expired"
    assert await office.log()
