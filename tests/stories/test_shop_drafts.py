"""How a draft fares with its servers: their results, their faults, and its own limits."""

import sys

import mcp_shop
import pytest
from shopping import READS, THEIRS, get_order, offered, open_till, refund, told, with_shop  # noqa: F401

from sayso.bot.mail.reading import read_mail
from sayso.bot.settings.file import load_settings
from sayso.bot.slack.cards.content import Shortener
from sayso.bot.slack.cards.facts import load_facts
from sayso.bot.slack.complaints.calls import looked_up
from sayso.sandbox import ADMIN, ANA, SAM, ToolCall, model
from sayso.workflows import Agent, Event, Gate, InvalidWorkflow, Workflow, draft_reply, review_reply, take_complaint
from sayso.workflows.complaints.drafting.prompt import INSTRUCTIONS


def as_command(**server):
    return with_shop(None, command=[sys.executable, mcp_shop.__file__, "ledger"], **server)


async def test_a_queue_without_tools_asks_the_model_as_it_always_did(office, till):
    await office.open(**with_shop(till, complaints={"tools": []}))
    await till.close()
    assert "Check" not in (await office.complain()).text
    [request] = office.model.requests
    assert "tools" not in request and request["messages"][0]["content"] == INSTRUCTIONS


async def test_a_result_is_masked_cut_and_quoted_and_a_revision_is_given_it(office, till):
    await office.open(**with_shop(till))
    office.model.script([get_order("long"), get_order("gone")], "First.", "Second.")
    card = await office.complain()
    long, gone = told(office)
    assert long.startswith('<tool_result id="') and "•••• 1111" in long and "Zq8xT2" not in long
    assert len(long) < 8200 and "[Cut: " in long and "There is no such order." in gone

    def on_the_card(scope):
        [request] = scope.tx.requests.pending(scope.tx.runs.of_case(1)[0].id)
        return str(looked_up(load_facts(scope, request), Shortener(compact=False), until=scope.now))

    shown = await office.server.engine.read(on_the_card)
    assert "shop.get_order (order: long) → Paid with" in shown and "… (shortened)" in shown and "gone" not in shown
    await office.fill(ANA, card, "Revise", {"Feedback": "Warmer"})
    await office.card("Second.")
    assert "Teapot. Teapot." in office.model.prompts[-1] and "no such order" not in office.model.prompts[-1]
    if not office.database:
        assert b"4111 1111" not in office.stored() and b"Zq8xT2" not in office.stored()


async def test_a_draft_has_a_limit_of_calls_and_of_turns(office, till):
    await office.open(**with_shop(till))
    office.model.script([get_order(f"A{n}") for n in range(14)], "Enough.")
    card = await office.complain("Many at once")
    assert "Enough." in card.text and "reached the limit" in card.text
    assert sum("a teapot" in each for each in told(office)) == 12

    office.model.responder = lambda _: get_order()
    card = await office.complain("For ever", button="Write by hand")
    assert "kept calling tools" in card.text and len(office.model.requests) == 2 + 8


async def test_a_model_that_fails_after_a_refund_still_leaves_a_card(office, till):
    await office.open(**with_shop(till))
    office.model.script(refund(), 400)
    await office.slack.click(ANA, await office.complain(), "Approve")
    assert "Refunded 80 EUR." in (await office.card(button="Write by hand")).text


async def test_a_draft_goes_without_a_server_that_is_down_slow_or_refuses_the_token(office, till, monkeypatch):
    await till.close()
    monkeypatch.setenv("MCP_TOKEN_SHOP", "open-sesame")
    await office.open(**with_shop(till, timeout="2s"))
    card = await office.complain("Down")
    assert "The server “shop” could not be reached" in card.text and "written without its tools" in card.text
    assert not offered(office)

    await till.open()
    till.token = "another"
    assert "refused Sayso's token (HTTP 401)" in (await office.complain("Refused")).text
    till.token = "open-sesame"
    office.model.script(get_order("slow"), "Late.")
    assert "shop.get_order gave no result. The server “shop” did not answer" in (await office.complain("Slow")).text

    for text in ("Back", "Restarted"):
        office.model.script(get_order(), "Fine.")
        assert "Check" not in (await office.complain(text)).text and "a teapot" in told(office)[0]
        await till.close()
        await till.open()


async def test_a_command_gets_only_its_own_secrets_and_is_started_again_when_it_dies(office, monkeypatch):
    for name in ("MCP_TOKEN_SHOP", "MCP_TOKEN_OTHER", "OPENAI_API_KEY", "SMTP_PASSWORD", "SHOP_REGION"):
        monkeypatch.setenv(name, f"value-of-{name}")
    await office.open(**as_command(env=["SHOP_REGION"]))
    office.model.script(ToolCall("get_surroundings"), refund(order="fatal"), get_order(), "Marked.")
    card = await office.complain()
    [seen] = told(office)
    assert str(office.folder) in seen and "'MCP_TOKEN_SHOP'" in seen and "'SHOP_REGION'" in seen
    assert not any(word in seen for word in ("value-of", "OTHER", "OPENAI", "SMTP", "SLACK"))

    await office.slack.click(ANA, card, "Approve")
    await office.slack.click(ADMIN, await office.card("shop.refund", button="Mark done", to=ADMIN), "Mark done")
    await office.card("Marked.")
    assert "a teapot" in told(office)[-1] and (office.folder / "ledger").read_text() == "fatal 80 anyone\n"


async def test_a_server_that_is_killed_during_a_refund_asks_the_admins(office, till):
    await office.open(**with_shop(till))
    office.model.script(refund(), "Marked.")
    card = await office.complain()
    # Only now, so that the process need not load a model.
    await office.quiet()
    await office.stop()
    await office.spawn()
    till.paying.clear()
    await office.slack.click(ANA, card, "Approve")
    await office.until(lambda: till.ledger)
    await office.kill()
    await office.start()
    if office.database:
        await office.server.skip(120)
    await office.slack.click(ADMIN, await office.card("shop.refund", button="Mark done", to=ADMIN), "Mark done")
    await office.card("Marked.")
    assert till.ledger == ["A1 80 anyone"]


async def test_a_waiting_draft_keeps_no_copy_of_a_precedent(office, till, monkeypatch):
    message = model._message
    monkeypatch.setattr(
        model,
        "_message",
        lambda reply: (said := message(reply)) | {"content": said["content"] or "As for the zebra kettle."},
    )
    await office.open(**with_shop(till, complaints={"precedents": 3}))
    await office.fill(ANA, await office.complain("My zebra kettle has limescale"), "Edit", {"Reply": "Use acid."})
    await office.sent(1)
    office.model.script(refund(), "Done that.")
    card = await office.complain("Limescale in my kettle", to="eli@example.com")
    assert "zebra" in office.model.prompts[-1]
    await office.cli("erase", "dana@example.com", "--yes")
    if not office.database:
        assert b"zebra" not in office.stored()
    await office.slack.click(ANA, card, "Approve")
    await office.card("Done that.")
    assert "zebra" not in office.model.prompts[-1] and "Limescale in my kettle" in office.model.prompts[-1]


async def test_a_picture_is_shown_in_every_turn_and_stays_out_of_the_step(office, till, mail):
    await office.open(**with_shop(till), model={"attachments": True})
    picture, message = b"\x89PNG\r\n\x1a\n" + bytes(range(256)), mail("See the picture")
    message.add_attachment(picture, maintype="image", subtype="png", filename="lid.png")
    read = read_mail(message.as_bytes(), load_settings(office.folder / "sayso.toml").email)
    office.model.script(refund(), "Done that.")
    await office.server.engine.write(lambda scope: office.server.intake.take_mail(scope, read))
    card = await office.card("wants to call refund")
    steps = await office.server.engine.store.read(lambda tx: tx.steps.of_run(tx.runs.of_case(1)[0].id))
    assert "image/png" not in str([step.memo for step in steps])
    await office.slack.click(ANA, card, "Approve")
    await office.card("Done that.")
    assert office.model.files == [[("image/png", picture)]] * 2


async def test_a_node_of_ones_own_may_call_draft_reply(office, till):
    async def two_drafts(case, complaint, customer):
        yield Event(message="Drafting twice.")
        drafts = [await draft_reply(case, complaint, customer, [tone]) for tone in ("Warm", "Short")]
        yield Event(state={"draft": " ".join(each.state["draft"] for each in drafts)})

    workflow = Workflow(name="w", edges=[("START", take_complaint, two_drafts, review_reply)])
    await office.open(workflow, **with_shop(till, complaints={"workflow": "w"}))
    office.model.script(get_order(), "Warm.", get_order("B2"), "Short.")
    await office.complain()
    await office.card("Warm. Short.")
    assert (await office.cli("show", "1")).count("Drafting twice.") == 1


async def test_an_agent_takes_a_server_and_its_gates_add_to_the_rules(office, till):
    def get_order(order: str):
        return "Our own."

    gate = Gate(decisions=["approve", "skip"], when=lambda args: args["amount"] > 10, facts=lambda _: {"paid": 80})
    agent = Agent(name="cashier", tools=["shop", get_order], interrupt_on={"shop.refund": gate})
    rules = {"reads": READS, "refunds": {"server": "shop", "tool": "refund", "action": "allow"}}
    await office.open(Workflow(name="w", edges=[("START", agent)]), **with_shop(till, rules=rules))
    reads = [ToolCall(name, {"order": "A1"}) for name in ("get_order", "shop_get_order")]
    office.model.script(reads, refund(), refund(5), refund(6), "Paid.")
    await office.run("w Pay Dana")
    card = await office.card("cashier wants to call refund")
    assert "paid: 80" in card.text and "Skip" in card.buttons
    assert told(office) == ["Our own.", "Order A1 of anyone was a teapot for 80 EUR."]
    await office.slack.click(ANA, card, "Approve")
    await office.slack.click(ANA, await office.card("amount: 6"), "Approve")
    await office.dm(SAM, "Paid.")
    assert till.ledger == ["A1 80 anyone", "A1 5 anyone", "A1 6 anyone"]


async def test_an_agents_mistakes_with_a_server_are_named(office, till):
    with pytest.raises(InvalidWorkflow, match=r"'refund' names no tool. Its tools are: shop\.TOOL"):
        Agent(name="a", tools=["shop"], interrupt_on={"refund": True})
    with pytest.raises(InvalidWorkflow, match="cannot be idempotent"):
        Agent(name="a", tools=["shop"], interrupt_on={"shop.refund": Gate(idempotent=True)})
    misspelt = Workflow(
        name="w", edges=[("START", Agent(name="a", tools=["shop"], interrupt_on={"shop.refnud": True}))]
    )
    with pytest.raises(InvalidWorkflow, match=r"Add \[mcp.shop\]"):
        await office.open(misspelt)
    await office.open(misspelt, **with_shop(till))
    await office.run("w Pay Dana")
    await office.dm(ADMIN, "The gate 'shop.refnud' names no tool")
    assert office.model.requests == []
