"""Two people at one card: who has a form open, and what becomes of a form that comes too late."""

import pytest
from pydantic import BaseModel, SecretStr

from sayso.sandbox import ANA, LEAD, ToolCall
from sayso.workflows import Agent, Gate, RequestInput, Workflow
from sayso.workflows.complaints.erasure import Target, erase


async def opened(office, card, button, person=ANA):
    await office.slack.click(person, card, button)
    return await office.slack.modal(person)


@pytest.mark.parametrize("socket_mode", [False, True], ids=["http", "socket"])
async def test_a_card_says_who_has_a_form_open_until_they_close_it(office, socket_mode):
    await office.open(socket_mode=socket_mode)
    card = await office.complain()
    form = await opened(office, card, "Edit")
    await office.shows(card, "is editing this")
    other = await opened(office, card, "Revise", LEAD)
    await office.shows(card, "is writing feedback on this")
    assert "is editing this" in other.text

    assert (await office.slack.cancel(ANA, form)).ok
    await office.until(lambda: "is editing" not in card.text)
    assert "is writing feedback" in card.text


async def test_an_open_form_outlasts_a_restart_lapses_by_itself_and_costs_no_needless_update(office):
    await office.open()
    card = await office.complain()
    for _ in range(3):
        await opened(office, card, "Edit")
        await office.shows(card, "is editing this")
    await office.restart()
    await office.advance(seconds=14 * 60)
    assert "is editing this" in card.text
    await office.advance(seconds=61)
    assert "is editing" not in card.text
    assert [surface.via for surface in office.slack.surfaces].count("chat.update") == 2


async def test_closing_the_review_under_a_form_clears_the_card_too(office):
    await office.open()
    card = await office.complain()
    review = await opened(office, await office.slack.open_home(ANA), "Review")
    await office.slack.click(ANA, review, "Edit")
    await office.shows(card, "is editing this")
    await office.until(lambda: office.slack.modals[ANA][1:])
    await office.slack.cancel(ANA, office.slack.modals[ANA][-1], all_of_them=True)
    await office.until(lambda: "is editing" not in card.text)


@pytest.mark.parametrize("why", ["decided", "move 1 legal", "close 1", "expired", "no longer an approver"])
async def test_feedback_that_comes_too_late_is_given_back(office, why):
    policy = {"remind_every": "1h", "max_reminders": 0, "expire_after": "1h"}
    await office.open(policy=policy, queues={"legal": {"words": ["lawyer"]}})
    card = await office.complain()
    form = await opened(office, card, "Revise")
    match why:
        case "decided":
            await office.slack.click(LEAD, card, "Approve")
        case "move 1 legal" | "close 1":
            await office.sayso(LEAD, why)
        case "expired":
            await office.advance(hours=1.1)
            await office.advance(hours=1.1)
        case _:
            office.configure(policy={"approvers": [LEAD]})
            await office.restart()

    await office.slack.submit(ANA, form, {"Feedback": "Be *warm*, <!channel> & brief"})

    assert form.title == "Not recorded" and "Be *warm*, <!channel> & brief" in form.text
    assert {"move 1 legal": "moved to another queue", "close 1": "needing no reply"}.get(why, "") in form.text
    assert not (await office.dm(ANA, "Be *warm*, <!channel> & brief")).mentions


async def test_the_longest_edit_comes_back_whole_and_is_erased_with_its_case(office):
    await office.open()
    words = [f"{n:04}語語語語語" for n in range(2990)]
    office.model.script(" ".join(words))
    card = await office.complain(button="Read and approve")
    form = await opened(office, card, "Edit")
    await office.fill(LEAD, card, "Reject")
    label, last = list(form.fields.items())[-1]

    await office.slack.submit(ANA, form, {label: f"{last} zebra"})

    await office.quiet()
    first = await office.dm(ANA, "the thread has the rest")
    messages = [first, *office.slack.thread(first)]
    for text in (form.text, " ".join(message.text for message in messages)):
        assert [word for word in text.split() if "語" in word or word == "zebra"] == [*words, "zebra"]
    await office.server.engine.write(lambda scope: erase(scope, Target("case", 1)))
    await office.quiet()
    assert not any("語" in message.text for message in messages)
    assert await office.log("edit") == [(ANA, "edit", "already_decided")]


async def test_a_late_answer_comes_back_without_its_secrets(office):
    class Access(BaseModel):
        note: str
        key: SecretStr
        spares: list[SecretStr]

    await office.open(
        Workflow(name="ask", edges=[("START", lambda: RequestInput(message="?", response_schema=Access))])
    )
    await office.run("ask")
    card = await office.card(button="Answer")
    form = await opened(office, card, "Answer")
    await office.slack.click(LEAD, card, "Reject")

    answer = {"Note": "hunter2 is for 4111 1111 1111 1111", "Key": "hunter2", "Spares": '["hunter3"]'}
    await office.slack.submit(ANA, form, answer)

    for text in (form.text, (await office.dm(ANA, "is for")).text):
        assert "is for" in text and "hunter" not in text and "4111" not in text


async def test_a_late_edit_of_a_tool_call_comes_back_without_its_secrets(office):
    def transfer(payee: str, pin: SecretStr) -> str:
        return "Paid"

    gate = Gate(decisions=["approve", "edit"])
    agent = Agent(name="cashier", tools=[transfer], interrupt_on={"transfer": gate})
    await office.open(Workflow(name="pay", edges=[("START", agent)]))
    office.model.script(ToolCall("transfer", {"payee": "Acme", "pin": "s3cret"}), "Paid.")
    await office.run("pay Acme")
    form = await opened(office, card := await office.card("Acme"), "Edit")
    await office.slack.click(LEAD, card, "Approve")

    await office.slack.submit(ANA, form, {"Payee": "Acme Paper", "Pin": "0ther"})

    for text in (form.text, (await office.dm(ANA, "not recorded")).text):
        assert "Payee: Acme Paper" in text and "0ther" not in text


async def test_a_form_sent_twice_counts_once_and_is_not_given_back(office):
    await office.open()
    form = await opened(office, await office.complain(), "Edit")
    for sent in (form.copy(), form.copy()):
        await office.slack.submit(ANA, sent, {"Reply": "A new one is coming."})
    await office.sent(1)
    assert form.title == "Recorded" and office.slack.dms(ANA) == []
