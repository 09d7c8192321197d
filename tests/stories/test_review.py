"""A complaint's way from the command to the customer's mailbox."""

import asyncio

import pytest

from sayso.sandbox import ADMIN, ANA, GUEST, LEAD, LEADS, SAM


@pytest.mark.parametrize("socket_mode", [False, True], ids=["http", "socket"])
async def test_a_revised_draft_is_sent_exactly_as_its_card_showed_it(office, socket_mode):
    await office.open(socket_mode=socket_mode, email={"signature": "Grüße,\nSupport"})
    office.model.script("We are very sorry about the long wait.", "We are sorry about the wait.")

    first = await office.complain()
    assert "case 1" in office.slack.whispers(SAM)[0].text
    assert first.mentions == {SAM, ANA, LEADS}
    assert all(part in first.notification for part in ("Case 1", "dana@example.com", "week late"))
    await office.fill(ANA, first, "Revise", {"Feedback": "Shorter"})
    second = await office.card("Round 2")
    await office.slack.click(LEAD, second, "Approve")

    [mail] = await office.sent(1)
    assert (mail.recipients, mail.body.strip()) == (
        ["dana@example.com"],
        "We are sorry about the wait.\n\nGrüße,\nSupport",
    )
    assert all(part in second.text for part in (mail.subject, mail.body.strip(), "Shorter", "What changed", "Sent."))
    assert second.links == [office.slack.permalink(first)]
    assert all(text in office.model.prompts[1] for text in ("week late", "very sorry about the long", "Shorter"))
    assert (first.buttons, second.buttons) == ([], ["More"])
    assert LEAD in second.mentions
    await office.dm(SAM, "sent to dana@example.com")
    assert await office.log("revise", "approve", "perform") == [
        (ANA, "revise", "accepted"),
        (LEAD, "approve", "accepted"),
        ("system", "perform", "accepted"),
    ]


async def test_the_word_approve_as_feedback_approves_nothing(office):
    await office.open()
    await office.fill(ANA, await office.complain(), "Revise", {"Feedback": "approve"})
    await office.card("Round 2")
    await office.sent(0)


async def test_every_round_hears_all_feedback_until_revise_runs_out(office):
    await office.open(complaints={"max_revisions": 2})
    await office.fill(ANA, await office.complain(), "Revise", {"Feedback": "Use her first name"})
    await office.fill(ANA, await office.card("Round 2"), "Revise", {"Feedback": "No excuses"})
    assert (await office.card("Round 3")).buttons == ["Approve", "Edit", "Reject", "More"]
    assert "Use her first name" in office.model.prompts[-1] and "No excuses" in office.model.prompts[-1]


async def test_a_rejection_sends_nothing_and_tells_the_submitter_why(office):
    await office.open()
    card = await office.complain()
    await office.fill(ANA, card, "Reject", {"Reason": "Already refunded"})
    await office.dm(SAM, "Already refunded")
    await office.sent(0)
    assert "Rejected by" in card.text and card.buttons == []


async def test_an_edit_corrects_text_and_address_on_the_same_card(office):
    await office.open()
    card = await office.complain()
    stale = card.copy()
    refused = await office.fill(ANA, card, "Edit", {"Customer email": "dana@example.org, eve@example.org"})
    assert list(refused.errors) == ["Customer email"]
    await office.fill(ANA, card, "Edit", {"Customer email": "dana@example.org", "Reply": "A new one ships today."})

    [mail] = await office.sent(1)
    assert (mail.recipients, mail.body.strip()) == (["dana@example.org"], "A new one ships today.")
    assert office.slack.messages() == [card]
    assert all(part in card.text for part in ("A new one ships today.", "changed from dana@example.com", "Edited and"))
    await office.slack.click(LEAD, stale, "Approve")
    assert ANA in (await office.whisper(LEAD, "already settled")).mentions
    await office.sent(1)


async def test_an_edit_voids_the_votes_on_what_it_replaces(office):
    await office.open(policy={"quorum": 2})
    old = await office.complain()
    await office.slack.click(ANA, old, "Approve")
    await office.shows(old, f"Waiting for <!subteam^{LEADS}>. *Votes: 1 of 2")
    await office.fill(LEAD, old, "Edit", {"Reply": "We will refund everything."})
    new = await office.card("We will refund everything.")
    await office.sent(0)
    assert old.buttons == [] and "Votes: 1 of 2" in new.text

    await office.slack.click(LEAD, new, "Approve")
    await office.whisper(LEAD, "counted already")
    await office.slack.click(ADMIN, new, "Approve")
    assert "We will refund everything." in (await office.sent(1))[0].body


async def test_of_many_clicks_at_once_one_wins_and_the_others_are_told_who(office):
    await office.open()
    card = (await office.complain()).copy()
    await asyncio.gather(*(office.slack.click(person, card, "Approve") for person in [ANA, LEAD] * 4))
    await office.sent(1)
    log = await office.log("approve")
    assert [outcome for *_, outcome in log] == ["accepted"] + ["already_decided"] * 7
    await office.until(lambda: len(office.slack.whispers(ANA) + office.slack.whispers(LEAD)) == 7)
    assert all(told.mentions == {log[0][0]} for told in office.slack.whispers(ANA) + office.slack.whispers(LEAD))


async def test_a_form_submitted_after_the_decision_is_told_who_decided(office):
    await office.open()
    card = await office.complain()
    await office.slack.click(LEAD, card, "Edit")
    form = await office.slack.modal(LEAD)
    await office.slack.click(ANA, card, "Approve")
    await office.slack.submit(LEAD, form, {"Reply": "Too late"})
    assert (await office.slack.modal(LEAD)).mentions == {ANA}
    assert "Too late" not in (await office.sent(1))[0].body
    assert (LEAD, "edit", "already_decided") in await office.log()


@pytest.mark.parametrize("button", ["Approve", "Edit", "Revise", "Reject"])
async def test_an_outsider_gets_a_private_refusal_and_no_form(office, button):
    await office.open(policy={"max_invalid_answers": 1})
    card = await office.complain()
    await office.slack.click(GUEST, card, button)
    await office.whisper(GUEST, "not an approver")
    await office.sent(0)
    assert not office.slack.modals[GUEST] and not office.slack.dms(ADMIN) and "Approve" in card.buttons
    assert (GUEST, button.lower(), "not_allowed") in await office.log()


async def test_without_self_approval_even_an_admin_cannot_approve_their_own(office):
    await office.open(policy={"self_approval": False})
    await office.slack.click(ADMIN, await office.complain(by=ADMIN), "Approve")
    await office.whisper(ADMIN, "someone else")
    await office.sent(0)


async def test_a_group_admits_its_members_of_today_and_nobody_once_it_is_stale(office):
    await office.open()
    card = await office.complain()
    office.slack.set_group(LEADS, [GUEST])
    await office.advance(seconds=300)
    await office.slack.click(LEAD, card, "Approve")
    await office.whisper(LEAD, "not an approver")

    office.slack.faults.server_error("usergroups.users.list", times=99)
    await office.advance(seconds=16 * 60)
    await office.slack.click(GUEST, card, "Approve")
    await office.whisper(GUEST, "15 minutes")
    await office.sent(0)
    await office.slack.click(ANA, card, "Approve")
    await office.sent(1)


async def test_a_long_complaint_is_shortened_on_the_card_and_whole_in_the_thread(office):
    await office.open()
    text = " ".join(f'Sentence "{number}" is in here.' for number in range(3400))
    card = await office.complain(text)
    await office.quiet()
    assert len(text) > 90_000 and "shortened" in card.text and text in office.model.prompts[0]
    assert text.replace(" ", "") in "".join("".join(m.text for m in office.slack.thread(card)).split())


async def test_a_long_draft_is_approved_only_from_a_modal_that_shows_all_of_it(office):
    await office.open()
    draft = "\n\n".join(f"Paragraph {number} says something." for number in range(600))
    office.model.script(draft)
    card = await office.complain(button="Read and approve")
    assert "Approve" not in card.buttons
    await office.slack.click(ANA, card, "Read and approve")
    modal = await office.slack.modal(ANA)
    assert "".join(draft.split()) in "".join(modal.text.split())
    await office.sent(0)
    await office.slack.submit(ANA, modal)
    assert (await office.sent(1))[0].body.strip() == draft


async def test_a_long_draft_is_edited_in_parts_and_rejoined_exactly(office):
    await office.open()
    draft = "\n\n".join(f"Paragraph {number} says something." for number in range(200))
    office.model.script(draft)
    await office.slack.click(ANA, await office.complain(button="Edit"), "Edit")
    form = await office.slack.modal(ANA)
    label = "Reply (part 2 of 3)"
    await office.slack.submit(ANA, form, {label: form.fields[label].replace("Paragraph 100 ", "Passage 100 ")})
    assert (await office.sent(1))[0].body.strip() == draft.replace("Paragraph 100 ", "Passage 100 ")


async def test_text_stays_text(office):
    await office.open()
    text = "<!channel> @here <@U0ADMIN> <https://evil.example|bank> *bold* {feedback} {{x}}"
    office.model.script(f"Dear <!everyone> & co,\n{text}")
    await office.slack.command(SAM, "/complaint")
    await office.slack.submit(SAM, await office.slack.modal(SAM), {"Complaint": text})
    card = await office.card()
    assert card.text.count(text) == 2 and ADMIN not in card.mentions and card.links == []
    await office.fill(ANA, card, "Reject", {"Reason": text})
    told = await office.dm(SAM, text)
    assert told.mentions == {ANA} and told.links == []
    assert text in office.model.prompts[0]
