"""The same tool call, made again, finds its request."""

import asyncio

from sayso.sandbox import ADMIN, ANA, SAM

CALL = {"server": "till", "tool": "refund", "args": {"order": "A1", "amount": 80}, "expires_in": 600, "rejoin": True}


async def call(caller, **changes):
    reply = await caller.post(None, **CALL | changes)
    return reply.status, reply.body["id"]


async def reject(office):
    await office.fill(ANA, await office.card("A1"), "Reject", {"Reason": "Wrong order"})
    await office.quiet()


async def test_it_finds_its_request_until_that_is_used_even_after_an_edit(office, program, database):
    caller = await program(database=database)
    replies = await asyncio.gather(*(call(caller, decisions=["approve", "edit"]) for _ in range(4)))
    [id] = {id for _, id in replies}
    assert sorted(status for status, _ in replies) == [200, 200, 200, 201]
    await office.fill(ANA, card := await office.card("A1"), "Edit", {"Amount": "40"})
    await office.shows(card, "It has not run")
    await office.sayso(ADMIN, "pause")
    assert await call(caller, args={"amount": 80, "order": "A1"}, expires_in=5) == (200, id)
    await office.sayso(ADMIN, "resume")
    assert await caller.use(id) == 200
    assert (await call(caller))[0] == 201
    await office.quiet()
    assert "It has not run" not in card.text and len(office.slack.messages()) == 2


async def test_the_card_of_a_repeat_warns_that_the_call_has_run_for_a_day(office, program, database):
    caller = await program(database=database)

    async def repeat():
        status, id = await call(caller)
        assert status == 201 and await call(caller) == (200, id)
        await office.quiet()
        return id, await office.card("A1")

    for warning, ok in [("", False), ("", None), ("may have run already", True), ("ran already", False)]:
        id, card = await repeat()
        assert f"The same call {warning}" in card.text if warning else "The same call" not in card.text
        await office.slack.click(ANA, card, "Approve")
        assert [await caller.use(id), await caller.report(id, ok)] == [200, 200]
        await office.advance(seconds=1)
    assert "ran already" in (await repeat())[1].text
    await office.advance(hours=24)
    assert "The same call" not in (await repeat())[1].text


async def test_no_other_call_finds_it(program):
    caller, other = await program(), await program("other")
    await call(caller)
    changes = [{"server": "bank"}, {"tool": "pay"}, {"args": {"order": "A1", "amount": 81}}, {"rejoin": False}]
    for change in [*changes, {"policy": "default"}, {"requester": SAM}]:
        assert (await call(caller, **change))[0] == 201, change
    assert (await call(other))[0] == 201
    assert (await caller.post(**CALL | {"expires_in": None})).fields == ["rejoin"]
    assert (await caller.post(rejoin=True, expires_in=60)).fields == ["rejoin"]


async def test_an_approval_is_not_found_past_the_deadline_and_what_a_rule_allowed_never_is(office, program):
    caller = await program(rules={"reads": {"tool": "get_*", "action": "allow"}})
    await call(caller)
    await office.slack.click(ANA, await office.card("A1"), "Approve")
    await office.advance(seconds=600)
    assert (await call(caller))[0] == 201
    allowed = [await call(caller, tool="get_order") for _ in range(2)]
    assert [await caller.use(id) for _, id in allowed] == [200, 200]


async def test_a_rejection_that_nobody_waited_for_is_told_once(office, program, polls_open):
    caller = await program()
    _, id = await call(caller)
    abandoned = asyncio.create_task(caller.outcome(id))
    await polls_open(1)
    abandoned.cancel()
    await reject(office)
    await polls_open(0)

    told, retried = [await caller.post(None, key="second", **CALL) for _ in range(2)]
    assert told.body["answer"] == {"type": "reject", "message": "Wrong order"} and retried.body == told.body
    assert (await call(caller, key="third"))[0] == 201


async def test_a_rejection_that_the_caller_has_read_is_not_told_again(office, program):
    caller = await program()
    _, id = await call(caller)
    await reject(office)
    assert (await caller.outcome(id))[0] == "rejected"
    assert (await call(caller))[0] == 201
