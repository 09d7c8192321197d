"""All that came with a complaint reaches the reviewer and the model."""

import base64
from dataclasses import replace

import pytest
from harness import FORWARD

from sayso.sandbox import ANA
from sayso.workflows.complaints.intake.complaint import read_complaint
from sayso.workflows.complaints.intake.intake import Intake
from sayso.workflows.complaints.loop import complaint_loop
from sayso.workflows.engine.catalog import Catalog

PHOTO = b"\x89PNG\r\n\x1a\n a nick \x00\xff"


async def hand_in(office, text="Sent from my phone", **parts):
    complaint = replace(read_complaint(text, "dana@example.com"), **parts)
    await office.server.engine.write(lambda scope: Intake(Catalog([complaint_loop])).open(scope, complaint))
    return await office.card(text[:40], button="Edit")


async def in_thread(office, card):
    await office.quiet()
    return "".join(message.text for message in office.slack.thread(card))


async def test_the_subject_and_the_facts_reach_the_card_the_prompt_and_the_warnings(office):
    await office.open()
    office.model.script("We will refund the $40 and the $7, and add $99.")
    card = await hand_in(
        office, subject="Fwd: Charged $40 twice", facts=(("Order number", "A-1001"), ("Postage", "$7"))
    )
    assert "Order number: A-1001\nPostage: $7\nTheir subject: Fwd: Charged $40 twice" in card.text
    assert "Subject: Re: Fwd: Charged $40 twice" in card.text and "The amount $99 is not" in card.text
    assert "Charged $40 twice" in office.model.prompts[-1] and "Order number: A-1001" in office.model.prompts[-1]


async def test_the_subject_chooses_the_template(office):
    await office.open(model=None)
    card = await hand_in(office, subject="Late delivery")
    assert "From the template “Late or missing delivery”" in card.text


async def test_a_plain_complaint_has_a_plain_card(office):
    await office.open()
    office.model.script("Sorry.")
    card = await hand_in(office)
    labels = [line.partition(":")[0] for line in card.text.splitlines() if ": " in line]
    assert labels == ["Case 1", "Customer", "To", "Subject"]


async def test_a_colleagues_note_is_internal_and_silences_no_warning_in_any_run(office, account, mail):
    await account.open(email={"forwarders": ["tom@example.com"]})
    office.model.script("Take 10% off.", "Take 10% off, then.")
    await account.deliver(forward := mail(FORWARD, sender="tom@example.com", subject="Fwd: Torn rug"))
    card = await office.card("rug is torn")
    assert "Passed on by: tom@example.com. The customer's address is from the forwarded mail." in card.text
    assert "Internal note, not from the customer" in card.text and "The amount 10% is not" in card.text
    assert "A regular, so up to" in office.model.prompts[-1].partition("<internal_note")[2]

    await account.deliver(mail("Any news?", sender="mia@example.org", answers=forward))
    assert "The amount 10% is not" in (await office.card("Any news?")).text


async def test_two_candidates_choose_none(office):
    await office.open()
    card = await hand_in(office, email=None, forwarder="tom@example.com", candidates=("a@example.org", "b@example.org"))
    assert "several addresses, so none was chosen.\nNamed in the text: a@example.org, b@example.org" in card.text
    assert "To: no address" in card.text and "Choose one with Edit" in card.text


async def test_a_follow_up_says_if_it_came_from_cc_or_joined_by_its_subject(office, account, mail):
    await account.open()
    await account.deliver(first := mail(cc="kim@example.org"))
    await account.deliver(mail("I saw it too", sender="Kim <kim@example.org>", answers=first))
    card = await office.card("I saw it too")
    assert "Customer: Dana Ruiz · dana@example.com\nWritten by: kim@example.org, who was in Cc" in card.text
    assert "someone who was in Cc" in office.model.prompts[-1]

    await account.deliver(mail("And the lid", subject="About case 1"))
    card = await office.card("And the lid")
    assert "Joined: by the case number in its subject" in card.text and "kim@example.org, in Cc: I saw" in card.text


async def test_whatever_is_cut_says_so_and_is_whole_in_the_thread(office):
    await office.open()
    card = await hand_in(
        office,
        "It leaks. " * 300 + "END1",
        subject="\u202e" * 190 + "END2",
        note="Careful. " * 200 + "END3",
        facts=(*((f"Column {n}", "<!channel> " * 18) for n in range(9)), ("Last", "END4")),
        cc=tuple(f"{'long' * 20}{n}@example.org" for n in range(11)),
    )
    assert card.text.count("(shortened; whole in the thread)") == 5
    whole = await in_thread(office, card)
    assert all(end in whole for end in ("END1", "END2", "END3", "END4", "long10@example.org"))
    await office.slack.click(ANA, card, "Edit")
    assert "long10@example.org" in (await office.slack.modal(ANA)).text


async def test_people_in_cc_past_the_limit_are_counted(office, account, mail):
    await account.open()
    await account.deliver(mail(cc=", ".join(f"neighbour{n}@example.org" for n in range(25))))
    card = await office.card()
    assert "and 5 more" in card.text + await in_thread(office, card)


async def test_no_earlier_message_is_missing_from_the_thread(office, account, mail):
    await account.open()
    first = mail("It leaks. " * 400 + "THE END")
    await account.deliver(first, *(mail(f"Hello, {n}?", answers=first) for n in range(7)))
    whole = await in_thread(office, await office.card("Hello, 6?"))
    assert "THE END" in whole and "Hello, 0?" in whole


@pytest.fixture
def with_photo(mail):
    message = mail("The vase has a nick")
    message.add_attachment(PHOTO, maintype="image", subtype="png", filename="vase.png")
    return message


@pytest.mark.parametrize("sees", [True, False])
async def test_the_model_sees_a_photo_only_if_it_may(office, account, with_photo, sees):
    await account.open(model={"attachments": sees}, email={"attachments": True})
    await account.deliver(with_photo)
    card = await office.card("The vase has a nick")
    assert office.model.files == [[("image/png", PHOTO)] * sees] and "Check" not in card.text
    assert base64.b64encode(PHOTO) not in office.stored()


async def test_a_model_that_refuses_files_drafts_without_them_and_the_card_says_so(office, account, with_photo):
    await account.open(model={"attachments": True})
    office.model.script(400, "We are sorry about the vase.")
    await account.deliver(with_photo)
    card = await office.card("We are sorry about the vase.")
    assert "The model did not take the attachments" in card.text
    assert office.model.files == [[("image/png", PHOTO)], []]
