"""An app file that the first release could serve. Do not change it."""

from pydantic import BaseModel

from sayso.workflows import (
    Agent,
    Context,
    Gate,
    Workflow,
    close_case,
    draft_reply,
    drop_reply,
    interrupt,
    node,
    review_reply,
    send_reply,
    take_complaint,
)

send_acme = node(send_reply, name="send_acme")


class Budget(BaseModel):
    amount: int


def plan():
    return f"Planned {interrupt('How much?', response_schema=Budget).amount}"


def refund(amount: int):
    return f"Refunded {amount}"


async def notify(ctx: Context):
    return await ctx.once("send_reply", lambda key: 1 / 0)


cashier = Agent(name="cashier", tools=[refund], interrupt_on={"refund": Gate(decisions=["approve", "edit"])})
acme = [
    ("START", take_complaint, draft_reply, review_reply),
    (review_reply, {"approve": send_acme, "revise": draft_reply, "reject": drop_reply}),
    (send_acme, {"done": close_case, "refused": review_reply}),
]
workflows = [
    Workflow(name="acme", edges=acme),
    *(Workflow(name=name, edges=[("START", only)]) for name, only in {"plan": plan, "pay": cashier}.items()),
    Workflow(name="notify", edges=[("START", notify)]),
]
