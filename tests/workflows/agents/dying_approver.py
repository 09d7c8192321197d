"""Approves a payment and is killed on the way: dying_approver.py FOLDER REQUEST MOMENT IDEMPOTENT."""

import asyncio
import os
import signal
import sys
from pathlib import Path

from sayso.workflows import Agent, Gate, Runner, Workflow

folder, request, moment, idempotent = Path(sys.argv[1]), *sys.argv[2:]


def die_if(now):
    if now == moment:
        os.kill(os.getpid(), signal.SIGKILL)


def gate_is_checked(args):
    # The last of the user's code to run between the stored approval and the call.
    die_if("before")
    return True


def pay(amount: int, ctx):
    die_if("sending")
    with (folder / "bank").open("a") as bank:
        print(ctx.idempotency_key, file=bank)
    die_if("sent")
    return "paid"


def load_model():
    # Reached once the payment's result is stored and the model is to hear of it.
    die_if("after")


async def main():
    gate = Gate(when=gate_is_checked, idempotent=idempotent == "True")
    cashier = Agent(name="cashier", model=load_model, tools=[pay], interrupt_on={"pay": gate})
    workflow = Workflow(name="w", edges=[("START", cashier)])
    async with Runner([workflow], database=f"sqlite:///{folder}/runs.db") as runner:
        await runner.resume(request, {"type": "approve"}, by="ana")


asyncio.run(main())
