"""An internal note reaches colleagues, and never the customer."""

import json

import pytest
from desk import SENIOR, choose, receive, with_legal

from sayso.bot.slack.listeners.command_text import as_typed, people_in, without_tokens
from sayso.sandbox import ADMIN, ANA, GUEST, LEAD, SAM
from sayso.workflows.complaints.erasure import erase
from sayso.workflows.complaints.targets import Target


async def in_thread(office, card, text):
    return await office.until(lambda: next((m for m in office.slack.thread(card) if text in m.text), None))


async def test_a_note_is_shown_and_logged_but_never_drafted_from(office):
    await office.open()
    _, first = await receive(office, "The lid is cracked")
    card = await office.card()
    await office.sayso(ANA, "note 1 A *zebra* paid with 4111 1111 1111 1111 <!channel> <!subteam^S0LEADS|@leads>")
    note = await in_thread(office, card, "A *zebra* paid")
    assert note.mentions == {ANA} and "@channel @leads" in note.text and "4111 1111" not in note.text

    await office.fill(ANA, card, "Revise", {"Feedback": "Warmer"})
    await office.card("Round 2")
    await receive(office, "And it leaks", In_Reply_To=first)
    later = await office.card("And it leaks")
    assert "zebra" in later.text and "zebra" in await office.sayso(LEAD, "show 1")
    await office.slack.click(ANA, later, "Approve")
    [reply] = await office.sent(1)
    runs, log = await office.server.engine.store.read(lambda tx: (tx.runs.of_case(1), list(tx.audit.entries())))
    assert "zebra" not in json.dumps([office.model.prompts, reply.body, [(run.input, run.state) for run in runs]])
    [logged] = [str(detail) for entry, detail in log if entry.action == "note"]
    assert "zebra" in logged and "4111 1111" not in logged

    await office.server.engine.write(lambda scope: erase(scope, Target("case", 1)))
    await office.quiet()
    assert "zebra" not in note.text + later.text + card.text


async def test_a_colleague_who_is_asked_learns_nothing_and_may_only_answer(office):
    await office.open(model=None, **with_legal(office))
    card = await office.complain("My lawyer will call")
    assert "Only someone" in await office.sayso(ANA, "note 1 Let me in")
    form = await choose(office, SENIOR, card, "Note")
    await office.slack.submit(SENIOR, form, {"Note": "Did she mention a zebra?", "Ask": [ANA]})
    asked = await office.dm(ANA, "case 1")
    assert asked.links and not any(word in asked.text + asked.notification for word in ("zebra", "lawyer", "dana"))
    assert ANA in (await in_thread(office, card, "zebra")).mentions

    assert "lawyer" not in await office.sayso(ANA, "show 1")
    assert "Only someone" in await office.sayso(ANA, "close 1")
    for person in (ANA, SAM):
        await office.sayso(person, f"note 1 Not to {person}")
        await in_thread(office, card, f"Not to {person}")
    assert "has all notes" in (await office.card("Not to U0SAM")).text


async def test_someone_who_is_away_is_not_asked(office):
    await office.open(model=None)
    card = await office.complain()
    await office.sayso(LEAD, "away")
    assert "away" in await office.sayso(ANA, f"note 1 <@{LEAD}|lena> knows her")
    assert LEAD not in (await in_thread(office, card, "@lena knows her")).mentions
    assert "Nobody was asked" in await office.sayso(ANA, "note 1 @lena knows her")
    await office.quiet()
    assert not office.slack.dms(LEAD)


async def test_a_note_that_is_refused_is_given_back(office):
    await office.open(model=None)
    await office.complain()
    assert "my careful words" in await office.sayso(GUEST, "note 1 my careful words")
    assert "empty" in await office.sayso(ADMIN, f"note 1 <@{ANA}>")
    told = await office.sayso(ADMIN, f"note 1 {'x' * 3001}")
    assert "limit is 3,000" in told and "x" * 3001 in told
    assert [outcome for *_, outcome in await office.log("note")] == ["not_allowed", "invalid", "invalid"]


@pytest.mark.parametrize(
    ("sent", "people", "text"),
    [
        ("<@U1> <@W2> see this", ["U1", "W2"], "see this"),
        ("Ask <@U1|ana> or <@U2>", ["U1", "U2"], "Ask @ana or @colleague"),
        ("<!here|here> <!everyone> <!subteam^S1> in <#C1|ops>", [], "@here @everyone @group in #ops"),
        ("Call <tel:5550100|5550100> if 1 &lt; 2 &amp; <b>", [], "Call 5550100 if 1 < 2 & <b>"),
    ],
)
def test_a_mention_reads_as_it_was_typed(sent, people, text):
    assert (people_in(as_typed(sent)), without_tokens(as_typed(sent)).strip()) == (people, text)


async def test_words_without_a_case_number_are_given_back(office):
    await office.open(model=None)
    for command in ("note", "write"):
        reply = await office.sayso(ANA, f"{command} She rang about the lid")
        assert "Give the case's number" in reply and "She rang about the lid" in reply


async def test_whoever_asked_for_a_further_message_may_add_a_note_though_not_approve_it(office):
    await office.open(model=None, policy={"self_approval": False})
    await office.complain()
    await office.sayso(ANA, "close 1")
    await office.sayso(ANA, "write 1 The part has shipped")
    assert "Your note is on case 1" in await office.sayso(ANA, "note 1 The carrier confirmed it")
