"""Erasing a customer, by command or by age."""

import random

from sayso.sandbox import ADMIN, ANA, GUEST, SAM
from sayso.workflows import Event, Workflow, interrupt
from sayso.workflows.complaints import erasure
from sayso.workflows.complaints.desk.search import keep_index
from sayso.workflows.complaints.targets import targets_of


def in_slack(office):
    return "".join(f"{message.raw_text}{message.blocks}" for message in set(office.slack.edits) if not message.only_for)


async def test_erasure_cancels_open_work_leaves_no_text_anywhere_and_keeps_the_log_valid(office):
    await office.open(policy={"max_reminders": 0})
    office.model.responder = lambda body: "Dear zebra" if "zebra" in str(body) else None
    sent = await office.complain("My zebra kettle leaks. " * 400, to="Dana@Example.com")
    await office.slack.click(GUEST, sent, "Approve")
    await office.fill(ANA, sent, "Revise", {"Feedback": "Mention the zebra"})
    await office.fill(ANA, await office.card("Round 2"), "Edit", {"Reply": "Sorry about the zebra"})
    await office.fill(
        ANA, await office.complain("A zebra, no address", to=""), "Edit", {"Customer email": "dana@example.com"}
    )
    await office.sent(2)
    waiting = await office.complain("Another zebra")
    stale = waiting.copy()
    kept = await office.complain("My giraffe is late", to="eli@example.com")
    await office.advance(hours=2)
    assert b"zebra" in office.stored() and "zebra" in in_slack(office)

    assert "case 1, case 2, case 3 for good" in await office.cli("erase", "dana@example.com", status=1)
    await office.cli("erase", "DANA@example.com", "--yes")
    stored = office.stored().lower()
    assert b"zebra" not in stored and b"dana@example.com" not in stored and b"giraffe" in stored
    await office.advance(seconds=1)
    assert "zebra" not in in_slack(office) and "dana@" not in in_slack(office).lower()
    assert "erased" in sent.text and ANA in sent.mentions and waiting.buttons == []
    assert (ANA, "revise", "accepted") in await office.log()
    assert "Nothing is stored" in await office.cli("erase", "dana@example.com", "--yes", status=1)
    assert "cancelled" in await office.cli("show", "3")

    for button in ("Edit", "Approve"):
        assert (await office.slack.click(ANA, stale, button)).ok
    await office.slack.click(ADMIN, kept, "Approve")
    assert (await office.sent(3))[2].recipients == ["eli@example.com"]


async def test_a_mail_that_is_under_way_leaves_no_address_behind_once_it_is_through(office):
    await office.open(model=None)
    office.mailbox.hold()
    await office.slack.click(ANA, await office.complain(), "Approve")
    await office.until(lambda: office.mailbox.mails)
    await office.cli("erase", "1", "--yes")
    office.mailbox.release()
    await office.until(lambda: office.log("perform"))
    await office.quiet()
    assert b"dana@" not in office.stored()


async def test_no_trace_stays_in_pages_that_many_cases_have_shared(office):
    await office.open(model=None)
    numbers = list(range(120))
    random.Random(1).shuffle(numbers)
    for number in numbers:
        await office.slack.command(
            SAM, "/complaint", f"mark{number}x@example.com {f'mark{number}x ' * (1 + number % 40)}"
        )
    await office.quiet()
    await keep_index(office.server.engine.transactions)
    for card in office.slack.messages()[::2]:
        await office.slack.click(ANA, card, "Approve")
    await office.sent(60)
    await keep_index(office.server.engine.transactions)

    def erase(scope):
        for number in numbers[:80]:
            [owner] = targets_of(scope.tx, f"mark{number}x@example.com")
            erasure.erase(scope, owner)

    await office.server.engine.write(erase)
    await office.server.engine.store.scrub()
    stored = office.stored()
    assert [number for number in numbers if f"mark{number}x".encode() in stored] == numbers[80:]


async def test_retention_erases_what_is_old_and_closed_and_nothing_else(office):
    def ask(node_input):
        yield Event(state={"note": node_input}, message=node_input)
        yield interrupt(node_input)

    await office.open(Workflow(name="w", edges=[("START", ask)]), model=None, retention="30d")
    await office.run("w A zebra")
    await office.slack.click(ANA, await office.card("A zebra"), "Approve")
    await office.slack.click(ANA, await office.complain("Old zebra"), "Approve")
    await office.complain("An open giraffe")
    await office.advance(hours=29 * 24)
    await office.slack.click(ANA, await office.complain("A recent okapi"), "Approve")
    assert await office.log("erase") == []
    await office.advance(hours=2 * 24)
    assert [word in in_slack(office) for word in ("zebra", "giraffe", "okapi")] == [False, True, True]
    await office.advance(hours=1)
    assert len(await office.log("erase")) == 2 and b"zebra" not in office.stored()


async def test_a_message_whose_posting_was_never_confirmed_is_blanked_too(office):
    await office.open(model=None)
    card = await office.complain()
    await office.quiet()
    office.slack.faults.lose_reply("chat.postMessage")
    office.slack.faults.server_error("conversations.history", times=999)
    await office.slack.click(ANA, card, "Approve")
    await office.dm(SAM, "dana@")
    await office.cli("erase", "1", "--yes")
    office.slack.faults.clear()
    await office.advance(seconds=100)
    assert "dana@" not in in_slack(office)


async def test_erasure_names_an_unknown_effect_first_and_tells_the_submitter_afterwards(office):
    await office.open(model=None)
    office.mailbox.drop_after_data()
    await office.slack.click(ANA, await office.complain(), "Approve")
    await office.card(button="Mark sent", to=ADMIN)
    assert "whether 'send_reply' happened" in await office.cli("erase", "1", status=1)
    await office.cli("erase", "1", "--yes")
    await office.dm(SAM, "erased")
