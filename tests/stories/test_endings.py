"""However a run ends, its submitter, its last card, Home and /sayso show say how, by whom, and what was done."""

import re

import pytest
from library import flow

from sayso.sandbox import ADMIN, ANA, LEAD, SAM
from sayso.sandbox.model import ToolCall
from sayso.workflows import (
    Agent,
    Context,
    Event,
    Gate,
    NotPerformed,
    RequestInput,
    Workflow,
    close_case,
    draft_reply,
    drop_reply,
    interrupt,
    review_reply,
    send_reply,
    take_complaint,
)
from sayso.workflows.complaints.erasure import Target, erase
from sayso.workflows.complaints.intake import follow_ups
from sayso.workflows.engine.runs import CANCELLED, cancel_run


async def refund(ctx: Context):
    await ctx.once("refund", lambda key: "80 EUR")


async def redraft(feedback: list[str]):
    if feedback == ["Break"]:
        raise ValueError("the ledger is closed")


LOOP = Workflow(
    name="acme",
    edges=[
        ("START", take_complaint, refund, draft_reply, review_reply),
        (review_reply, {"approve": send_reply, "revise": redraft, "reject": drop_reply}),
        (redraft, draft_reply),
        (send_reply, {"done": close_case, "refused": review_reply}),
    ],
)


async def approve(office, card):
    await office.slack.click(ANA, card, "Approve")


async def reject(office, card):
    await office.fill(ANA, card, "Reject", {"Reason": "Too curt"})


async def expire(office, card):
    for _ in range(3):
        await office.advance(hours=2)


async def withdraw(office, card):
    await office.slack.command(ADMIN, "/sayso", "withdraw 1")


async def withdraw_during_a_revision(office, card):
    office.model.hold()
    await office.fill(ANA, card, "Revise", {"Feedback": "Warmer"})
    await office.shows(card, "Sent back")
    await office.slack.command(SAM, "/sayso", "withdraw 1")
    office.model.release()


async def withdraw_while_held(office, card):
    await office.slack.command(ADMIN, "/sayso", "pause")
    await approve(office, card)
    await office.shows(card, "Held back")
    await withdraw(office, card)


async def void(office, card):
    await office.server.engine.write(lambda scope: follow_ups._void(scope, scope.tx.runs.of_case(1)[-1]))


async def erase_it(office, card):
    await office.server.engine.write(lambda scope: erase(scope, Target("case", 1)))


async def give_up(office, card):
    await office.fill(ANA, card, "Revise", {"Feedback": "Break"})
    await office.slack.click(ADMIN, await office.card(button="Give up", to=ADMIN), "Give up")


ENDINGS = {
    "sent": (approve, r"\bsent\b", ANA),
    "handed back": (approve, "handed back|pass it on", ANA),
    "rejected": (reject, "rejected", ANA),
    "expired": (expire, "expired", None),
    "withdrawn": (withdraw, "withdrawn", ADMIN),
    "withdrawn during a revision": (withdraw_during_a_revision, "withdrawn", SAM),
    "withdrawn while held": (withdraw_while_held, "withdrawn", ADMIN),
    "closed": (lambda office, card: office.sayso(ANA, "close 1"), "closed by", ANA),
    "spam": (lambda office, card: office.sayso(ANA, "spam 1"), "closed as spam by", ANA),
    "voided": (void, "the customer wrote again", None),
    "erased": (erase_it, "erased by an operator|an operator erased", None),
    "given up": (give_up, "given up", ADMIN),
}


@pytest.mark.parametrize("name", ENDINGS)
async def test_every_end_of_a_case_is_told_everywhere(office, name):
    end, how, by = ENDINGS[name]
    email = {"email": None} if name == "handed back" else {}
    await office.open(LOOP, complaints={"workflow": "acme"}, policy={"max_reminders": 0, "expire_after": "3h"}, **email)
    card = await office.complain()
    await end(office, card)
    await office.quiet()

    await office.slack.command(LEAD, "/sayso", "show 1")
    shown = await office.whisper(LEAD, "Case 1")
    done = "An action whose details were erased" if name == "erased" else "refund → 80 EUR"
    for surface in (office.slack.dms(SAM)[-1], card, await office.slack.open_home(SAM), shown):
        assert re.search(how, surface.text, re.IGNORECASE), surface.text
        assert done in surface.text and "Cancelled" not in surface.text
        assert by is None or by in surface.mentions
    assert card.buttons == (["More"] if end is approve else [])


def transfer(amount: int) -> str:
    return "paid"


async def test_a_run_whose_transfer_was_rejected_is_not_headed_done(office):
    office.model.script(ToolCall("transfer", {"amount": 3000}), "I could not pay.")
    await office.open(flow(Agent(name="clerk", tools=[transfer], interrupt_on={"transfer": True})))
    await office.run("flow")
    card = await office.card("transfer")
    await office.server.engine.approvals.decide(await pending(office), ANA, "reject", {"message": "Wrong payee"})
    told = await office.dm(SAM, "I could not pay")
    assert "It was rejected" in told.text and "Wrong payee" in told.text and ANA in told.mentions
    await office.shows(card, "Rejected")
    for surface in (told, card, await office.slack.open_home(SAM)):
        assert "done" not in surface.text.lower()


async def test_a_run_whose_approved_tool_declined_is_not_headed_done(office):
    def wire() -> str:
        raise NotPerformed("The account is closed.")

    office.model.script(ToolCall("wire"), "I could not pay.")
    await office.open(flow(Agent(name="clerk", tools=[wire], interrupt_on={"wire": True})))
    await office.run("flow")
    await approve(office, await office.card("wire"))
    told = await office.dm(SAM, "I could not pay")
    assert "the tool declined" in told.text and "done" not in told.text


async def test_a_run_that_a_program_cancels_is_not_put_down_to_an_earlier_rejection(office):
    def twice():
        return interrupt("First?") or interrupt("Second?")

    await office.open(flow(twice), model=None)
    await office.run("flow")
    await office.slack.click(ANA, await office.card("First?"), "Reject")
    card, run_id = await office.card("Second?"), (await pending(office)).run_id
    await office.server.engine.write(lambda scope: cancel_run(scope, scope.tx.runs[run_id], CANCELLED))
    await office.dm(SAM, "A program cancelled it")
    await office.shows(card, "A program cancelled it")


async def pending(office):
    return await office.server.engine.store.read(lambda tx: tx.requests.pending(next(tx.runs.oldest_first()).id)[0])


async def test_a_run_that_is_done_says_who_decided_and_what_it_did_but_no_result(office):
    async def issue(ctx: Context):
        if interrupt("Issue a key?"):
            await ctx.once("issue key", lambda key: "s3cret")
        yield Event(message="First the news")
        yield Event(message="Then the last word")

    await office.open(flow(issue), model=None)
    await office.run("flow")
    await office.slack.click(ANA, card := await office.card("Issue a key?"), "Approve")
    await office.quiet()

    news, last = office.slack.dms(SAM)
    assert "done" not in news.text and ANA in last.mentions
    for surface in (last, card, await office.slack.open_home(SAM)):
        assert re.search("It is done|Done, last", surface.text) and "issue key" in surface.text
        assert "s3cret" not in surface.text


async def test_a_reply_that_went_out_is_told_though_its_case_then_expires(office):
    edges = [
        ("START", take_complaint, draft_reply, review_reply),
        (review_reply, {"approve": send_reply, "revise": draft_reply, "reject": drop_reply}),
        (send_reply, {"done": lambda: RequestInput(message="File it?"), "refused": review_reply}),
    ]
    policy = {"max_reminders": 0, "expire_after": "3h"}
    await office.open(Workflow(name="acme", edges=edges), model=None, complaints={"workflow": "acme"}, policy=policy)
    await approve(office, await office.complain())
    await expire(office, card := await office.card("File it?"))
    for surface in (await office.dm(SAM, "expired"), card):
        assert "The reply was sent" in surface.text


@pytest.mark.parametrize("end", [reject, withdraw])
async def test_the_same_complaint_opens_a_case_once_the_first_was_dropped(office, end):
    await office.open(model=None)

    async def again():
        return (await office.slack.command(SAM, "/complaint", "dana@example.com The parcel is a week late")).text

    await end(office, await office.complain())
    assert "Opened" in await again()
    assert "no second one" in await again()
    await approve(office, await office.card("Case 2"))
    await office.sent(1)
    assert "no second one" in await again()


@pytest.mark.parametrize(
    ("button", "values", "said"),
    [
        ("Reject", {"Reason": "Wrong payee"}, "(?i)part.* rejected by <@U0LEAD>"),
        ("Respond", {"Response": "No"}, "nswered by <@U0LEAD>"),
    ],
)
async def test_a_transfer_that_never_ran_is_not_called_done(office, button, values, said):
    def transfer(amount: int):
        return "paid"

    def notify():
        return "told"

    gates = {"transfer": Gate(decisions=["approve", "reject", "respond"]), "notify": True}
    await office.open(flow(Agent(name="clerk", tools=[transfer, notify], interrupt_on=gates)))
    afterwards = [ToolCall("notify", {})] if button == "Reject" else []
    office.model.script(ToolCall("transfer", {"amount": 3000}), *afterwards, "I could not pay.")
    await office.run("flow Pay")
    await office.fill(LEAD, card := await office.card("transfer"), button, values)
    if afterwards:
        await office.slack.click(ANA, card := await office.card("notify"), "Approve")
    news = await office.dm(SAM, "I could not pay.")
    await office.quiet()
    for surface in (news, card, await office.slack.open_home(SAM)):
        assert not re.search("It is done|Done,", surface.text)
        assert re.search(said, surface.text.replace(" in the tool's place", ""))
    assert ("Wrong payee" in news.text) == (button == "Reject")
