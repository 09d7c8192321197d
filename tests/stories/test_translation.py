"""`translate_to`: shown to the reviewer, and never sent."""

from sayso.sandbox import ANA

GERMAN = ("Wir suchen Ihr Paket.", "My parcel is missing <!channel>", "We are looking for your parcel.")


async def foreign(office, *answers, text="Mein Paket fehlt", **settings):
    await office.open(complaints={"translate_to": "English"}, **settings)
    office.model.script(*answers)
    return await office.complain(text)


async def test_both_texts_are_shown_as_a_machines_above_the_mail_and_only_the_draft_is_sent(office):
    card = await foreign(office, *GERMAN)
    above, _, mail = card.text.partition("To: ")
    assert "Their message in English, by a machine" in above and GERMAN[1] in above and GERMAN[2] in above
    assert "It is not sent." in above and GERMAN[0] in mail and GERMAN[2] not in mail
    assert "Mein Paket" not in office.model.prompts[2]
    await office.slack.click(ANA, card, "Approve")
    assert (await office.sent(1))[0].body.strip() == GERMAN[0]


async def test_a_complaint_in_the_reviewers_language_costs_one_call_and_shows_nothing(office):
    card = await foreign(office, "Sorry.", "SAME", text="My parcel is missing")
    assert "machine" not in card.text and len(office.model.prompts) == 2


async def test_a_revision_translates_only_the_new_draft(office):
    card = await foreign(office, *GERMAN)
    office.model.script("Es kommt morgen.", "It comes tomorrow.")
    await office.fill(ANA, card, "Revise", {"Feedback": "Say tomorrow"})
    card = await office.card("Round 2")
    assert GERMAN[1] in card.text and "It comes tomorrow." in card.text and GERMAN[2] not in card.text
    assert len(office.model.prompts) == 5


async def test_an_edited_reply_does_not_keep_the_drafts_translation(office):
    card = await foreign(office, *GERMAN, policy={"quorum": 2})
    await office.fill(ANA, card, "Edit", {"Reply": "Wir zahlen alles."})
    card = await office.card("Votes: 1 of 2")
    assert GERMAN[1] in card.text and GERMAN[2] not in card.text
    assert "The reply is not translated into English. It was edited since." in card.text


async def test_a_failure_is_said_and_the_draft_still_comes(office):
    card = await foreign(office, GERMAN[0], 503)
    assert "This is not translated into English. The model did not answer (HTTP 503)." in card.text


async def test_a_long_complaint_says_how_much_was_translated(office):
    await foreign(office, *GERMAN, text="Mein Paket fehlt. " * 600 + "Ende")
    assert "Ende" not in office.model.prompts[1]
    await office.card("Only the first 8,000 characters were translated.")


async def test_erasure_takes_the_translation_too(office):
    await foreign(office, *GERMAN)
    await office.quiet()
    assert b"parcel is missing" in office.stored()
    await office.cli("erase", "dana@example.com", "--yes")
    assert b"parcel is missing" not in office.stored()
