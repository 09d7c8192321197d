"""What the stories of the drafter's tools share."""

import pytest
from mcp_shop import Till

from sayso.sandbox import ToolCall

READS = {"server": "shop", "tool": "get_*", "action": "allow", "read_only": True}
SMALL = {"server": "shop", "tool": "refund", "when": "args.amount <= 20.0", "action": "allow"}
THEIRS = {"email": "{customer}"}


@pytest.fixture(name="till")
async def open_till():
    till = Till()
    await till.open()
    yield till
    till.paying.set()
    await till.close()


def with_shop(till, *, rules=None, complaints=None, **server):
    return {
        "mcp": {"shop": {"url": till and till.url, **server}},
        "rules": {"reads": READS} if rules is None else rules,
        "complaints": {"tools": ["shop"], **(complaints or {})},
    }


def get_order(order="A1", **more):
    return ToolCall("get_order", {"order": order, **more})


def refund(amount=80, order="A1", **more):
    return ToolCall("refund", {"order": order, "amount": amount, **more})


def offered(office):
    """The schema of each tool in the latest request to the model."""
    return {
        tool["function"]["name"]: tool["function"]["parameters"] for tool in office.model.requests[-1].get("tools", ())
    }


def told(office):
    """The results in the latest request to the model."""
    return [message["content"] for message in office.model.requests[-1]["messages"] if message["role"] == "tool"]
