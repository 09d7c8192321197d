import asyncio
import json

from typer.testing import CliRunner

from sayso.bot.cli.commands import app
from sayso.sandbox import ANA, LEAD
from sayso.workflows import SaysoError, Workflow, interrupt
from sayso.workflows.external.tokens import revoke_token

FINANCE = {"finance": {"approvers": [LEAD]}}


def pay(node_input: dict):
    return "paid" if interrupt(f"Pay {node_input['amount']}?") else "kept"


PAYMENT = Workflow(name="payment", edges=[("START", pay)])


async def test_a_token_is_printed_once_and_stops_when_revoked_from_another_process(office, program):
    await office.open(policies=FINANCE)
    printed = await office.cli("token", "create", "billing", "--policy", "finance", "--workflow", "complaint")
    [token] = printed.splitlines()
    billing = await program(token=token)
    id = await billing.ask()

    await office.cli("token", "revoke", "billing")
    assert (await billing.call("GET", f"/requests/{id}")).status == 401
    [listed] = json.loads(await office.cli("token", "list", "--json"))
    assert (listed["name"], listed["policies"], listed["workflows"]) == ("billing", ["finance"], ["complaint"])
    assert listed["revoked_at"] and token not in str(listed)

    successor = await program("billing")
    assert (await successor.get(id))["status"] == "pending"
    assert (await billing.call("GET", f"/requests/{id}")).status == 401
    assert len(await office.log("create_token", "revoke_token")) == 3
    assert token.encode() not in office.stored()


async def test_the_commands_name_a_mistake(office, program):
    def token(*arguments):
        return CliRunner().invoke(app, ["token", *arguments, "--config", str(office.folder / "sayso.toml")])

    await program("billing")
    mistakes = {
        ("create", "billing"): "Revoke it first",
        ("create", "<!here>"): "letters, digits",
        ("create", "x", "--policy", "finanse"): "choose from: default",
        ("create", "x", "--workflow", "pay"): "choose from: complaint",
        ("revoke", "biling"): "Choose from: billing",
    }
    for arguments, remedy in mistakes.items():
        error = (await asyncio.to_thread(token, *arguments)).exception
        assert isinstance(error, SaysoError) and remedy in str(error)
    table = (await asyncio.to_thread(token, "list")).stdout
    assert [line.split()[0] for line in table.splitlines()] == ["Name", "billing"]


async def test_a_token_revoked_during_a_long_poll_does_not_hear_the_answer(office, program, polls_open):
    billing = await program()
    waiting = asyncio.create_task(billing.get(await billing.ask(), wait=60))
    await polls_open(1)
    await office.server.engine.write(lambda scope: revoke_token(scope.tx, "billing", scope.now))
    await office.slack.click(ANA, await office.card("Deploy?"), "Approve")
    assert (await waiting)["status"] == 401


async def test_a_token_sees_only_what_it_submitted(office, program):
    mine, theirs = await program("mine", may_start=["complaint"]), await program("theirs", may_start=["complaint"])
    id, run = await mine.ask(), (await mine.call("POST", "/complaints", {"text": "Late"})).body["id"]
    await office.card("Late")
    [draft] = await office.server.engine.read(lambda scope: scope.tx.requests.pending(run))
    for caller, method, path in [
        (theirs, "GET", f"/requests/{id}"),
        (theirs, "DELETE", f"/requests/{id}"),
        (theirs, "GET", f"/runs/{run}"),
        (mine, "DELETE", f"/requests/{draft.id}"),
        (mine, "GET", f"/requests/{run}"),
        (mine, "GET", f"/runs/{id}"),
    ]:
        assert (await caller.call(method, path)).status == 404
    for header in ("", "Bearer", f"Basic {mine.token}", f"Bearer {mine.token[:-1]}", "Bearer é"):
        reply = await mine.call("GET", f"/requests/{id}", headers={"Authorization": header})
        assert (reply.status, reply.headers["WWW-Authenticate"]) == (401, "Bearer")


async def test_a_token_keeps_to_its_policies_and_workflows(office, program):
    plain = await program("plain", serving=[PAYMENT], policies=FINANCE)
    assert (await plain.post(policy="finance")).fields == ["policy"]
    assert (await plain.call("POST", "/runs", {"workflow": "payment"})).fields == ["workflow"]
    assert (await plain.call("POST", "/complaints", {"text": "Late"})).status == 403

    strict = await program("strict", may_use=["finance"], may_start=["gone"])
    assert (await strict.post(policy="default")).fields == ["policy"]
    assert (await strict.call("POST", "/runs", {"workflow": "gone"})).fields == ["workflow"]
    await strict.ask()
    assert (await office.card("Deploy?")).mentions == {LEAD}


async def test_each_token_has_its_own_rate_limit(office, program):
    busy, quiet = await program("busy", http={"calls_per_minute": 3}), await program("quiet")
    replies = [await busy.post() for _ in range(4)]
    assert [reply.status for reply in replies] == [201, 201, 201, 429]
    assert (await quiet.post()).status == 201
    office.clock.skip(int(replies[-1].headers["Retry-After"]))
    assert [(await busy.post()).status for _ in range(2)] == [201, 429]


async def test_a_run_is_started_once_and_can_be_waited_for(office, program):
    shop = await program(serving=[PAYMENT], may_start=["payment"])
    body = {"workflow": "payment", "input": {"amount": 7}}
    first, again = [await shop.call("POST", "/runs", body, key="k") for _ in range(2)]
    assert (first.status, again.status, again.body["id"]) == (201, 200, first.body["id"])
    waiting = asyncio.create_task(shop.call("GET", f"/runs/{first.body['id']}?wait=60"))
    await office.slack.click(ANA, await office.card("Pay 7?"), "Approve")
    run = (await asyncio.wait_for(waiting, 5)).body
    assert (run["status"], run["output"]) == ("done", "paid")


async def test_a_complaint_takes_the_same_path_as_from_slack(office, program):
    shop = await program(may_start=["complaint"])
    body = {"text": "Charged twice on 4111 1111 1111 1111", "email": "dana@example.com"}
    assert (await shop.call("POST", "/complaints", body | {"email": "a@b.c\nBcc: x@y.z"})).fields == ["email"]
    assert (await shop.call("POST", "/complaints", {"text": "x" * 100_001})).fields == ["text"]
    assert (await shop.call("POST", "/runs", {"workflow": "complaint", "input": body})).fields == ["workflow"]
    replies = [await shop.call("POST", "/complaints", body, key="k") for _ in range(2)]
    assert [(reply.status, reply.body["case"]) for reply in replies] == [(201, 1), (200, 1)]
    await office.slack.click(ANA, await office.card("Charged twice"), "Approve")
    await office.sent(1)
    assert b"4111 1111 1111 1111" not in office.stored()
