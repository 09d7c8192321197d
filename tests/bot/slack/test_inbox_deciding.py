"""Deciding from Home and /sayso inbox."""

import pytest

from sayso.sandbox import ANA, GUEST, LEAD
from sayso.workflows import RequestInput, Workflow
from sayso.workflows.complaints.erasure import Target, erase


async def review(office, person=ANA):
    home = await office.slack.open_home(person)
    await office.slack.click(person, home, "Review")
    return home, await office.slack.modal(person)


async def on_top(office, title, person=ANA):
    return await office.until(lambda: next((v for v in office.slack.modals[person][-1:] if title in v.title), None))


@pytest.mark.parametrize("socket_mode", [False, True], ids=["http", "socket"])
async def test_a_reply_is_read_whole_and_approved_from_home(office, socket_mode):
    await office.open(socket_mode=socket_mode)
    office.model.script(reply := "We are sorry. " * 100 + "Yours, the team.")
    card = await office.complain()
    home, modal = await review(office)
    assert home.buttons == ["Review"] and reply in modal.text

    await office.slack.click(ANA, modal, "Approve")

    await office.sent(1)
    await office.shows(modal, "Approved")
    await office.shows(home, "Nothing waits on you")
    assert modal.buttons == [] and "Approve" not in card.buttons
    assert await office.log("approve") == [(ANA, "approve", "accepted")]


async def test_a_form_opens_over_the_review_and_both_close(office):
    await office.open()
    card = await office.complain()
    await office.slack.command(ANA, "/sayso", "inbox")
    await office.slack.click(ANA, await office.whisper(ANA, "Waiting on you"), "Review")
    await office.slack.click(ANA, await office.slack.modal(ANA), "Edit")
    form = await on_top(office, "Edit")

    assert "Customer email" in (await office.slack.submit(ANA, form, {"Customer email": "nobody"})).errors
    await office.slack.submit(ANA, form, {"Customer email": "dana@example.com", "Reply": "A new parcel is coming."})

    assert office.slack.modals[ANA] == []
    await office.sent(1)
    assert "A new parcel is coming." in card.text and "Edited and approved" in card.text


async def test_a_text_too_long_for_the_review_is_approved_only_after_its_last_page(office):
    text = " ".join(f"clause{n}" for n in range(6000))

    def ask():
        return RequestInput(message=text)

    await office.open(Workflow(name="ask", edges=[("START", ask)]))
    await office.run("ask")
    await office.quiet()
    home, modal = await review(office)
    assert "Approve" not in modal.buttons and "clause5999" not in modal.text
    await office.slack.click(ANA, modal, "Read on")
    await office.shows(modal, "page 2 of")

    await office.slack.click(ANA, modal, "Read and approve")
    reader, seen = await on_top(office, "Read it all"), ""
    while office.slack.modals[ANA]:
        assert await office.log("approve") == []
        seen += f"{reader.text}\n"
        await office.slack.submit(ANA, reader)

    assert set(text.split()) <= set(seen.split())
    assert await office.log("approve") == [(ANA, "approve", "accepted")]
    await office.shows(home, "Nothing waits on you")


async def test_a_vote_from_home_counts_toward_the_quorum(office):
    await office.open(policy={"quorum": 2})
    await office.complain()
    for person, told, mails in ((ANA, "Your vote is counted", 0), (LEAD, "Approved", 1)):
        _, modal = await review(office, person)
        await office.slack.click(person, modal, "Approve")
        await office.shows(modal, told)
        await office.sent(mails)


async def test_an_old_screen_changes_nothing_and_says_who_decided(office):
    await office.open()
    card = await office.complain()
    home, modal = await review(office)
    old_home = home.copy()
    await office.fill(LEAD, card, "Reject")

    await office.slack.click(ANA, modal, "Approve")
    await office.shows(modal, "already settled")
    await office.slack.click(ANA, old_home, "Review")

    assert (await office.slack.modal(ANA)).mentions == {LEAD}
    await office.shows(home, "Nothing waits on you")
    await office.sent(0)
    assert await office.log("approve") == [(ANA, "approve", "already_decided")]


async def test_someone_who_is_no_longer_an_approver_is_not_shown_the_text(office):
    await office.open(policy={"approvers": [ANA, GUEST]})
    await office.complain("The kettle leaks")
    home = await office.slack.open_home(GUEST)
    office.configure()
    await office.restart()

    await office.slack.click(GUEST, home, "Review")

    assert (await office.slack.modal(GUEST)).text == "You are not an approver for this."
    await office.until(lambda: "kettle" not in home.text)
    assert await office.log("review") == [(GUEST, "review", "not_allowed")]


async def test_a_form_that_outlives_an_erasure_stores_nothing(office):
    await office.open()
    card = (await office.complain()).copy()
    await office.slack.click(ANA, card, "Edit")
    form = await office.slack.modal(ANA)
    await office.server.engine.write(lambda scope: erase(scope, Target("case", 1)))

    await office.slack.submit(ANA, form, {"Reply": "About your zebra"})
    await office.slack.click(ANA, card, "Edit")

    assert "already settled" in form.text and form.fields["Reply"] == "About your zebra"
    assert await office.whisper(ANA, "already settled")
    assert b"zebra" not in office.stored()
