"""An agent whose refunds need approval. Set SAYSO_TOKEN, then: python pydantic_ai_refund.py PROVIDER:MODEL"""

import sys

from pydantic_ai import Agent, Tool

from sayso.client.pydantic_ai import run


def refund(order: str, amount: int) -> str:
    """Pay money back, in whole euros."""
    return f"Refunded {amount} EUR for {order}."


def main(model) -> None:
    agent = Agent(model, tools=[Tool(refund, requires_approval=True)])
    print(run(agent, "Refund 50 EUR for order A1.", editable=["amount"]).output)


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
