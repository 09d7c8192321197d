"""What a reviewer sees of a draft's sources."""

from sayso.sandbox import ADMIN, ANA, LEAD, SAM

PAST = "Description,Reply\nMy tent pole snapped,We ask Marta for 40 EUR on order 88412907. See tents.example/x\n"


def check_of(card):
    return card.text.partition("⚠️ Check")[2].partition("To:")[0]


async def opened(office, person, card):
    await office.slack.click(person, card, "Show sources")
    modal = await office.slack.modal(person)
    text = modal.text
    await office.slack.cancel(person, modal)
    return text


async def with_article(office, text, name="kettles.md", **settings):
    (office.folder / "help").mkdir()
    (office.folder / "help" / name).write_text(text)
    await office.open(complaints={"knowledge": "help", "precedents": 3}, **settings)


async def with_ticket(office, **settings):
    (office.folder / "past.csv").write_text(PAST)
    await office.open(complaints={"precedents": 3}, **settings)
    await office.cli("learn", "past.csv")


async def test_switched_off_a_card_has_no_word_of_sources_and_one_call_is_made(office):
    await office.open()
    card = await office.complain()
    assert card.buttons == ["Approve", "Edit", "Revise", "Reject", "More"]
    assert "ources" not in card.text and len(office.model.prompts) == 1


async def test_a_passage_is_named_opens_as_it_was_given_and_vouches_for_its_amount(office):
    await with_article(office, "A kettle with limescale gets a 15 EUR voucher. <!channel>", "<!here>.txt")
    office.model.script("Here are 15 EUR and 99 EUR.")
    card = await office.complain("My kettle has limescale")
    assert "Sources: <!here>.txt. No precedent fitted." in card.text
    assert "99 EUR" in check_of(card) and "15" not in check_of(card)
    (office.folder / "help" / "<!here>.txt").unlink()
    await office.advance(seconds=60)
    await office.server.keep_sources()
    assert "gets a 15 EUR voucher. <!channel>" in await opened(office, ANA, card)
    assert "voucher" not in await opened(office, SAM, card)


async def test_the_card_says_when_nothing_fitted(office):
    await with_article(office, "# Limescale\n\nCitric acid takes it off a kettle.")
    card = await office.complain("The parcel is a week late")
    assert "No help article or precedent fitted." in card.text and "Show sources" not in card.buttons


async def test_a_precedent_opens_on_request_only_and_not_after_its_erasure(office):
    await office.open(complaints={"precedents": 3})
    first = await office.complain("My zebra kettle is full of limescale")
    await office.fill(ANA, first, "Edit", {"Reply": "Leave citric acid in it overnight."})
    await office.sent(1)
    card = await office.complain("Limescale is ruining our kettle", to="eli@example.com")
    assert "Sources: case 1." in card.text and "citric" not in card.text
    shown = await opened(office, ANA, card)
    assert "zebra kettle" in shown and "citric acid" in shown
    exported = await office.cli("export", "eli@example.com")
    assert "ruining" in exported and "citric" not in exported and "zebra" not in exported

    await office.cli("erase", "dana@example.com", "--yes")
    shown = await opened(office, ANA, card)
    assert "can no longer be shown" in shown and "citric" not in shown
    await office.cli("erase", "eli@example.com", "--yes")
    await office.until(lambda: "Show sources" not in card.buttons)


async def test_a_precedent_vouches_for_nothing_and_its_warning_outlasts_a_revision(office):
    await with_ticket(office)
    copy = "We ask Marta to send 40 EUR under order 88412907. See tents.example/x"
    office.model.script(copy, copy)
    card = await office.complain("A pole of my tent snapped")
    assert "Sources: 1 past ticket." in card.text
    assert "The amount 40 EUR is not" in check_of(card) and "The link tents.example/x is not" in check_of(card)
    assert "another customer's, has 40, 88412907 and Marta." in check_of(card)

    await office.server.engine.write(lambda scope: scope.tx.sources.remove([1]))
    await office.fill(ANA, card, "Revise", {"Feedback": "Marta is right"})
    card = await office.card("Round 2")
    assert "No precedent fitted" in card.text and "another customer's, has 40 and 88412907." in check_of(card)


async def test_an_edit_keeps_the_warning_only_for_what_it_keeps(office):
    await with_ticket(office, policy={"quorum": 2})
    office.model.script("We ask Marta about order 88412907.")
    card = await office.complain("A pole of my tent snapped")
    await office.fill(ANA, card, "Edit", {"Reply": "We ask Marta about your order."})
    assert "another customer's, has Marta." in check_of(await office.card("Votes: 1 of 2"))


async def test_a_second_policy_reads_no_precedent_of_a_queue_that_is_not_its_own(office):
    (office.folder / "past.csv").write_text("Description,Reply\nMy tent pole snapped,We send a spare.\n")
    await office.open(
        complaints={"precedents": 3, "policy_over": {"100": "finance"}},
        policy={"approvers": [ANA]},
        policies={"finance": {"approvers": [LEAD]}},
    )
    await office.cli("learn", "past.csv")
    office.model.script("We pay 500 EUR.")
    await office.slack.click(ANA, await office.complain("A pole of my tent snapped"), "Approve")
    card = await office.card("first approval")
    shown = await opened(office, LEAD, card)
    assert "only approvers of that queue may read" in shown and "spare" not in shown
    assert "We send a spare." in await opened(office, ADMIN, card)
