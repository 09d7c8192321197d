"""A reply that names much money needs a second policy."""

import pytest

from sayso.sandbox import ADMIN, ANA, GUEST, LEAD, SAM
from sayso.workflows import Event, Workflow, close_case, draft_reply, review_reply, send_reply, take_complaint

POLICIES = {"default": {"approvers": [ANA]}, "leads": {"approvers": [LEAD]}, "finance": {"approvers": [GUEST]}}
OVER = {"100": "leads", "1000": "finance"}


async def drafted(office, reply, *workflows, over=OVER, workflow=None, **settings):
    await office.open(*workflows, policies=POLICIES, complaints={"policy_over": over, "workflow": workflow}, **settings)
    office.model.script(reply)
    return await office.complain()


async def waiting_for(office, person):
    await office.quiet()
    [card] = [message for message in office.slack.messages() if "Approve" in message.buttons]
    assert f"Waiting for <@{person}>" in card.text
    return card


async def approve(office, person):
    card = await waiting_for(office, person)
    await office.slack.click(person, card, "Approve")
    return card


async def test_the_highest_policy_is_asked_after_the_queues_and_both_cards_say_so(office):
    first = await drafted(office, "We refund €5k, and 200 EUR for your trouble.")
    assert "names €5k. That is over 1000" in first.text and "“finance” is asked next" in first.text

    await approve(office, ANA)
    second = await waiting_for(office, GUEST)
    assert "Waiting for the policy “finance”" in first.text
    assert "names €5k" in second.text and "asked next" not in second.text and second.mentions >= {ANA}
    await office.slack.click(ANA, second, "Approve")
    await office.restart()
    await office.sent(0)

    await approve(office, GUEST)
    await office.sent(1)
    assert "Sent." in first.text and "Sent." in second.text and "Waiting" not in first.text
    shown = await office.sayso(ADMIN, "show 1")
    assert shown.count("€5k") == 1 and f"pproved by <@{ANA}> and <@{GUEST}>" in shown
    await office.dm(SAM, f"Approved by <@{ANA}> and <@{GUEST}>, and sent")


@pytest.mark.parametrize(("reply", "over"), [("We refund 100 EUR of order 48213.", OVER), ("€5k", {"0": "default"})])
async def test_one_card_is_enough_up_to_the_threshold_or_if_it_names_the_queues_own_policy(office, reply, over):
    card = await drafted(office, reply, over=over)
    assert "Two approvals" not in card.text
    await approve(office, ANA)
    await office.sent(1)


async def test_an_edit_that_puts_money_in_the_subject_needs_the_second_policy(office):
    await office.fill(ANA, await drafted(office, "Sorry."), "Edit", {"Subject": "Your five hundred euros"})
    await office.sent(0)
    await approve(office, LEAD)
    await office.sent(1)


@pytest.mark.parametrize(
    ("edited", "then"), [("We refund €300.", [ANA]), ("We refund €20.", [ANA]), ("We refund €3,000.", [ANA, GUEST])]
)
async def test_an_edit_on_the_second_card_starts_afresh(office, edited, then):
    first = await drafted(office, "We refund €200.")
    await approve(office, ANA)
    await office.fill(LEAD, await waiting_for(office, LEAD), "Edit", {"Reply": edited})
    for person in then:
        await office.sent(0)
        assert edited in (await approve(office, person)).text
    [mail] = await office.sent(1)
    assert edited in mail.body and "no longer counts" in first.text


async def test_a_revision_on_the_second_card_starts_afresh_and_a_rejection_there_ends_it(office):
    await drafted(office, "We refund €200.")
    await approve(office, ANA)
    office.model.script("We refund €150.")
    await office.fill(LEAD, await waiting_for(office, LEAD), "Revise", {"Feedback": "Less"})
    first = await approve(office, ANA)
    await office.fill(LEAD, await waiting_for(office, LEAD), "Reject")
    await office.dm(SAM, "rejected")
    await office.sent(0)
    assert "Rejected by" in first.text and "Waiting" not in first.text


async def test_a_threshold_counts_for_a_card_from_before_it_was_set(office):
    await office.open(policies=POLICIES)
    office.model.script("We refund €200.")
    await office.complain()
    office.configure(policies=POLICIES, complaints={"policy_over": OVER})
    await office.restart()
    await approve(office, ANA)
    await office.sent(0)
    await approve(office, LEAD)
    await office.dm(SAM, "approved")


@pytest.mark.parametrize("email", [{}, None], ids=["mailed", "handed back"])
async def test_a_workflow_cannot_send_on_the_first_approval_alone(office, email):
    async def take_the_first(approval):
        request = await office.server.engine.approvals.find(approval)
        return Event(state={"approval": request.details["follows"]})

    edges = [
        ("START", take_complaint, draft_reply, review_reply),
        (review_reply, {"approve": take_the_first}),
        (take_the_first, send_reply),
        (send_reply, {"done": close_case, "refused": review_reply}),
    ]
    await drafted(office, "We refund €200.", Workflow(name="own", edges=edges), workflow="own", email=email)
    await approve(office, ANA)
    await approve(office, LEAD)
    again = await waiting_for(office, ANA)
    assert "needs the approval of the policy “leads” too" in again.text
    await approve(office, ANA)
    await waiting_for(office, LEAD)
    await office.sent(0)
