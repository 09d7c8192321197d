"""A token lists its requests, and takes back its runs."""

import asyncio

from sayso.sandbox import ANA
from sayso.workflows import Context, Workflow, interrupt


async def pages(caller, query):
    found, more = [], ""
    while True:
        page = (await caller.call("GET", f"/requests?{query}{more}")).body
        found.append([each["id"] for each in page["requests"]])
        if not page["next"]:
            return found
        more = f"&before={page['next']}"


async def test_a_token_lists_its_own_requests_by_how_they_stand(office, program, database):
    caller, other = await program(database=database, may_start=["complaint"]), await program("other")
    await other.ask("Another's?")
    await caller.call("POST", "/complaints", {"text": "The parcel is late"})
    edited = await caller.ask(None, tool="refund", args={"amount": 80}, decisions=["approve", "edit"])
    await office.fill(ANA, await office.card("refund"), "Edit", {"Amount": "40"})
    approved, _ = await caller.approved()
    c, b, a = waiting = sorted([await caller.ask(f"Number {number}?") for number in range(3)], reverse=True)

    assert await pages(caller, "limit=2") == [[c, b], [a, approved], [edited]]
    assert await pages(caller, "status=pending&limit=3") == [waiting]
    assert await pages(caller, "status=approved&limit=1") == [[approved], [edited]]
    assert await pages(caller, "status=expired") == [[]]
    last = (await caller.call("GET", "/requests")).body["requests"][-1]
    assert last == await caller.get(edited) | {"created_at": last["created_at"], "message": None, "tool": "refund"}
    for name, bad in {"status": "replaced", "limit": 101, "before": "%00", "state": "pending"}.items():
        assert (await caller.call("GET", f"/requests?{name}={bad}")).fields == [name]


async def test_a_run_can_be_cancelled_until_what_was_approved_is_under_way(office, program):
    paying, paid = asyncio.Event(), asyncio.Event()

    async def charge(key):
        paying.set()
        await paid.wait()

    async def pay(ctx: Context, node_input):
        interrupt(node_input)
        await ctx.once("pay", charge)

    async def start(question):
        run = (await caller.call("POST", "/runs", {"workflow": "pay", "input": question})).body
        return f"/runs/{run['id']}", await office.card(question)

    caller = await program(serving=[Workflow(name="pay", edges=[("START", pay)])], may_start=["pay"])
    path, card = await start("One?")
    assert (await (await program("other")).call("DELETE", path)).status == 404
    for _ in range(2):
        reply = await caller.call("DELETE", path)
        assert (reply.status, reply.body["status"]) == (200, "cancelled")
    await office.shows(card, "A program cancelled it")

    path, card = await start("Two?")
    await office.slack.click(ANA, card, "Approve")
    await paying.wait()
    assert "under way" in (await caller.call("DELETE", path)).body["detail"]
    paid.set()
    assert (await caller.call("GET", f"{path}?wait=10")).body["status"] == "done"
    assert (await caller.call("DELETE", path)).status == 409
    assert [outcome for *_, outcome in await office.log("cancel")] == ["accepted", *["already_decided"] * 2]
