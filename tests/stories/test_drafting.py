"""Where drafts come from, and what happens when the model is down."""

from sayso.sandbox import ANA, SAM


async def test_the_prompt_has_the_guidelines_as_they_are_now(office):
    guidelines = office.folder / "guidelines.md"
    guidelines.write_text("Never promise a date.")
    await office.open(complaints={"guidelines": "guidelines.md"})
    guidelines.write_text("Vouchers up to $20 are fine.")
    office.model.script("Dear [Name], here are $20, and $500 at https://pay.example/now.")
    card = await office.complain()
    assert "Vouchers up to $20" in office.model.prompts[0]
    check = card.text.split("Check")[1].split("To:")[0]
    assert all(part in check for part in ("[Name]", "$500", "pay.example")) and "$20" not in check


async def test_drafts_run_side_by_side_up_to_the_limit(office):
    await office.open(model={"concurrency": 3})
    office.model.hold()
    for number in range(7):
        await office.slack.command(SAM, "/complaint", f"Parcel {number} is late")
    await office.until(lambda: office.model.in_flight == 3, timeout=30)
    office.model.release()
    await office.quiet()
    assert (len(office.slack.messages()), office.model.most_in_flight) == (7, 3)


async def test_a_failed_call_is_tried_again_within_seconds(office):
    await office.open()
    office.model.script(503, "Here at last.")
    await office.slack.command(SAM, "/complaint", "Late")
    await office.advance(seconds=1)
    await office.card("Here at last.")


async def test_a_call_that_hangs_times_out(office):
    await office.open(model={"timeout": "0.5s"})
    office.model.hold()
    await office.slack.command(SAM, "/complaint", "Late")
    # On a busy machine an attempt can time out before its request has left.
    for _ in range(5):
        await office.advance(seconds=10)
        if len(office.model.prompts) >= 2:
            break
    assert len(office.model.prompts) >= 2


async def outage(office):
    office.model.responder = lambda _: 500
    await office.slack.command(SAM, "/complaint", "dana@example.com Late")
    waited = 0
    while not office.slack.messages():
        await office.advance(seconds=10)
        waited += 10
    office.model.responder = None
    assert 100 <= waited <= 180
    return await office.card("HTTP 500", button="Try again")


async def test_a_model_that_stays_down_leads_to_a_card_and_to_no_template(office):
    await office.open()
    card = await outage(office)
    assert card.buttons == ["Try again", "Write by hand", "Reject", "More"]
    office.model.script("Back again.")
    await office.slack.click(ANA, card, "Try again")
    assert "Round 1" in (await office.card("Back again.")).text


async def test_the_reply_can_be_written_by_hand(office):
    await office.open()
    await office.fill(ANA, await outage(office), "Write by hand", {"Reply": "In my own words."})
    assert (await office.sent(1))[0].body.strip() == "In my own words."


async def test_without_a_model_the_card_says_template_and_revise_picks_another(office):
    (office.folder / "templates.md").write_text("## Late parcel\nIt is on its way.\n\n## Refund\nYour money is back.\n")
    await office.open(model=None, complaints={"templates": "templates.md"})
    card = await office.complain()
    assert "It is on its way." in card.text and "No model wrote this" in card.text
    await office.fill(ANA, card, "Revise", {"Template": "Refund"})
    await office.slack.click(ANA, await office.card("Round 2"), "Approve")
    assert (await office.sent(1))[0].body.strip() == "Your money is back."
    assert office.model.prompts == []
