"""The campaign's app file: an agent whose gated tools pay through the campaign's ledger."""

import os

import aiohttp

from sayso.workflows import Agent, Context, Gate, NotPerformed, Workflow


async def transfer(invoice: str, amount: int, ctx: Context) -> str:
    """Pay through a provider that knows a repeated key."""
    return await _pay(invoice=invoice, amount=amount, key=ctx.idempotency_key)


async def wire(invoice: str, amount: int) -> str:
    """Pay through a provider that pays as often as it is asked."""
    return await _pay(invoice=invoice, amount=amount, key=None)


async def _pay(**order):
    async with aiohttp.request("POST", os.environ["CAMPAIGN_LEDGER"], json=order) as response:
        if response.status == 402:
            raise NotPerformed("The bank declined it.")
        response.raise_for_status()
        return await response.text()


def policy_for(args):
    return "pair" if int(args["invoice"].split("-")[1]) % 3 == 0 else "default"


TERMS = {"decisions": ["approve", "edit", "reject"], "editable": ["amount"], "policy": policy_for}
cashier = Agent(
    name="cashier",
    instruction="You are the cashier.",
    tools=[transfer, wire],
    interrupt_on={"transfer": Gate(**TERMS, idempotent=True), "wire": Gate(**TERMS)},
)
workflows = [Workflow(name="pay", edges=[("START", cashier)])]
