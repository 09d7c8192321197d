"""Which replies become precedents, and when they stop being one."""

import json

from desk import SENIOR, receive, with_legal

from sayso.sandbox import ADMIN, ANA, LEAD, SAM, ToolCall
from sayso.storage.precedents import Precedents
from sayso.storage.replies import ReplyRow
from sayso.workflows import Agent, Workflow, close_case, draft_reply, review_reply, send_reply, take_complaint
from sayso.workflows.complaints.precedents import keeping

ON = {"precedents": 3}


async def stored(office):
    """Each precedent as (case, complaint, reply), once the server has caught up."""
    await office.quiet()
    await office.server.keep_sources()
    rows = await office.server.engine.store.read(lambda tx: tx.sources.among(range(1, 100)))
    return [(row.case_number, row.text, row.reply) for row in rows]


async def answer(office, complaint, reply, **more):
    office.model.script(reply)
    await office.slack.click(ANA, await office.complain(complaint, **more), "Approve")
    await office.quiet()


async def test_the_edited_reply_is_stored_once_without_its_customer_or_the_signature(office):
    await office.open(complaints=ON, email={"signature": "The Tea Shop"})
    await receive(office, "Limescale! Call +44 20 7946 0958.\n\nThanks\nDana", "Dana Ruiz <dana@example.org>")
    await office.fill(ANA, await office.card(), "Edit", {"Reply": "Dear Ms Ruiz, use citric acid."})
    await office.sent(1)
    await office.complain("Limescale again", to="eli@example.com")
    assert "Dear Ms [name], use citric acid." in office.model.prompts[-1]
    await office.restart()
    assert await stored(office) == [
        (1, "My order\n\nLimescale! Call [phone].\n\nThanks", "Dear Ms [name], use citric acid.")
    ]


async def hold_a_reply(office):
    """The mail server has the reply, and confirms it only on `release()`."""
    await office.open(complaints=ON)
    office.model.script("Use citric acid.")
    card = await office.complain("Limescale")
    office.mailbox.hold()
    await office.slack.click(ANA, card, "Approve")
    await office.until(lambda: office.mailbox.mails)


async def test_a_draft_waits_for_a_reply_that_the_mail_server_has_just_taken(office, monkeypatch):
    monkeypatch.setattr(keeping, "WAIT_SECONDS", 30)
    await hold_a_reply(office)
    looks, leaving = [], Precedents.leaving

    def look(*given):
        looks.append(leaving(*given))
        return looks[-1]

    monkeypatch.setattr(Precedents, "leaving", look)
    await office.slack.command(SAM, "/complaint", "eli@example.com More limescale")
    await office.until(lambda: len(looks) > 2)
    assert all(looks) and len(office.model.prompts) == 1

    office.mailbox.release()
    await office.card("More limescale")
    assert "citric acid" in office.model.prompts[1]


async def test_a_draft_goes_on_without_a_reply_that_the_mail_server_is_slow_to_confirm(office, monkeypatch):
    monkeypatch.setattr(keeping, "WAIT_SECONDS", 0.05)
    await hold_a_reply(office)
    await office.complain("More limescale", to="eli@example.com")
    assert "citric acid" not in office.model.prompts[1]
    office.mailbox.release()


async def test_nothing_is_stored_until_it_is_switched_on_and_then_past_cases_come_in(office, monkeypatch):
    monkeypatch.setattr(keeping, "BATCH", 2)
    await office.open()
    for number in range(1, 6):
        await answer(office, f"Fault {number}", f"Cure {number}", to=f"c{number}@example.com")
    await office.cli("erase", "2", "--yes")
    assert await stored(office) == []
    assert await office.server.engine.store.read(lambda tx: tx.marks.get("precedents:default")) is None

    office.configure(complaints=ON)
    await office.restart()
    await office.until(lambda: has(office, 4))
    assert await stored(office) == [(n, f"Fault {n}", f"Cure {n}") for n in (1, 3, 4, 5)]


async def has(office, count):
    return len(await stored(office)) == count


async def test_a_reply_that_is_handed_back_counts_and_a_trial_or_a_rejected_draft_does_not(office):
    await office.open(complaints=ON, email={"redirect_to": "trial@example.com"})
    await answer(office, "Limescale", "A trial")
    await office.fill(ANA, await office.complain("Rust"), "Reject", {"Reason": "No"})
    await answer(office, "A dent", "Passed on by hand", to="")
    assert await stored(office) == [(3, "A dent", "Passed on by hand")]


async def test_each_reply_goes_with_what_it_answered_and_a_further_message_is_none(office):
    await office.open(complaints=ON)
    office.model.script("Voided", "Use acid.", "It has shipped.", "Then rinse it.")
    _, first = await receive(office, "Limescale")
    await office.card("Voided")
    await receive(office, "And rust", In_Reply_To=first)
    await office.slack.click(ANA, await office.card("Use acid."), "Approve")
    await office.sent(1)
    await office.sayso(ANA, "write 1 Say that it has shipped")
    await office.slack.click(ANA, await office.card("It has shipped."), "Approve")
    await office.sent(2)
    await receive(office, "Now it smells", In_Reply_To=first)
    card = await office.card("Then rinse it.")
    both = [(1, "My order\n\nLimescale\n\nAnd rust", "Use acid."), (1, "My order\n\nNow it smells", "Then rinse it.")]
    assert await stored(office) == both[:1]
    await office.slack.click(ANA, card, "Approve")
    assert await stored(office) == both


async def test_a_reply_that_needed_a_second_policy_is_none_even_if_the_threshold_has_gone(office):
    await office.open(complaints={"policy_over": {"100": "leads"}}, policies={"leads": {"approvers": [LEAD]}})
    await answer(office, "Limescale", "We refund 500 EUR.")
    await office.slack.click(LEAD, await office.card("500 EUR"), "Approve")
    await office.sent(1)
    await answer(office, "Rust", "We refund 50 EUR.", to="eli@example.com")
    office.configure(complaints=ON)
    await office.restart()
    assert await stored(office) == [(2, "Rust", "We refund 50 EUR.")]


async def test_a_tools_result_keeps_out_its_case_and_a_draft_that_read_that_case(office):
    def get_order(order: str):
        return "a teapot"

    agent = Agent(name="clerk", tools=[get_order], interrupt_on={"get_order": False})
    edges = [("START", take_complaint, agent, draft_reply, review_reply, {"approve": send_reply})]
    workflow = Workflow(name="w", edges=[*edges, (send_reply, {"done": close_case})])
    await office.open(workflow, complaints=ON | {"workflow": "w"})
    office.model.script(ToolCall("get_order", {"order": "A1"}))
    for complaint, to in (("Rust", "dana"), ("A dent", "dana"), ("A leak", "eli"), ("A crack", "eli")):
        office.model.script("Done")
        await answer(office, complaint, "Sorry.", to=f"{to}@example.com")
    await office.sent(4)
    assert [case for case, *_ in await stored(office)] == [3, 4]


async def test_a_case_that_moves_or_turns_out_to_be_spam_loses_its_precedents(office):
    await office.open(complaints=ON, **with_legal(office))
    ids = []
    for number, sender in enumerate(("dana@example.org", "eli@example.org", "kim@example.org"), 1):
        ids.append((await receive(office, f"Fault {number}", sender))[1])
        await office.slack.click(ANA, await office.card(f"Fault {number}"), "Approve")
        await office.sent(number)
    assert await has(office, 3)
    await receive(office, "Buy pills", "eli@example.org", In_Reply_To=ids[1])
    await office.card("Buy pills")
    assert "closed as spam" in await office.sayso(ADMIN, "spam 2")
    await receive(office, "I have a lawyer", "dana@example.org", In_Reply_To=ids[0])
    await office.slack.click(SENIOR, await office.card("I have a lawyer"), "Approve")
    await office.sent(4)
    await office.server.engine.store.write(lambda tx: tx.marks.clear("precedents:default"))
    assert [(case, "lawyer" in text) for case, text, _ in await stored(office)] == [(3, False), (1, True)]


async def test_erasure_and_retention_take_a_cases_precedent_and_an_export_holds_nobody_elses(office):
    await office.open(complaints=ON, retention="30d")
    await answer(office, "My zebra kettle has limescale", "Use citric acid.")
    await answer(office, "My okapi kettle has limescale", "Use vinegar.", to="eli@example.com")
    assert "zebra" in office.model.prompts[-1] and await has(office, 2)
    exported = await office.cli("export", "eli@example.com")
    assert "okapi" in exported and "zebra" not in exported and json.loads(exported)["learned_tickets"] == []

    assert "would erase case 1 and 1 precedent for good" in await office.cli("erase", "1", status=1)
    assert "Erased case 1 and 1 precedent." in await office.cli("erase", "dana@example.com", "--yes")
    assert [case for case, *_ in await stored(office)] == [2]
    await office.advance(hours=31 * 24)
    assert await stored(office) == []
    assert office.database or not any(word in office.stored() for word in (b"zebra", b"okapi"))


async def test_a_case_that_is_erased_while_its_precedent_is_being_made_gets_none(office, monkeypatch):
    await office.open()
    await answer(office, "A zebra", "Sorry.")
    queue, store = office.server.intake.queues["default"], office.server.engine.store
    made = await store.read(lambda tx: keeping._made(tx, queue, tx.replies.of_case(1)))
    await office.cli("erase", "1", "--yes")
    await store.write(lambda tx: keeping._store(tx, made))
    assert made and await stored(office) == []


async def test_a_colleagues_answer_that_an_upgrade_found_in_the_log_holds_nothing_up(office):
    await office.open()
    await answer(office, "Rust", "Use oil.")
    from_the_log = ReplyRow(case_number=1, at=0, queue="default", source="")
    await office.server.engine.store.write(lambda tx: tx.replies.add(from_the_log))
    office.configure(complaints=ON)
    await office.restart()
    assert await stored(office) == [(1, "Rust", "Use oil.")]
