"""What the rules, and the fixed arguments, make of the drafter's calls."""

import pytest
from desk import SENIOR, receive
from shopping import READS, SMALL, THEIRS, get_order, offered, open_till, refund, told, with_shop  # noqa: F401

from sayso.sandbox import ANA, ToolCall
from sayso.workflows.complaints.look_ups import looked_up_in


def seniors(office):
    office.slack.add_person(SENIOR, "Senior")
    return {"policies": {"seniors": {"approvers": [SENIOR]}}}


async def test_reads_pass_and_a_refund_is_asked_under_the_queues_policy(office, till):
    await office.open(**with_shop(till, fixed=THEIRS, complaints={"policy": "seniors"}), **seniors(office))
    office.model.script(get_order(email="kim@example.com"), refund(email="kim@example.com"), "It is refunded.")
    card = await office.complain("My teapot broke")
    assert "drafter wants to call refund" in card.text and "email: dana@example.com" in card.text
    assert "Looked up\nshop.get_order (order: A1) → Order A1 of dana@example.com was a teapot" in card.text
    assert "Set by Sayso, and not by the model: email" in card.text and "kim@" not in card.text
    assert {name: list(schema["properties"]) for name, schema in offered(office).items()} == {
        "get_order": ["order"],
        "refund": ["order", "amount", "why"],
    }
    await office.slack.click(ANA, card, "Approve")
    await office.quiet()
    assert till.ledger == []

    await office.slack.click(SENIOR, card, "Approve")
    reply = await office.card("It is refunded.")
    assert till.ledger == ["A1 80 dana@example.com"]
    assert "shop.refund (order: A1, amount: 80) → Refunded 80 EUR." in reply.text
    assert 'shop.refund {"order": "A1", "amount": 80}' in office.model.prompts[-1]
    assert await office.server.engine.store.read(lambda tx: looked_up_in(tx, 1)) == [
        'shop.get_order {"order": "A1"}\nOrder A1 of dana@example.com was a teapot for 80 EUR.'
    ]
    assert ("rule:reads", "approve", "accepted") in await office.log("approve")
    assert "Order A1 of" in await office.cli("show", "1")
    await office.cli("audit", "verify")

    await office.cli("erase", "dana@example.com", "--yes")
    await office.quiet()
    if not office.database:
        assert b"teapot" not in office.stored() and b"dana@" not in office.stored()


async def test_only_a_rule_that_names_the_server_and_the_bare_tool_allows(office, till):
    allow = {"action": "allow", "read_only": True}
    rules = {
        "anywhere": allow | {"tool": "*"},
        "pattern": allow | {"server": "sh*"},
        "dotted": allow | {"server": "shop", "tool": ["shop.get_order", "shop_get_order"]},
        "of_a_token": allow | {"server": "shop", "token": "desk"},
        "never": {"tool": "refund", "action": "deny"},
    }
    await office.open(**with_shop(till, rules=rules))
    office.model.script(refund(), get_order())
    card = await office.complain()
    assert "wants to call get_order" in card.text and "The rule “never” denies this call." in told(office)[0]
    assert till.ledger == [] and await office.log("approve", "reject") == [("rule:never", "reject", "accepted")]


async def test_a_rule_allows_one_call_in_a_case_even_side_by_side_or_after_a_follow_up(office, till):
    await office.open(**with_shop(till, rules={"small": SMALL, "also": SMALL, "reads": READS}))
    office.model.script([refund(10), refund(11), refund(12), get_order(), get_order("B2")], "Sorry.")
    _, first = await receive(office, "My teapot broke")
    await office.until(lambda: till.ledger and sum("Approve" in each.buttons for each in office.slack.messages()) == 2)
    await office.quiet()
    assert len(till.ledger) == 1
    assert "The rule “small” allows one call in a case" in (await office.card("wants to call refund")).text

    office.model._script.clear()
    office.model.script(refund(13))
    await receive(office, "And the lid", In_Reply_To=first)
    await office.card("amount: 13")
    assert len(till.ledger) == 1

    office.model.script(refund(14), "Sorry, Kim.")
    await receive(office, "Mine too", "kim@example.org")
    await office.card("Sorry, Kim.")
    assert till.ledger[1:] == ["A1 14 anyone"]


async def test_an_edit_is_put_to_the_schema_and_the_rules_and_cannot_touch_what_is_fixed(office, till):
    rules = {
        "huge": {"when": "args.amount > 400.0", "action": "deny"},
        "large": {"when": "args.amount > 100.0", "policy": "seniors", "editable": ["amount"]},
    }
    await office.open(**with_shop(till, fixed=THEIRS, rules=rules), **seniors(office))
    office.model.script(refund(), "Done that.")
    card = await office.complain()
    engine = office.server.engine
    [request] = await engine.store.read(lambda tx: tx.requests.pending(tx.runs.of_case(1)[0].id))
    for args, why in [({"email": "kim@example.com"}, "may not be edited"), ({"amount": 501}, "500")]:
        assert why in (await engine.approvals.decide(request, ANA, "edit", {"args": args})).reason
    await office.slack.click(ANA, card, "Edit")
    form = await office.slack.modal(ANA)
    assert "“huge” denies" in str((await office.slack.submit(ANA, form, {"Amount": "450"})).errors)
    await office.slack.submit(ANA, form, {"Amount": "150"})
    second = await office.card("calls for the policy “seniors”")
    assert till.ledger == []
    await office.slack.click(SENIOR, second, "Approve")
    await office.card("Done that.")
    assert till.ledger == ["A1 150 dana@example.com"] and "changed the arguments" in told(office)[0]
    assert "dana@" not in office.model.prompts[-1]


async def test_invalid_arguments_go_back_to_the_model(office, till):
    await office.open(**with_shop(till, fixed=THEIRS))
    office.model.script([refund(900), refund(Email="kim@example.com"), ToolCall("refund", {})], "Sorry.")
    assert "Round 1" in (await office.complain()).text
    assert len(told(office)) == 3 and all("Its arguments are invalid" in each for each in told(office))
    assert till.ledger == []


async def test_no_tool_is_offered_unless_the_reply_goes_to_the_customer_alone(office, till):
    await office.open(**with_shop(till, fixed=THEIRS), email={"forwarders": ["forms@example.com"]})

    async def is_barred(text, why):
        card = await office.card(text, button="Reject")
        return f"The server “shop” was not asked, because {why}" in card.text and not offered(office)

    await office.complain("Nameless", to="")
    assert await is_barred("Nameless", "the reply has no address")
    await office.complain("Shared", to="forms@example.com")
    assert await is_barred("Shared", "the reply's address is not one customer's own")
    await receive(office, "Elsewhere", Reply_To="kim@example.org")
    assert await is_barred("Elsewhere", "the mail came from another address")

    _, first = await receive(office, "With a copy", Cc="eli@example.org")
    await office.card("With a copy")
    assert offered(office)
    await receive(office, "From the copy", "eli@example.org", In_Reply_To=first)
    assert await is_barred("From the copy", "the latest message is from someone in Cc")


@pytest.mark.parametrize(
    ("edit", "why"),
    [({"to": "kim@example.org"}, "recipient was changed"), ({"cc": ["eli@example.org"]}, "goes to someone in Cc")],
)
async def test_another_reader_is_warned_of_and_ends_the_look_ups(office, till, edit, why):
    await office.open(**with_shop(till, fixed=THEIRS), policy={"quorum": 2})
    office.model.script(get_order(), "It was a teapot.")
    await receive(office, "What did I buy?", Cc="eli@example.org")
    await office.card("It was a teapot.")
    engine = office.server.engine
    [request] = await engine.store.read(lambda tx: tx.requests.pending(tx.runs.of_case(1)[0].id))
    result = await engine.approvals.decide(request, ANA, "edit", {"text": "It was a teapot.", **edit})
    assert result.outcome == "accepted", result.reason
    await office.fill(ANA, await office.card("should not learn"), "Revise", {"Feedback": "Shorter"})
    card = await office.card("Round 2")
    assert why in card.text and "should not learn" in card.text
    assert not offered(office) and "80 EUR" not in office.model.prompts[-1]


async def test_a_trial_that_redirects_its_replies_asks_about_nobody(office, till):
    await office.open(**with_shop(till, fixed=THEIRS), email={"redirect_to": "trial@example.com"})
    assert "replies are redirected" in (await office.complain()).text and not offered(office)


async def test_two_servers_may_have_tools_of_one_name(office, till):
    settings = with_shop(till, fixed={"email": "first"}, complaints={"tools": ["shop", "outlet"]})
    settings["mcp"]["outlet"] = {"url": till.url, "fixed": {"email": "second"}}
    await office.open(**settings)
    office.model.script(ToolCall("shop_get_order", {"order": "A1"}), ToolCall("outlet_get_order", {"order": "A1"}))
    card = await office.complain()
    assert "A1 of first" in told(office)[0] and "Server: outlet" in card.text and "email: second" in card.text
