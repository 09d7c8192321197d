import asyncio
import io
import time

import pytest

from sayso.sandbox import ADMIN, ANA, GUEST, LEAD, SAM

EDITABLE = {"tool": "refund", "args": {"order": "A1", "amount": 900}, "decisions": ["approve", "edit", "reject"]}
BUDGET = {"type": "object", "required": ["amount"], "properties": {"amount": {"type": "integer", "multipleOf": 10}}}


@pytest.mark.parametrize(("button", "outcome"), [("Approve", ("approved", True)), ("Reject", ("rejected", False))])
async def test_a_plain_question_has_approve_and_reject_alone(office, program, button, outcome):
    billing = await program()
    id = await billing.ask("Refund order A1?", payload={"amount": 900}, requester=SAM)
    card = await office.card("Refund order A1?")
    assert card.buttons == ["Approve", "Reject"]
    assert "billing" in card.text and "900" in card.text

    await office.slack.click(GUEST, card, button)
    assert (await billing.get(id))["status"] == "pending"
    await office.slack.click(ANA, card, button)
    request = await billing.get(id)
    assert (request["status"], request["answer"]) == outcome
    assert (request["decided_by"], request["voters"]) == (ANA, [ANA])
    assert request["decided_at"].endswith("Z")
    assert [action for _, action, _ in await office.log("request", "submit")] == ["request", "submit"]


async def test_a_form_is_checked_against_the_callers_schema(office, program):
    billing = await program()
    id = await billing.ask("How much?", response_schema=BUDGET)
    card = await office.card("How much?", button="Answer")
    assert "multiple of 10" in (await office.fill(ANA, card, "Answer", {"Amount": "15"})).errors["Amount"]
    await office.fill(ANA, card, "Answer", {"Amount": "20"})
    assert await billing.outcome(id) == ("answered", {"amount": 20})


async def test_an_answer_with_broken_text_can_still_be_read(office, program):
    billing, answer = await program(), {"\ud800": "\udfff\x00"}
    id, approvals = await billing.ask(response_schema={"type": "object"}), office.server.engine.approvals
    await approvals.decide(await approvals.find(id), ANA, "answer", answer)
    assert await billing.outcome(id) == ("answered", answer)


async def test_a_key_makes_one_card_even_across_a_restart(office, program):
    billing, other = await program(), await program("other")
    replies = await asyncio.gather(*(billing.post(payload={"a": 1, "b": 2}, key="k") for _ in range(5)))
    assert sorted(reply.status for reply in replies) == [200, 200, 200, 200, 201]
    await office.quiet()
    await office.restart()

    again = await billing.post(payload={"b": 2, "a": 1}, key="k")
    assert (again.status, {again.body["id"]}) == (200, {reply.body["id"] for reply in replies})
    assert (await billing.post(payload={"a": True, "b": 2}, key="k")).status == 409
    assert (await billing.post(payload={"a": 1, "b": 2, "c": None}, key="k")).status == 409
    await office.quiet()
    assert len(office.slack.messages()) == 1
    assert (await other.post(key="k")).status == 201


async def test_a_long_poll_follows_an_edit_to_the_request_that_replaced_it(office, program, polls_open):
    billing = await program(policy={"quorum": 2})
    id = await billing.ask(None, **EDITABLE)
    waiting = asyncio.create_task(billing.get(id, wait=60))
    await polls_open(1)

    first = await office.card("refund")
    await office.fill(ANA, first, "Edit", {"Amount": "50"})
    second = await office.card("Before the edit")
    assert not waiting.done()
    await office.slack.click(LEAD, second, "Approve")

    request = await asyncio.wait_for(waiting, 5)
    assert (request["id"], request["status"], request["voters"]) == (id, "approved", [ANA, LEAD])
    assert request["answer"] == {"type": "edit", "args": {"order": "A1", "amount": 50}}


async def test_an_edit_must_fit_the_schema_and_leave_read_only_arguments(office, program):
    billing = await program()
    schema = {"properties": {"order": {"readOnly": True}, **BUDGET["properties"]}}
    id = await billing.ask(**EDITABLE, response_schema=schema)
    card = await office.card("refund")
    assert "multiple of 10" in (await office.fill(ANA, card, "Edit", {"Amount": "15"})).errors["Amount"]
    assert list((await office.slack.modal(ANA)).fields) == ["Amount"]

    approvals = office.server.engine.approvals
    for args, reason in [({"order": "B2"}, "may not be edited"), ({"payee": "x"}, "not asked for")]:
        assert reason in (await approvals.decide(await approvals.find(id), ANA, "edit", {"args": args})).reason
    await office.fill(ANA, card, "Edit")
    assert await billing.outcome(id) == ("approved", {"type": "approve"})


async def test_an_edit_leaves_untouched_arguments_of_every_kind_as_they_were(office, program):
    billing = await program()
    args = {"n": 1, "x": 1.5, "flag": False, "none": None, "empty": "", "list": [1, "a"], "map": {"k": []}, "to": "a"}
    id = await billing.ask(tool="send", args=args, decisions=["edit"])
    await office.fill(ANA, await office.card("send", button="Edit"), "Edit", {"To": "b"})
    status, answer = await billing.outcome(id)
    assert (status, repr(answer["args"])) == ("approved", repr(args | {"to": "b"}))


@pytest.mark.parametrize(
    ("button", "values", "outcome"),
    [
        ("Reject", {"Reason": "Too much"}, ("rejected", {"type": "reject", "message": "Too much"})),
        ("Respond", {"Response": "Paid"}, ("answered", {"type": "respond", "message": "Paid"})),
    ],
)
async def test_a_tool_call_offers_just_its_decisions(office, program, button, values, outcome):
    billing = await program()
    id = await billing.ask("It came broken.", tool="refund", decisions=["reject", "respond", "edit"])
    card = await office.card("It came broken.", button=button)
    assert card.buttons == ["Reject", "Respond"]
    await office.fill(ANA, card, button, values)
    assert await billing.outcome(id) == outcome


async def test_silence_escalates_and_expires_and_is_no_rejection(office, program):
    billing = await program(policy={"max_reminders": 0, "remind_every": "1h", "expire_after": "2h"})
    id = await billing.ask()
    await office.advance(hours=1.1)
    await office.card("Deploy?", to=ADMIN)
    await office.advance(hours=1.1)
    assert await billing.outcome(id) == ("expired", None)


async def test_only_a_pending_request_can_be_cancelled(office, program):
    billing = await program()
    open, decided = await billing.ask("First?"), await billing.ask("Second?")
    card = await office.card("First?")
    await office.slack.click(ANA, await office.card("Second?"), "Approve")
    for _ in range(2):
        assert (await billing.call("DELETE", f"/requests/{open}")).body["status"] == "cancelled"
    await office.shows(card, "Cancelled")
    assert card.buttons == []
    assert (await billing.call("DELETE", f"/requests/{decided}")).status == 409
    assert await billing.outcome(decided) == ("approved", True)
    assert [outcome for *_, outcome in await office.log("cancel")] == ["accepted", "already_decided"]


async def test_long_polls_hold_up_nothing_and_end_with_the_server(office, program, polls_open):
    billing = await program()
    id = await billing.ask()
    assert (await billing.get(id, wait=0.05))["status"] == "pending"
    # Many more than the store has readers.
    waiting = asyncio.gather(*(billing.get(id, wait=300) for _ in range(40)))
    await polls_open(40)
    assert (await billing.get(await billing.ask()))["status"] == "pending"
    await office.stop()
    assert {request["status"] for request in await waiting} == {"pending"}


async def test_the_requester_is_required_where_they_may_not_approve(office, program):
    billing = await program(policy={"self_approval": False})
    assert (await billing.post()).fields == ["requester"]
    id = await billing.ask(requester=ANA)
    await office.slack.click(ANA, await office.card("Deploy?"), "Approve")
    await office.whisper(ANA, "someone else")
    assert (await billing.get(id))["status"] == "pending"


async def test_a_callers_text_pings_nobody(office, program):
    billing, text = await program(), "<!channel> <@U0GUEST> <https://example.com|here>"
    await billing.ask(text, payload={text: text})
    await billing.ask(text, tool=text, args={text: text})
    await office.quiet()
    assert len(office.slack.messages()) == 2
    for card in office.slack.messages():
        assert not card.links and not card.mentions & {GUEST, "channel"}


def nested(depth):
    return [nested(depth - 1)] if depth else 0


async def test_bad_input_is_refused_by_field_and_leaves_nothing(office, program):
    billing = await program()
    for field, body in [
        ("message", {"message": " "}),
        ("message", {"message": 1}),
        ("message", {"message": "x" * 300_000}),
        ("payload", {"payload": "x" * 300_000}),
        ("payload", {"payload": nested(21)}),
        ("payload", {"payload": float("nan")}),
        ("payload", {"tool": "t", "payload": 1}),
        ("mesage", {"mesage": "x"}),
        ("args", {"args": {}}),
        ("decisions[0]", {"tool": "t", "decisions": ["maybe"]}),
        ("decisions", {"tool": "t", "decisions": ["edit"]}),
        ("requester", {"requester": "ana@example.com"}),
        ("requester", {"requester": "U0ANA\n"}),
        ("policy", {"policy": "(admins)"}),
        ("response_schema", {"response_schema": {"type": "text"}}),
        ("response_schema", {"response_schema": {"$schema": 1}}),
        ("webhook", {"webhook": office.box.url}),
    ]:
        assert (await billing.post(**body)).fields == [field], body
    for raw in [b"", b"{", b"[]", b"\xff", b"[" * 100_000, b'{"message": "\\ud800"}']:
        assert (await billing.call("POST", "/requests", data=raw)).fields == ["body"], raw[:20]
    assert (await billing.post(key="k" * 256)).fields == ["Idempotency-Key"]
    for wait in ("-1", "301", "nan", "soon"):
        assert (await billing.call("GET", f"/requests/req_0?wait={wait}")).fields == ["wait"]
    assert (await billing.call("GET", "/requests/%00%ff")).status == 404
    assert (await billing.call("GET", "/nothing")).body["status"] == 404
    assert (await billing.call("PUT", "/requests")).headers["Allow"] == "GET,HEAD,POST"
    assert await office.log("request", "submit") == []


async def test_a_body_over_a_megabyte_is_refused_with_or_without_a_length(program):
    billing = await program()

    async def pieces():
        for _ in range(17):
            yield b" " * 2**16

    for data in (io.BytesIO(b" " * (2**20 + 1)), pieces()):
        reply = await billing.call("POST", "/requests", data=data)
        assert reply.status == 413 and "1 MB" in reply.body["detail"]
    assert (await billing.call("POST", "/requests", data=io.BytesIO(b'{"message":"?"}'.ljust(2**20)))).status == 201


async def test_a_schema_causes_no_fetch(program):
    billing, visits = await program(), []
    async with await asyncio.start_server(lambda _, writer: visits.append(writer.close()), "127.0.0.1", 0) as server:
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/schema"
        assert (await billing.post(response_schema={"$ref": url})).fields == ["response_schema"]
        assert (await billing.post(response_schema={"$schema": url, "$id": url, "type": "string"})).status == 201
    assert visits == []


DOUBLING = {f"d{n}": {"allOf": [{"$ref": f"#/$defs/d{n + 1}"}] * 2} for n in range(40)} | {"d40": {}}


@pytest.mark.parametrize("slow", [{"pattern": "^(a+)+$"}, {"not": {"$ref": "#/$defs/d0"}}], ids=["pattern", "ref"])
async def test_a_slow_schema_cannot_hang_the_server(office, program, slow):
    billing = await program()
    id = await billing.ask(response_schema={"type": "string", "$defs": DOUBLING, **slow})
    approvals = office.server.engine.approvals
    judging = asyncio.create_task(approvals.decide(await approvals.find(id), ANA, "answer", "a" * 60 + "!"))
    longest = 0
    while not judging.done():
        began = time.monotonic()
        await asyncio.sleep(0.02)
        longest = max(longest, time.monotonic() - began)
    assert "longer to check than the limit" in judging.result().reason
    assert longest < 0.8
    assert (await billing.get(id))["status"] == "pending"


async def test_an_ordinary_pattern_is_enforced(office, program):
    billing = await program()
    id = await billing.ask(response_schema={"type": "string", "title": "Order", "pattern": r"^(?!A0)A\d+$"})
    approvals = office.server.engine.approvals
    assert "Must match" in (await approvals.decide(await approvals.find(id), ANA, "answer", "A01")).reason
    await approvals.decide(await approvals.find(id), ANA, "answer", "A10")
    assert await billing.outcome(id) == ("answered", "A10")


async def test_a_schema_that_is_slow_to_read_is_refused(program):
    reply = await (await program()).post(response_schema={"anyOf": [{}] * 80_000})
    assert reply.fields == ["response_schema"] and "limit" in reply.body["detail"]
