"""A caller's own deadline ends its request, whatever else has happened to that."""

import asyncio

from sayso.sandbox import ADMIN, ANA, LEAD, REVIEW

CALL = {"tool": "refund", "args": {"amount": 80}, "decisions": ["approve", "edit"]}


async def status(caller, id):
    return (await caller.get(id))["status"]


async def test_it_expires_with_no_escalation_and_its_card_says_when_and_why(office, program, polls_open):
    caller = await program()
    id, card = await caller.ask(expires_in=600), await office.card("Deploy?")
    assert "when its caller stops waiting" in card.text
    await office.advance(seconds=540)
    waiting = asyncio.create_task(caller.outcome(id))
    await polls_open(1)
    await office.advance(seconds=60)
    assert await waiting == ("expired", None)
    assert "The caller stopped waiting" in card.text and not card.buttons
    assert await office.log("remind", "escalate", "expire") == [("system", "expire", "accepted")]


async def test_a_click_after_the_deadline_approves_nothing(office, program):
    caller = await program()
    id, card = await caller.ask(expires_in=60), await office.card("Deploy?")
    office.clock.skip(60)
    await office.slack.click(ANA, card.copy(), "Approve")
    assert await status(caller, id) == "expired" and await caller.use(id) == "not_approved"


async def test_a_caller_that_cancels_after_the_deadline_finds_it_expired(office, program):
    caller = await program()
    id, card = await caller.ask(expires_in=60), await office.card("Deploy?")
    office.clock.skip(60)
    assert (await caller.call("DELETE", f"/requests/{id}")).status == 409
    assert await status(caller, id) == "expired"
    await office.shows(card, "The caller stopped waiting")


async def test_an_admin_who_withdraws_after_the_deadline_finds_it_expired(office, program):
    caller = await program()
    id = await caller.ask(expires_in=60)
    office.clock.skip(60)
    assert "closed already" in await office.sayso(ADMIN, f"withdraw {id}")
    assert await status(caller, id) == "expired"


async def test_after_a_restore_a_cancellation_counts_since_the_policys_time_starts_again(office, program, restore):
    caller = await program(policy={"remind_every": "1h", "max_reminders": 0, "expire_after": "2h"})
    id = await caller.ask()
    await office.advance(hours=1)
    await restore()
    await office.advance(hours=2)
    assert (await caller.call("DELETE", f"/requests/{id}")).body["status"] == "cancelled"


async def test_neither_an_edit_nor_a_second_policy_moves_it(office, program):
    caller = await program(
        policies={"finance": {"approvers": [LEAD]}},
        rules={"large": {"tool": "refund", "when": "args.amount > 100", "policy": "finance"}},
    )
    edited = await caller.ask("Edited?", expires_in=600, **CALL)
    passed_on = await caller.ask("Passed on?", expires_in=600, policy="default", **CALL | {"args": {"amount": 500}})
    await office.advance(seconds=500)
    await office.fill(ANA, await office.card("Edited?"), "Edit", {"Amount": "400"})
    await office.slack.click(LEAD, await office.card("Passed on?"), "Approve")
    assert [await caller.use(id) for id in (edited, passed_on)] == ["not_approved"] * 2
    listed = (await caller.call("GET", "/requests?status=pending")).body["requests"]
    assert {each["id"] for each in listed} == {edited, passed_on}
    await office.advance(seconds=100)
    assert [await status(caller, id) for id in (edited, passed_on)] == ["expired"] * 2


async def test_it_does_not_wait_for_a_card_that_cannot_be_shown(office, program):
    caller = await program(policy={"expire_after": "1d"}, slack={"channel": "C0MISSING"})
    id = await caller.ask(expires_in=600)
    await office.card("Deploy?", to=ADMIN)
    await office.advance(seconds=600)
    assert await status(caller, id) == "expired" and not office.slack.messages(REVIEW)


async def test_the_policys_expiry_counts_if_it_comes_first(office, program):
    caller = await program(policy={"remind_every": "1h", "max_reminders": 0, "expire_after": "2h"})
    id, card = await caller.ask(expires_in=86400), await office.card("Deploy?")
    for _ in range(2):
        await office.advance(hours=1)
    assert await status(caller, id) == "expired" and "stopped waiting" not in card.text


async def test_a_restore_keeps_it_and_shows_nobody_a_card_whose_caller_has_gone(office, program, restore):
    caller = await program()
    gone, waiting = await caller.ask("Gone?", expires_in=60), await caller.ask("Waiting?", expires_in=600)
    await restore()
    await office.advance(seconds=120)
    await office.sayso(ADMIN, "resume")
    await office.advance()
    assert [await status(caller, id) for id in (gone, waiting)] == ["expired", "pending"]
    assert sum("Gone?" in card.text for card in office.slack.messages()) == 1
    await office.advance(seconds=480)
    assert await status(caller, waiting) == "expired"


async def test_a_repeat_keeps_the_first_deadline_and_a_bad_one_is_refused(office, program):
    caller = await program()
    for bad in (0, -1, 1e300, "60", True):
        assert (await caller.post(expires_in=bad)).fields == ["expires_in"]
    first, again = await caller.post(key="k", expires_in=60), await caller.post(key="k", expires_in=600)
    assert (again.status, again.body["id"]) == (200, first.body["id"])
    await office.advance(seconds=60)
    assert await status(caller, first.body["id"]) == "expired"
