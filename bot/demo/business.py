"""What the demo's drafts know: a few help articles, the team's earlier replies, and a small shop."""

import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any

SHOP_RULES: dict[str, Any] = {"look_ups": {"server": "shop", "tool": "get_*", "action": "allow", "read_only": True}}


def servers() -> dict[str, Any]:
    """The shop needs the extra `mcp`, which `make demo` installs."""
    shop = {"command": [sys.executable, "-m", "sayso.sandbox.shop"], "fixed": {"email": "{customer}"}}
    return {"shop": shop} if find_spec("mcp") else {}


def sources() -> dict[str, Any]:
    """For `[complaints]`."""
    return {"knowledge": Path(__file__).with_name("help"), "precedents": 3, "tools": list(servers())}
