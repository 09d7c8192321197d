"""What a gate looks up is shown, and the tool runs only while that is still so."""

import asyncio
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

import pytest
from pydantic import SecretStr

from sayso.workflows import Gate, InvalidAnswer, InvalidWorkflow, NotPerformed
from sayso.workflows.engine.holds import set_hold

APPROVE = {"type": "approve"}


class Books:
    def __init__(self, shop):
        self.shop, self.owed, self.paid = shop, {"A": 30, "B": 3000}, []

    def pay(self, invoice: str, note: str = ""):
        self.paid.append(self.owed[invoice])

    def facts(self, args):
        return {"amount": self.owed[args["invoice"]]}

    def cashier(self, tool=None, **terms):
        gate = Gate(**{"decisions": ["approve", "edit", "reject"], "facts": self.facts, **terms})
        call = ("pay", {"invoice": "A"})
        return self.shop.agent("cashier", [call], tools=[tool or self.pay], interrupt_on={"pay": gate})


@pytest.fixture
def books(shop):
    return Books(shop)


def facts_in(run):
    [request] = run.pending
    return request.payload["facts"]


async def answer(runner, run, value=APPROVE, by="fay"):
    [request] = run.pending
    return await runner.resume(request.id, value, by=by)


async def hold(runner, on):
    runner._engine.roster.admins = ["admin"]
    await runner._engine.write(lambda scope: set_hold(scope, "admin", on=on))


async def test_facts_that_stay_the_same_are_asked_about_once(shop, books):
    @dataclass
    class Invoice:
        amount: Decimal
        due: date

    async with shop.runner(books.cashier(facts=lambda args: Invoice(Decimal("30.50"), date(2030, 1, 2)))) as runner:
        run = await runner.start("w", "Go")
        assert facts_in(run) == {"amount": "30.50", "due": "2030-01-02"}
        assert ((await answer(runner, run)).status, books.paid) == ("done", [30])


@pytest.mark.parametrize(("second", "paid"), [(APPROVE, [900]), ({"type": "reject"}, [])])
async def test_facts_that_change_across_a_restart_are_asked_about_again(shop, books, second, paid):
    async with shop.runner(books.cashier()) as runner:
        run = await runner.start("w", "Go")
    books.owed["A"] = 900
    async with shop.runner(books.cashier()) as runner:
        run = await answer(runner, run)
        assert (facts_in(run), books.paid) == ({"amount": 900}, [])
        assert (await shop.details(runner, run.pending[0]))["facts_before"] == {"amount": 30}
        assert ((await answer(runner, run, second)).status, books.paid) == ("done", paid)


async def test_facts_that_change_during_a_hold_are_asked_about_again(shop, books):
    async with shop.runner(books.cashier()) as runner:
        await hold(runner, True)
        run = await answer(runner, await runner.start("w", "Go"))
        assert run.pending == []
        books.owed["A"] = 900
        await hold(runner, False)
        run = await runner.wait(run.id)
        assert (facts_in(run), books.paid) == ({"amount": 900}, [])
        assert ((await answer(runner, run)).status, books.paid) == ("done", [900])


async def test_an_approval_given_without_facts_does_not_cover_them(shop, books):
    async with shop.runner(books.cashier(facts=None)) as runner:
        run = await runner.start("w", "Go")
        assert "facts" not in run.pending[0].payload
    async with shop.runner(books.cashier()) as runner:
        assert (facts_in(await answer(runner, run)), books.paid) == ({"amount": 30}, [])


async def test_it_is_asked_again_even_if_when_would_let_it_through_by_then(shop, books):
    async with shop.runner(books.cashier(when=lambda args: books.owed["A"] > 10)) as runner:
        run = await runner.start("w", "Go")
        books.owed["A"] = 5
        assert (facts_in(await answer(runner, run)), books.paid) == ({"amount": 5}, [])


async def test_a_change_voids_every_policys_approval(shop, books, policies):
    policies["finance"]["quorum"] = 1
    inner = books.cashier(policy="finance")
    call = ("task", {"subagent": "cashier", "description": "Pay"})
    lead = shop.agent("lead", [call], subagents=[inner], interrupt_on={"pay": Gate(facts=lambda args: "Acme")})
    asked = []
    async with shop.runner(lead, policies=policies) as runner:
        run = await runner.start("w", "Go")
        while run.pending:
            asked.append((run.pending[0].policy, facts_in(run)))
            if len(asked) == 2:
                books.owed["A"] = 900
            run = await answer(runner, run)
    assert asked == [(policy, ["Acme", {"amount": n}]) for n in (30, 900) for policy in ("default", "finance")]
    assert books.paid == [900]


async def test_an_edit_approves_only_facts_that_the_editor_saw(shop, books, policies):
    agent = books.cashier(policy=lambda args: "finance" if books.owed[args["invoice"]] > 1000 else "default")
    policies["finance"]["quorum"] = 1
    async with shop.runner(agent, policies=policies) as runner:
        run = await answer(runner, await runner.start("w", "Go"), {"type": "edit", "args": {"note": "Thanks"}})
        assert (run.status, books.paid) == ("done", [30])

        run = await answer(runner, await runner.start("w", "Go"), {"type": "edit", "args": {"invoice": "B"}})
        assert (facts_in(run), run.pending[0].policy, books.paid) == ({"amount": 3000}, "finance", [30])
        assert ((await answer(runner, run)).status, books.paid) == ("done", [30, 3000])


async def test_an_edit_whose_facts_cannot_be_found_is_refused(shop, books):
    async with shop.runner(books.cashier()) as runner:
        run = await runner.start("w", "Go")
        with pytest.raises(InvalidAnswer, match=r"could not be looked up\. KeyError: 'C'"):
            await answer(runner, run, {"type": "edit", "args": {"invoice": "C"}})
        assert (await runner.get(run.id)).pending == run.pending


@pytest.mark.parametrize("after_approval", [False, True])
@pytest.mark.parametrize(
    "trouble", [ConnectionError("down"), NotPerformed("No such invoice."), object(), "x" * 2**19], ids=range(4)
)
async def test_without_its_facts_the_tool_does_not_run(shop, books, trouble, after_approval):
    found = [30] if after_approval else []

    def facts(args):
        if not found and isinstance(trouble, Exception):
            raise trouble
        return found.pop() if found else trouble

    async with shop.runner(books.cashier(facts=facts)) as runner:
        run = await runner.start("w", "Go")
        run = await answer(runner, run) if after_approval else run
    assert (books.paid, run.pending) == ([], [])
    if isinstance(trouble, NotPerformed):
        assert (run.status, shop.told["cashier"]) == ("done", ["Not run. No such invoice."])
    else:
        assert run.status == "failed" and "facts could not be looked up" in run.error


@pytest.mark.parametrize(("changes", "verdict", "attempts"), [(False, None, 2), (True, "done", 1), (True, "retry", 2)])
async def test_an_idempotent_call_is_repeated_unasked_only_on_the_same_facts(shop, books, changes, verdict, attempts):
    def pay(invoice: str):
        books.pay(invoice)
        if len(books.paid) == 1:
            books.owed["A"] = 900 if changes else 30
            raise TimeoutError

    async with shop.runner(books.cashier(pay, idempotent=True)) as runner:
        resumed = asyncio.create_task(answer(runner, await runner.start("w", "Go")))
        while not (await asyncio.wait([resumed], timeout=0.01))[0]:
            runner._engine.clock.skip(60)
            await runner._engine.sweep()
        run = resumed.result()
        if changes:
            assert "its facts have changed" in run.pending[0].message
            run = await answer(runner, run, verdict)
        if verdict == "retry":
            assert (facts_in(run), books.paid) == ({"amount": 900}, [30])
            run = await answer(runner, run)
    assert (run.status, len(books.paid)) == ("done", attempts)


async def test_a_delegation_that_changes_its_own_facts_is_not_asked_about_again(shop):
    helper = shop.agent("helper", [("refund", {"amount": 30})])
    gates = {"task": Gate(facts=lambda args: len(shop.refunds))}
    call = ("task", {"subagent": "helper", "description": "Refund"})
    async with shop.runner(shop.agent("lead", [call], subagents=[helper], interrupt_on=gates)) as runner:
        run = await answer(runner, await runner.start("w", "Go"))
    assert (run.status, shop.refunds) == ("done", [30])


async def test_secrets_stay_hidden_and_still_count(shop):
    keys = ["k3y-one"]

    def pay(pin: SecretStr):
        shop.refunds.append(1)

    def facts(args):
        if not keys:
            raise ValueError(f"No account has {args['pin'].get_secret_value()}")
        return {"account": f"that of {args['pin'].get_secret_value()}", "key": SecretStr(keys[0]), "password": "k3y"}

    agent = shop.agent("cashier", [("pay", {"pin": "s3cret"})], tools=[pay], interrupt_on={"pay": Gate(facts=facts)})
    async with shop.runner(agent) as runner:
        run = await runner.start("w", "Go")
        keys[0] = "k3y-two"
        run = await answer(runner, run)
        assert facts_in(run) == {"account": "that of **********", "key": "**********", "password": "**********"}
        keys.clear()
        run = await answer(runner, run)
        shown = await shop.everything_shown(runner, run)
    assert (run.status, shop.refunds) == ("failed", [])
    assert "No account has" in shown and "s3cret" not in shown and "k3y" not in shown


async def test_a_request_has_its_policy(shop, books, policies):
    for settings, policy, expected in [
        (None, None, None),
        (policies, None, "default"),
        (policies, "finance", "finance"),
    ]:
        async with shop.runner(books.cashier(policy=policy), policies=settings) as runner:
            assert (await runner.start("w", "Go")).pending[0].policy == expected


def test_facts_are_a_plain_function():
    async def later(args):
        return 1

    for facts in ({"amount": 1}, later):
        with pytest.raises(InvalidWorkflow, match="facts"):
            Gate(facts=facts)
