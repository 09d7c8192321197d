"""A deep agent whose refunds need approval. Set SAYSO_TOKEN, then: python deepagents_refund.py PROVIDER:MODEL"""

import sys

from deepagents import create_deep_agent
from langgraph.checkpoint.memory import InMemorySaver

from sayso.client.langgraph import run


def refund(order: str, amount: int) -> str:
    """Pay money back, in whole euros."""
    return f"Refunded {amount} EUR for {order}."


def main(model) -> None:
    gates = {"refund": {"allowed_decisions": ["approve", "edit", "reject"]}}
    agent = create_deep_agent(model, tools=[refund], interrupt_on=gates, checkpointer=InMemorySaver())
    task = {"messages": [("user", "Refund 50 EUR for order A1.")]}
    print(run(agent, task, {"configurable": {"thread_id": "order-A1"}})["messages"][-1].text)


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
