"""An OpenAI agent whose refunds need approval. Set SAYSO_TOKEN, then: python openai_agents_refund.py MODEL"""

import sys

from agents import Agent, function_tool

from sayso.client.openai_agents import run


@function_tool(needs_approval=True)
def refund(order: str, amount: int) -> str:
    """Pay money back, in whole euros."""
    return f"Refunded {amount} EUR for {order}."


def main(model) -> None:
    agent = Agent("Refunds", model=model, tools=[refund])
    print(run(agent, "Refund 50 EUR for order A1.").final_output)


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
