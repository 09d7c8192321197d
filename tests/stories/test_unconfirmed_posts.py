"""A card can be decided while Sayso does not know yet that it was posted."""

from sayso.sandbox import ADMIN, ANA


async def test_a_card_that_is_edited_before_its_post_is_confirmed_is_found_again(office):
    await office.open(model=None)
    office.slack.faults.lose_reply("chat.postMessage")
    card = await office.complain()
    assert (await office.fill(ANA, card, "Edit", {"Reply": "We are sorry."})).ok
    await office.advance(seconds=5)
    assert office.slack.messages() == [card] and card.buttons == ["More"]


async def test_an_admins_card_that_is_settled_before_its_post_is_confirmed_loses_its_buttons(office):
    await office.open(model=None)
    draft = await office.complain()
    await office.quiet()
    office.mailbox.drop_after_data()
    office.slack.faults.lose_reply("chat.postMessage", channel=ADMIN)
    await office.slack.click(ANA, draft, "Approve")
    card = await office.card(button="Mark sent", to=ADMIN)
    assert (await office.slack.click(ADMIN, card, "Mark sent")).ok
    await office.advance(seconds=5)
    assert office.slack.dms(ADMIN) == [card] and not card.buttons
