import asyncio

import pytest

from sayso.workflows import Context, Gate, NotPerformed, interrupt

APPROVE = {"type": "approve"}


def cashier(shop, pay, gate=True, calls=1):
    return shop.agent("cashier", [("pay", {"amount": 30})] * calls, tools=[pay], interrupt_on={"pay": gate})


async def test_a_tool_reads_its_own_approvers_and_key_from_a_ctx_that_the_model_never_sees(shop):
    def pay(amount: int, ctx: Context):
        shop.refunds.append((ctx.decision.by, ctx.decision.request_id, ctx.idempotency_key))

    async with shop.runner(cashier(shop, pay, calls=2)) as runner:
        one, two = (await runner.start("w", "Go")).pending
        await asyncio.gather(runner.resume(one.id, APPROVE, by="ana"), runner.resume(two.id, APPROVE, by="bo"))
    first, second = sorted(shop.refunds)
    assert (first[:2], second[:2]) == ((["ana"], one.id), (["bo"], two.id))
    assert first[2] != second[2]
    assert list(shop.offered["cashier"].function_tools[0].parameters_json_schema["properties"]) == ["amount"]


async def test_approvals_at_the_same_moment_pay_once(shop):
    async with shop.runner(shop.agent("a", [("refund", {"amount": 30})], interrupt_on={"refund": True})) as runner:
        [request] = (await runner.start("w", "Go")).pending
        clicks = [runner.resume(request.id, APPROVE, by=f"person{i}") for i in range(8)]
        results = await asyncio.gather(*clicks, return_exceptions=True)
    assert (sum(not isinstance(result, Exception) for result in results), shop.refunds) == (1, [30])


@pytest.mark.parametrize(("answer", "attempts", "told"), [("done", 1, "Done."), ("retry", 2, "paid")])
async def test_a_payment_that_raises_is_put_to_an_admin(shop, answer, attempts, told):
    def pay(amount: int, ctx):
        shop.refunds.append((ctx.idempotency_key, *ctx.decision.by))
        if len(shop.refunds) == 1:
            raise TimeoutError
        return "paid"

    async with shop.runner(cashier(shop, pay)) as runner:
        run = await runner.resume((await runner.start("w", "Go")).pending[0].id, APPROVE, by="ana")
        [question] = run.pending
        assert (question.payload["about"], len(shop.refunds)) == ({"amount": 30}, 1)
        assert "tool_start" in [event.kind for event in run.events]
        await runner.resume(question.id, answer, by="admin")
    assert (shop.refunds, shop.told["cashier"]) == ([(question.payload["key"], "ana")] * attempts, [told])


async def test_an_idempotent_payment_is_retried_with_the_same_key(shop):
    def pay(amount: int, ctx):
        shop.refunds.append(ctx.idempotency_key)
        if len(shop.refunds) < 3:
            raise TimeoutError

    async with shop.runner(cashier(shop, pay, Gate(idempotent=True))) as runner:
        [request] = (await runner.start("w", "Go")).pending
        resumed = asyncio.create_task(runner.resume(request.id, APPROVE, by="ana"))
        while not (await asyncio.wait([resumed], timeout=0.01))[0]:
            runner._engine.clock.skip(60)
            await runner._engine.sweep()
    assert (resumed.result().status, len(shop.refunds), len(set(shop.refunds))) == ("done", 3, 1)
    assert [event.kind for event in resumed.result().events].count("tool_start") == 1


async def test_a_call_that_has_started_is_not_gated_afresh(shop):
    def pay(amount: int):
        shop.refunds.append(amount)
        raise TimeoutError

    over_budget = Gate(when=lambda args: sum(shop.refunds) + args["amount"] > 50)
    async with shop.runner(cashier(shop, pay, over_budget)) as runner:
        [question] = (await runner.start("w", "Go")).pending
        run = await runner.resume(question.id, "done", by="admin")
    assert (run.status, shop.refunds, shop.told["cashier"]) == ("done", [30], ["Done."])


async def test_a_check_inside_the_tool_refuses_even_an_approved_call(shop):
    def pay(amount: int):
        raise NotPerformed("The account is frozen.")

    async with shop.runner(cashier(shop, pay)) as runner:
        run = await runner.resume((await runner.start("w", "Go")).pending[0].id, APPROVE, by="ana")
        assert "perform" not in [entry["action"] for entry in await shop.log(runner)]
    assert (run.status, shop.told["cashier"]) == ("done", ["Not done. The account is frozen."])


@pytest.mark.parametrize("gate", [False, True])
async def test_a_tool_may_ask_for_itself_and_then_runs_once_or_an_admin_is_told(shop, gate):
    def pay(amount: int, ctx):
        if interrupt(f"Pay {amount}?"):
            shop.refunds.append(ctx.decision.by)
            raise TimeoutError

    async with shop.runner(cashier(shop, pay, gate)) as runner:
        run = await runner.start("w", "Go")
        if gate:
            run = await runner.resume(run.pending[0].id, APPROVE, by="ana")
        assert run.pending[0].payload == "Pay 30?"
    async with shop.runner(cashier(shop, pay, gate)) as runner:
        [question] = (await runner.resume(run.pending[0].id, True, by="bo")).pending
        run = await runner.resume(question.id, "done", by="admin")
    assert (run.status, shop.refunds, len(shop.model_calls)) == ("done", [["bo"]], 2)


async def test_a_tool_that_fails_lets_its_running_sibling_finish(shop):
    started, failed = asyncio.Event(), asyncio.Event()

    async def slow():
        started.set()
        await failed.wait()
        return "kept"

    async def broken():
        await started.wait()
        failed.set()
        raise ValueError("no such table")

    async with shop.runner(shop.agent("clerk", [("slow", {}), ("broken", {})], tools=[slow, broken])) as runner:
        run = await runner.start("w", "Go")
    assert (run.status, "no such table" in run.error) == ("failed", True)
    assert [event.detail["result"] for event in run.events if event.kind == "tool_end"] == ["kept"]
