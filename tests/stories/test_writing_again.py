"""A further message is drafted from a colleague's words, reviewed, and sent in the same thread."""

from desk import SENIOR, choose, receive, with_legal

from sayso.sandbox import ADMIN, ANA, GUEST, LEAD
from sayso.workflows.complaints.conversation import conversation_of


async def approve(office, card, count, by=ANA):
    await office.slack.click(by, card, "Approve")
    return (await office.sent(count))[-1]


async def test_the_words_instruct_the_model_and_are_never_the_customers(office):
    office.model.script("We are sorry.", "We refund 40 EUR, and 900 EUR.", "You are welcome.")
    await office.open()
    _, first = await receive(office, "The lid is cracked")
    sent = await office.card()
    reply = await approve(office, sent, 1)
    form = await choose(office, LEAD, sent, "Write")
    await office.slack.submit(LEAD, form, {"What to tell the customer": "Refund of 40 EUR is on its way"})
    card = await office.card("Refund of 40 EUR")
    assert f"asked for by <@{LEAD}>" in card.text and "Follow-up" not in card.text
    check = card.text.partition("Check")[2].partition("To:")[0]
    assert "900" in check and "40 EUR" not in check
    before, _, after = office.model.prompts[-1].partition("Refund of 40 EUR")
    assert before.rpartition("<")[2].startswith("feedback") and "further message" in after and "We are sorry" in before

    further = (await approve(office, card, 2)).message
    assert further["References"].split() == [first, reply.message["Message-ID"]]
    shown = await office.sayso(ANA, "show 1")
    assert shown.count("The lid is cracked") == 1 and "Refund of 40 EUR" in shown

    await receive(office, "Thank you", In_Reply_To=further["Message-ID"])
    assert "further message" not in (await office.card("Thank you")).text
    said = await office.server.engine.store.read(lambda tx: conversation_of(tx, 1))
    assert [each["by"] for each in said] == ["customer", "us", "us", "customer"]


async def test_without_a_model_the_words_go_where_the_last_reply_went(office):
    await office.open(model=None)
    card = await office.complain(to="dnaa@example.com")
    told = await office.sayso(ANA, "write 1 The part has shipped")
    assert "still has a reply under way" in told and "The part has shipped" in told
    await office.fill(ANA, card, "Edit", {"Customer email": "Dana@example.com", "Subject": "Your parcel"})
    [reply] = await office.sent(1)
    assert "Only someone" in await office.sayso(GUEST, "write 1 Send me money")
    assert "empty" in await office.sayso(ANA, "write 1")
    assert "/sayso write 1" in await office.sayso(ANA, "reopen 1")

    await office.sayso(ANA, "write 1 The part has shipped")
    card = await office.card("The part has shipped")
    assert "Revise" not in card.buttons
    further = await approve(office, card, 2)
    assert further.body.strip() == "The part has shipped" and further.subject == "Your parcel"
    assert (further.message["To"], further.message["In-Reply-To"]) == ("Dana@example.com", reply.message["Message-ID"])


async def test_the_writer_cannot_approve_alone_and_no_customer_waits_through_a_reopening_and_a_move(office):
    await office.open(model=None, policy={"self_approval": False}, **with_legal(office))
    await approve(office, await office.complain(), 1)
    await office.sayso(ANA, "write 1 The part has shipped")
    await office.slack.click(ANA, await office.card("The part has shipped"), "Approve")
    await office.whisper(ANA, "someone else has to decide")
    for command in ("close 1", "reopen 1", "move 1 legal"):
        await office.sayso(ADMIN, command)
    await office.quiet()
    card = await office.card("The part has shipped")
    assert f"asked for by <@{ANA}>" in card.text
    assert await office.server.engine.store.read(lambda tx: tx.cases[1].waiting_since) is None
    assert (await approve(office, card, 2, by=SENIOR)).body.strip() == "The part has shipped"
