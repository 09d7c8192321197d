"""A supervisor hands a refund to order, payment and audit sub-agents.

/sayso run supervisor Refund order A-1001, which arrived broken

The order and payment agents start together. The supervisor's gate stops the payment agent, while the order agent
finishes and leaves its findings in the workspace. Once you decide, the audit agent compares them with the ledger.
The order is made up, and the ledger is a dict that lets it be refunded again and again, as a real one must not.
"""

from typing import Annotated

from pydantic import Field

from sayso.workflows import Agent, Context, Gate, NotPerformed, Workflow, workspace_tools

ORDERS = {"A-1001": {"item": "a teapot", "paid": 80}}
# By idempotency key, as a payment provider keeps them.
ledger: dict[str, tuple[str, int]] = {}


def find_order(order: str) -> str:
    """Look up an order."""
    if order not in ORDERS:
        raise NotPerformed(f"There is no order {order}.")
    return f"Order {order} is {ORDERS[order]['item']}, and {ORDERS[order]['paid']} EUR were paid."


def refund(order: str, amount: Annotated[int, Field(gt=0)], ctx: Context) -> str:
    """Pay whole euros back to whoever paid for the order."""
    if order not in ORDERS or amount > ORDERS[order]["paid"]:
        raise NotPerformed(f"That is more than was paid for order {order}.")
    ledger.setdefault(ctx.idempotency_key, (order, amount))
    return f"Refunded {amount} EUR for order {order}."


def check_ledger(order: str) -> str:
    """Add up the refunds of an order."""
    total = sum(amount for refunded, amount in ledger.values() if refunded == order)
    return f"The ledger shows {total} EUR refunded for order {order}."


orders = Agent(
    name="order",
    description="Looks up an order.",
    instruction="You look up orders. Write what you find to shared/order.md, and report it.",
    tools=[find_order, *workspace_tools],
)
payments = Agent(
    name="payment",
    description="Refunds an order.",
    instruction="You make refunds. Refund what was paid for the order, and report what really happened.",
    tools=[find_order, refund],
)
audit = Agent(
    name="audit",
    description="Checks the ledger afterwards.",
    instruction="You audit refunds. Compare shared/order.md with the ledger, and report both.",
    tools=[check_ledger, *workspace_tools],
)
supervisor = Agent(
    name="supervisor",
    instruction="You supervise refunds. Give order and payment their tasks together, then have the result audited.",
    subagents=[orders, payments, audit],
    interrupt_on={"refund": Gate(decisions=["approve", "edit", "reject"], editable=["amount"], idempotent=True)},
)

workflows = [Workflow(name="supervisor", edges=[("START", supervisor)])]

# What the demo's scripted model does, whatever it is asked. A real model ignores this.
demo_script = {
    "You supervise refunds": [
        [
            ("task", {"subagent": "order", "description": "Look up order A-1001."}),
            ("task", {"subagent": "payment", "description": "Refund order A-1001."}),
        ],
        [("task", {"subagent": "audit", "description": "{results}"})],
        "{results}",
    ],
    "You look up orders": [
        [("find_order", {"order": "A-1001"})],
        [("write_file", {"path": "shared/order.md", "content": "{results}"})],
        "Order agent: {results}",
    ],
    "You make refunds": [[("refund", {"order": "A-1001", "amount": 80})], "Payment agent: {results}"],
    "You audit refunds": [
        [("read_file", {"path": "shared/order.md"}), ("check_ledger", {"order": "A-1001"})],
        "{input}\nAudit agent: {results}",
    ],
}
