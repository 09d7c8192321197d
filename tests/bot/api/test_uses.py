"""An approval is used once."""

import asyncio

from library import execute

from sayso.sandbox import ADMIN, ANA

DAY = 86400


async def test_of_many_uses_at_once_one_wins_and_only_its_key_may_repeat(office, program, database):
    caller = await program(database=database)
    id, card = await caller.approved()
    await office.quiet()
    assert "used" not in card.text

    codes = await asyncio.gather(*(caller.use(id, key=f"k{number}") for number in range(12)))
    assert sorted(map(str, codes)) == ["200", *["used"] * 11]
    assert await caller.use(id, key=f"k{codes.index(200)}") == 200
    assert await caller.use(id) == "used"
    assert (await caller.get(id))["status"] == "approved"
    await office.shows(card, "The approval was used")
    assert sorted(entry[1:] for entry in await office.log("use", "repeat_use")) == [
        ("repeat_use", "accepted"),
        ("use", "accepted"),
        *[("use", "already_decided")] * 12,
    ]

    execute(database, "DELETE FROM uses")
    assert id in (await office.server.engine.store.read(lambda tx: tx.audit.verify())).reason


async def test_only_the_tokens_own_approval_can_be_used_and_a_refusal_uses_nothing_up(office, program):
    caller, other = await program(), await program("other")
    rejected, cancelled, id = [await caller.ask(text) for text in ("No?", "Never mind?", "Deploy?")]
    await office.slack.click(ANA, await office.card("No?"), "Reject")
    await caller.call("DELETE", f"/requests/{cancelled}")
    assert [await caller.use(each, key="k") for each in (rejected, cancelled, id)] == ["not_approved"] * 3

    await office.slack.click(ANA, await office.card("Deploy?"), "Approve")
    assert await other.use(id) == 404
    assert (await caller.call("POST", f"/requests/{id}/use", {"report_within": 0})).fields == ["report_within"]
    await office.sayso(ADMIN, "pause")
    assert await caller.use(id, key="k") == "held"
    await office.sayso(ADMIN, "resume")
    without_body = await caller.call("POST", f"/requests/{id}/use")
    assert (without_body.status, without_body.body) == (200, await caller.get(id))
    assert await caller.use(id) == await caller.use(id, key="k") == "used"
    assert [outcome for *_, outcome in await office.log("use")][:5] == [*["not_allowed"] * 4, "accepted"]


async def test_an_approval_lapses_a_day_after_it_was_given_and_one_that_was_used_stays_used(office, program):
    caller = await program()
    in_time, late = await caller.ask("One?"), await caller.ask("Two?")
    await office.advance(hours=1)
    for text in ("One?", "Two?"):
        await office.slack.click(ANA, card := await office.card(text), "Approve")
    await office.advance(seconds=DAY - 60)
    assert await caller.use(in_time) == 200
    await office.advance(seconds=60)
    await office.sayso(ADMIN, "pause")
    assert "lapsed" not in card.text
    assert [await caller.use(in_time), await caller.use(late)] == ["used", "lapsed"]
    await office.shows(card, "It has not run. The approval had lapsed")
    assert await caller.outcome(late) == ("approved", True)


async def test_a_card_says_that_a_hold_kept_its_caller_back_until_the_approval_is_used(office, program, database):
    caller = await program(database=database)
    await office.sayso(ADMIN, "pause")
    id = await caller.ask()
    assert await caller.use(id) == "not_approved"
    await office.slack.click(ANA, card := await office.card(), "Approve")
    await office.shows(card, "Approved")
    assert "Held back" not in card.text
    assert await caller.use(id) == "held"
    await office.shows(card, "Held back")
    await office.sayso(ADMIN, "resume")
    assert await caller.use(id) == 200
    await office.until(lambda: "was used" in card.text and "Held back" not in card.text)


async def test_a_body_that_was_guessed_is_told_the_right_fields_and_uses_nothing_up(program):
    caller = await program()
    id, _ = await caller.approved()
    for route, body, remedy in [
        ("use", {"will_report": True}, "report_within"),
        ("use", {"report_within": "10m"}, "seconds"),
        ("result", {"ok": True, "output": "Done"}, "ok, message"),
        ("result", {}, "ok, message"),
        ("result", None, "ok, message"),
    ]:
        reply = await caller.call("POST", f"/requests/{id}/{route}", body)
        assert reply.status == 422 and remedy in reply.body["detail"]
    assert (await caller.call("POST", f"/requests/{id}/use", data="null\n")).status == 200


async def test_the_use_of_an_edited_call_gives_the_edited_arguments(office, program):
    caller = await program()
    id = await caller.ask(tool="refund", args={"amount": 80}, decisions=["approve", "edit"])
    await office.fill(ANA, card := await office.card("refund"), "Edit", {"Amount": "40"})
    used = (await caller.call("POST", f"/requests/{id}/use")).body
    assert (used["id"], used["answer"]) == (id, {"type": "edit", "args": {"amount": 40}})
    assert await caller.use(id) == "used"
    await caller.report(id)
    await office.shows(card, "The tool ran")


async def test_after_a_restore_only_an_approval_that_is_given_afresh_can_be_used(office, program, restore):
    caller = await program()
    (used, _), (unused, card) = await caller.approved("One?"), await caller.approved("Two?")
    waiting = await caller.ask("Three?")
    await caller.use(used, key="k")
    await restore(lambda: caller.use(unused))

    await office.sayso(ADMIN, "resume")
    assert [await caller.use(used, key="k"), await caller.use(unused)] == ["used", "used"]
    assert await caller.report(unused) == 200
    await office.shows(card, "It ran")
    await office.advance()
    await office.slack.click(ANA, await office.card("restored from a backup"), "Approve")
    assert await caller.use(waiting) == 200


async def test_a_reason_is_told_only_where_the_answer_lacks_it(office, program):
    caller = await program()
    question, call = await caller.ask(expires_in=600), await caller.ask("Pay?", tool="pay")
    await office.fill(ANA, await office.card("Deploy?"), "Reject", {"Reason": "Not on a Friday"})
    await office.fill(ANA, await office.card("Pay?"), "Reject", {"Reason": "Paid already"})
    assert (await caller.get(question)).items() >= {"answer": False, "reason": "Not on a Friday"}.items()
    assert (told := await caller.get(call))["answer"]["message"] == "Paid already" and "reason" not in told
