"""A snoozed case is left in peace, for a week at most."""

from sayso.sandbox import ADMIN, ANA, LEAD, LEADS

URGENT = {"legal": {"urgent": True, "words": ["lawyer"]}}


async def test_nothing_falls_due_during_a_snooze_and_then_its_owner_is_told(office):
    await office.open(policy={"expire_after": "24h"})
    card = await office.complain()
    await office.sayso(LEAD, "take 1")
    assert "(UTC), or until the customer writes" in await office.sayso(ANA, "snooze 1 2d")
    await office.shows(card, "*Snoozed* until")
    await office.advance(hours=3)
    await office.restart(down_for=20 * 3600)
    await office.advance(hours=24)
    assert not office.slack.thread(card) and not await office.log("remind", "escalate", "expire")

    await office.advance(hours=1)
    [woken] = office.slack.thread(card)
    assert woken.mentions == {LEAD} and "Snoozed" not in card.text
    for _ in range(4):
        await office.advance(hours=2)
    await office.card(to=ADMIN)
    # The two days did not count.
    await office.advance(hours=15)
    assert "Approve" in card.buttons
    await office.advance(hours=1.1)
    assert [action for _, action, _ in await office.log("snooze", "wake", "expire")] == ["snooze", "wake", "expire"]


async def test_a_case_that_was_about_to_expire_can_be_decided_while_snoozed(office):
    await office.open(policy={"max_reminders": 0, "expire_after": "3h"})
    card = await office.complain()
    await office.advance(hours=2)
    await office.card(to=ADMIN)
    await office.quiet()
    await office.sayso(ADMIN, "snooze 1 1d")
    await office.advance(hours=5)
    await office.slack.click(ANA, card, "Approve")
    await office.sent(1)
    before = len(office.slack.thread(card))
    await office.advance(hours=24)
    assert len(office.slack.thread(card)) == before


async def test_snoozes_add_up_to_a_week_until_the_customer_writes_again(office, account, mail):
    await account.open()
    await account.deliver(first := mail("The lid is cracked"))
    await office.card("The lid is cracked")
    assert "a week at most" in await office.sayso(ANA, "snooze 1 8d")
    assert "is snoozed" in await office.sayso(ANA, "snooze 1 7d")
    assert "is snoozed" in await office.sayso(ANA, "snooze 1 5d")
    await office.advance(hours=4 * 24)
    assert "earlier snoozes count" in await office.sayso(ANA, "snooze 1 4d")
    await office.advance(hours=25)
    assert "earlier snoozes count" in await office.sayso(ANA, "snooze 1 3d")
    assert "is snoozed" in await office.sayso(ANA, "snooze 1 2d")

    await account.deliver(mail("Any news?", answers=first))
    card = await office.card("Any news?")
    assert "Snoozed" not in card.text
    await office.advance(hours=2)
    assert "still waiting" in office.slack.thread(card)[-1].text
    assert "is snoozed" in await office.sayso(ANA, "snooze 1 1 week")


async def test_more_snoozes_and_wakes_and_a_waking_escalates_if_all_have_left(office):
    await office.open()
    card = await office.complain()
    await office.slack.click(ANA, card, "More")
    menu = await office.slack.modal(ANA)
    assert "Wake" not in menu.buttons
    await office.slack.click(ANA, menu, "Snooze")
    [label] = await office.until(lambda: menu.fields)
    assert "not understood" in (await office.slack.submit(ANA, menu, {label: "soon"})).errors[label]
    await office.slack.submit(ANA, menu, {label: "until tomorrow"})
    await office.shows(card, "Snoozed")
    await office.slack.click(ANA, card, "More")
    await office.slack.click(ANA, await office.slack.modal(ANA), "Wake")
    await office.quiet()
    assert [each.mentions for each in office.slack.thread(card)] == [{ANA, LEADS}]
    assert "is not snoozed" in await office.sayso(ANA, "wake 1")

    await office.sayso(ANA, "snooze 1 1d")
    for person in (ANA, LEAD):
        await office.sayso(person, "away")
    await office.advance(hours=23)
    assert not await office.log("escalate")
    await office.advance(hours=1)
    await office.card("are away", to=ADMIN)


async def test_an_urgent_case_is_never_snoozed(office):
    await office.open(queues=URGENT)
    await office.complain("My lawyer will call")
    assert "is urgent" in await office.sayso(ANA, "snooze 1 1h")
    old = await office.complain("The heater smells", to="eli@example.com")
    await office.sayso(ANA, "snooze 2 2d")
    await office.sayso(ANA, "move 2 legal")
    await office.quiet()
    card = await office.card("The heater smells")
    assert card is not old and "Snoozed" not in card.text
    await office.advance(hours=2)
    assert "still waiting" in office.slack.thread(card)[-1].text
