import asyncio
import signal
import sys
from pathlib import Path

import pytest

from sayso.workflows import Gate


@pytest.mark.parametrize(
    ("moment", "idempotent", "admins_answer", "calls"),
    [
        ("before", False, None, 1),
        ("sending", False, "retry", 1),
        ("sent", False, "done", 1),
        ("after", False, None, 1),
        ("before", True, None, 1),
        ("sending", True, None, 1),
        ("sent", True, None, 2),
        ("after", True, None, 1),
    ],
)
async def test_a_killed_payment_is_never_made_twice_or_dropped(
    shop, tmp_path, moment, idempotent, admins_answer, calls
):
    bank = tmp_path / "bank"
    bank.touch()

    def pay(amount: int, ctx):
        bank.write_text(f"{bank.read_text()}{ctx.idempotency_key}\n")
        return "paid"

    gates = {"pay": Gate(idempotent=idempotent)}
    cashier = shop.agent("cashier", [("pay", {"amount": 30})], tools=[pay], interrupt_on=gates)
    async with shop.runner(cashier) as runner:
        run = await runner.start("w", "Go")

    arguments = [Path(__file__).with_name("dying_approver.py"), tmp_path, run.pending[0].id, moment, str(idempotent)]
    process = await asyncio.create_subprocess_exec(sys.executable, *arguments)
    assert await process.wait() == -signal.SIGKILL
    left = bank.read_text()
    assert bool(left) == (moment in ("sent", "after"))

    async with shop.runner(cashier) as runner:
        run = await runner.wait(run.id)
        if admins_answer:
            [question] = run.pending
            assert ("Nobody knows whether 'pay' happened" in question.message, bank.read_text()) == (True, left)
            run = await runner.resume(question.id, admins_answer, by="admin")
    keys = bank.read_text().split()
    assert (run.status, len(keys), len(set(keys)), len(shop.model_calls)) == ("done", calls, 1, 2)
