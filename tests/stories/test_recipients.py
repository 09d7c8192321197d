"""Who gets a reply and under what subject: no-reply addresses, forwarders, Cc, and what Edit may change."""

import pytest
from library import answer, runner_in

from sayso.sandbox import ANA, LEAD
from sayso.workflows import InvalidAnswer
from sayso.workflows.complaints.loop import complaint_loop
from sayso.workflows.complaints.review import nodes

ROBOT = "noreply@shop.example.com"
FORM = "Name: Jon Weber\nEmail: jon@example.org\nMessage: The parcel is still missing."
INPUT = {"case": 1, "text": "It leaks", "email": "dana@example.com", "name": None, "subject": "Kettle"}
COPIED = INPUT | {"cc": ["Kim@example.org", "lee@example.org", ROBOT]}


async def edit_form(office, card, person=ANA):
    await office.slack.click(person, card, "Edit")
    return await office.slack.modal(person)


async def test_a_no_reply_address_gets_no_reply_and_edit_suggests_the_one_in_the_text(office):
    await office.open()
    card = await office.complain(FORM, to=ROBOT, button="Edit")
    assert f"nobody, since {ROBOT} is a no-reply address" in card.text and "Approve" not in card.buttons
    form = await edit_form(office, card)
    assert form.fields["Customer email"] == "jon@example.org" and "Make sure that it is the customer's" in form.text
    assert "Only a suggestion from the mail" in form.text
    refused = await office.slack.submit(ANA, form, {"Customer email": "Do-Not-Reply@example.org"})
    assert "Nobody reads a no-reply address" in str(refused.errors)
    await office.sent(0)

    await office.slack.submit(ANA, form, {"Customer email": "jon@example.org"})
    [mail] = await office.sent(1)
    assert mail.message["To"] == "jon@example.org" and f"(changed from {ROBOT})" in card.text


async def test_two_addresses_in_the_text_fill_in_neither_and_none_hands_the_reply_back(office):
    await office.open()
    card = await office.complain(f"{FORM} Ask kim@example.org.", to=ROBOT, button="Edit")
    form = await edit_form(office, card)
    assert not form.fields["Customer email"] and "The mail names jon@example.org, kim@example.org" in form.text
    await office.slack.submit(ANA, form)
    await office.shows(card, "handed back")
    await office.sent(0)


async def test_edit_fills_in_no_address_of_ours_and_none_that_a_stranger_points_to(office, account, mail):
    await account.open(email={"forwarders": ["tom@shop.example.com"]})
    await account.deliver(
        mail("Ask tom@shop.example.com", sender=ROBOT),
        mail("Write to boss@example.org", sender="eve@example.net", reply_to=ROBOT),
    )
    for text in ("Ask tom", "Write to boss"):
        form = await edit_form(office, await office.card(text, button="Edit"))
        assert not form.fields["Customer email"]


async def test_words_that_may_be_a_colleagues_silence_no_warning_even_in_a_follow_up(office, account, mail):
    office.model.script("We offer $50.", "We still offer $50.")
    await account.open(email={"forwarders": ["tom@shop.example.com"]})
    await account.deliver(mail(f"Offer $50.\n\n{FORM}", sender="tom@shop.example.com", subject="Parcel"))
    card = await office.card("We offer $50.")
    assert "The amount $50 is not" in card.text and "some may be a colleague's" in card.text
    await account.deliver(mail("Well?", sender="jon@example.org", subject="case 1"))
    card = await office.card("We still offer $50.")
    assert "The amount $50 is not" in card.text and "Customer (subject “Parcel”): Offer" in card.text


@pytest.mark.parametrize("more", [{"facts": {"order": 1}}, {"facts": ["late"], "cc": [7], "note": 5, "candidates": 1}])
async def test_a_programs_own_keys_and_subject_are_left_alone(tmp_path, more):
    async with runner_in(tmp_path, complaint_loop) as runner:
        run = await runner.start("complaint", INPUT | {"subject": "RV: the roof leaks"} | more)
        run = await answer(runner, run, "approve")
    assert run.state["subject"] == "Re: RV: the roof leaks"


async def test_a_card_from_before_no_reply_addresses_were_known_cannot_be_approved(office, monkeypatch):
    await office.open()
    with monkeypatch.context() as earlier:
        for module in (nodes.__name__, "sayso.bot.slack.complaints.draft"):
            earlier.setattr(f"{module}.is_dead_end", lambda to: False)
        card = await office.complain(FORM, to=ROBOT)
    await office.slack.click(ANA, card, "Approve")
    await office.whisper(ANA, "no-reply address. Use Edit")
    assert "The mail names jon@example.org" in (await edit_form(office, card)).text
    await office.advance(hours=25)
    assert card.buttons == ["Edit", "Revise", "Reject", "More"]
    await office.sent(0)


@pytest.mark.parametrize("choice", ["approve", {"type": "edit", "text": "Sorry"}, {"type": "edit"}])
async def test_code_cannot_approve_a_reply_to_a_no_reply_address(tmp_path, choice):
    async with runner_in(tmp_path, complaint_loop) as runner:
        run = await runner.start("complaint", INPUT | {"email": ROBOT})
        with pytest.raises(InvalidAnswer, match="no-reply address"):
            await answer(runner, run, choice)


async def test_a_changed_subject_and_kept_people_outlast_a_revision_and_a_refusal(office, account, mail):
    await account.open(policy={"quorum": 2})
    await account.deliver(mail(cc=f"kim@example.org, lee@example.org, {ROBOT}"))
    first = await office.card("The kettle leaks")
    assert "Also sent to: kim@example.org, lee@example.org" in first.text and "Cc: nobody" in first.text
    form = await edit_form(office, first)
    assert (form.fields["Subject"], form.fields["Keep in Cc"]) == ("Re: My kettle", []) and ROBOT not in form.text
    await office.slack.submit(ANA, form, {"Subject": "Your new kettle", "Keep in Cc": ["lee@example.org"]})
    edited = await office.card("Subject: Your new kettle (changed from “Re: My kettle”)")
    assert "Cc: lee@example.org\n" in edited.text
    await office.fill(LEAD, edited, "Revise", {"Feedback": "Shorter"})

    office.mailbox.refuse_permanently(address="dana@example.com")
    for text in ("Round 2", "The approved reply was not sent"):
        card = await office.card(text)
        assert "Cc: lee@example.org\nSubject: Your new kettle\n" in card.text
        for person in (ANA, LEAD):
            await office.slack.click(person, card, "Approve")
    [sent] = await office.sent(1)
    assert (sent.subject, sent.message["Cc"]) == ("Your new kettle", "lee@example.org")


async def test_nobody_is_in_cc_unless_a_reviewer_keeps_them(office, account, mail):
    await account.open()
    await account.deliver(mail(cc="kim@example.org"))
    await office.fill(ANA, await office.card("The kettle leaks"), "Edit", {"Reply": "Sorry."})
    [sent] = await office.sent(1)
    assert "Cc" not in sent.message and sent.subject == "Re: My kettle"


async def test_a_form_that_has_no_inputs_for_subject_and_cc_still_submits(office, account, mail):
    await account.open()
    await account.deliver(mail(cc="kim@example.org"))
    form = await edit_form(office, await office.card("The kettle leaks"))
    form.redraw([block for block in form.blocks if block.get("block_id") not in ("subject", "cc")])
    await office.slack.submit(ANA, form, {"Reply": "Sorry."})
    [sent] = await office.sent(1)
    assert (sent.subject, sent.body.strip()) == ("Re: My kettle", "Sorry.")


async def test_code_may_edit_the_subject_and_cc(tmp_path):
    async with runner_in(tmp_path, complaint_loop) as runner:
        run = await runner.start("complaint", COPIED)
        edit = {
            "type": "edit",
            "subject": " Größe ",
            "to": "lee@example.org",
            "cc": ["kim@EXAMPLE.org", "lee@example.org"],
        }
        run = await answer(runner, run, edit)
    assert (run.state["subject"], run.state["kept_in_cc"]) == ("Größe", ["Kim@example.org"])


async def test_an_edit_adds_no_header_stranger_or_card_number(tmp_path):
    refusals = [
        ({"subject": "Hi\r\nBcc: eve@example.org"}, "one line"),
        ({"subject": "Hi\u2028there"}, "one line"),
        ({"subject": " \u200b"}, "empty"),
        ({"subject": None}, "empty"),
        ({"subject": "x" * 251}, "limit is 250"),
        ({"subject": "Card 4111 1111 1111 1111"}, "payment card"),
        ({"cc": ["eve@example.org"]}, "Only people who were in Cc"),
        ({"cc": [ROBOT]}, "Only people who were in Cc"),
        ({"cc": "lee@example.org"}, "list of addresses"),
        ({"cc": [1]}, "list of addresses"),
        ({"cc": ["lee@example.org"], "to": None}, "nobody can get a copy"),
    ]
    async with runner_in(tmp_path, complaint_loop) as runner:
        run = await runner.start("complaint", COPIED)
        for edit, reason in refusals:
            with pytest.raises(InvalidAnswer, match=reason):
                await answer(runner, run, {"type": "edit", **edit})
