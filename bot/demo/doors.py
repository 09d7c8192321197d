"""What it takes to try `sayso ask`, `sayso hook` and `sayso mcp` against the demo."""

import shlex
import shutil
import socket
import sys
from pathlib import Path
from typing import Any

from sayso.storage.external import TokenRow
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.external.tokens import secret_digest

# The same at every start, as the port is, so that settings pasted into a host outlive a restart. It opens nothing
# that the sandbox's page does not.
TOKEN = "sayso_demo_token_that_works_only_in_the_local_demo"
PORT_OFFSET = 100
RULES: dict[str, Any] = {
    "reads": {
        "tool": ["Read", "Glob", "Grep", "get_*", "list_*", "git_status", "git_log", "git_diff*"],
        "action": "allow",
    },
    "no_resets": {"tool": "git_reset", "action": "deny"},
}


def api_port(page_port: int) -> int:
    """0, for any free one, if the usual one cannot be had."""
    if page_port == 0:
        return 0
    try:
        socket.create_server(("127.0.0.1", page_port + PORT_OFFSET)).close()
    except (OSError, OverflowError):
        return 0
    return page_port + PORT_OFFSET


def add_token(scope: Scope) -> None:
    policies = list(scope.roster.policies)
    row = TokenRow(name="demo", digest=secret_digest(TOKEN), policies=policies, workflows=[], created_at=scope.now)
    scope.tx.tokens.add(row)


def how_to_try(url: str) -> str:
    # `make demo` installs the command where no shell looks.
    ours = Path(sys.argv[0]).absolute()
    sayso = "sayso" if shutil.which("sayso") == str(ours) else shlex.quote(str(ours))
    return f"""
Optional, for engineers: gate a script, a coding agent or an MCP server from another terminal.
  export SAYSO_URL={url} SAYSO_TOKEN={TOKEN}
  {sayso} ask "Deploy 1.4?" -- echo Deployed
  echo '{{"tool_name": "Bash", "tool_input": {{"command": "rm -r build"}}}}' | {sayso} hook
  {sayso} mcp -- uvx mcp-server-git  # as a server's command in your MCP host, with those two variables"""
