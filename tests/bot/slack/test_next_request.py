"""After a decision in the Review modal, the next request is there."""

import asyncio

from sayso.bot.slack.listeners import reviews
from sayso.sandbox import ANA, LEAD


async def reviewing(office, count):
    await office.open()
    cards = [await office.complain(f"Parcel {n} is late", to=f"c{n}@example.com") for n in range(1, count + 1)]
    await office.slack.click(ANA, await office.slack.open_home(ANA), "Review", near="Parcel 1")
    return await office.slack.modal(ANA), cards


async def read(office, modal, number):
    await office.shows(modal, f"Parcel {number} is late")


async def form_over(office, modal, button):
    await office.slack.click(ANA, modal, button)
    [form] = await office.until(lambda: office.slack.modals[ANA][1:])
    return form


async def test_more_drafts_than_home_shows_take_one_click_each(office, monkeypatch):
    monkeypatch.setattr(reviews, "PAUSE_SECONDS", 0)
    modal, _ = await reviewing(office, 12)
    for number in range(1, 13):
        await read(office, modal, number)
        assert number == 1 or f"*Case {number - 1}*  :white_check_mark: *Approved by" in modal.text
        await office.slack.click(ANA, modal, "Approve")
    await office.sent(12)
    assert modal.title == "Recorded"
    assert [surface.via for surface in office.slack.surfaces].count("views.update") == 12


async def test_a_double_click_approves_one_and_the_first_click_on_the_next_counts(office, monkeypatch):
    # So that it is a double click, however busy the machine.
    monkeypatch.setattr(reviews, "PAUSE_SECONDS", 1)
    modal, _ = await reviewing(office, 3)
    old = modal.copy()
    await office.slack.click(ANA, modal, "Approve")
    await asyncio.sleep(0.2)
    await office.slack.click(ANA, modal, "Approve")
    await read(office, modal, 2)
    await office.slack.click(ANA, old, "Approve")
    await office.sent(1)

    await office.slack.click(ANA, modal, "Approve")
    await office.sent(2)


async def test_a_form_closes_onto_the_next_request_even_if_it_came_too_late(office):
    modal, cards = await reviewing(office, 3)
    await office.slack.submit(ANA, await form_over(office, modal, "Edit"), {"Reply": "A new one is coming."})
    await read(office, modal, 2)
    assert office.slack.modals[ANA] == [modal] and "Edited and approved" in modal.text

    form = await form_over(office, modal, "Revise")
    await office.slack.click(LEAD, cards[1], "Approve")
    await office.slack.submit(ANA, form, {"Feedback": "Warmer, please"})
    await office.shows(modal, "Parcel 3 is late")
    assert "Warmer, please" in form.text and "already settled" in modal.text


async def test_while_slack_holds_the_next_request_back_an_impatient_click_is_answered_on_top(office):
    modal, _ = await reviewing(office, 2)
    office.slack.faults.rate_limit("views.update", retry_after=1)
    await office.slack.click(ANA, modal, "Approve")
    office.clock.skip(reviews.SLOW_SECONDS)
    cover = await form_over(office, modal, "Approve")
    assert "counted the first time" in cover.text and cover.buttons == []
    await read(office, modal, 2)
    await office.sent(1)
