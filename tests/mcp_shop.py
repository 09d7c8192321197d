"""Two small MCP servers. As a script it speaks stdio: the shop or, given a file for its ledger, the till."""

import asyncio
import os
import socket
import sys
from contextlib import nullcontext
from typing import Annotated

from mcp.server.mcpserver import Context, Elicit, MCPServer, Resolve
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import Completion
from pydantic import BaseModel, Field


class Note(BaseModel):
    text: str


def ask_for_a_note():
    return Elicit("What shall the card say?", Note)


def shop(ledger):
    """Each tool that changes something adds to `ledger`."""
    server = MCPServer("shop", instructions="Look an order up before you refund it.", log_level="ERROR")

    @server.tool()
    async def get_order(order: Annotated[str, Field(json_schema_extra={"x-mcp-header": "Order"})]) -> str:
        return f"Order {order} was a teapot."

    @server.tool()
    async def get_variable(name: str) -> str:
        return os.environ.get(name, "unset")

    @server.tool()
    async def refund(order: str, amount: Annotated[int, Field(le=500, title="Whole euros")], ctx: Context) -> str:
        if order == "gone":
            raise ToolError("There is no such order.")
        for step in range(2):
            await ctx.report_progress(step, 2)
        ledger.append((order, amount))
        return f"Refunded {amount}."

    @server.tool()
    async def send_gift(value: int, note: Annotated[Note, Resolve(ask_for_a_note)]) -> str:
        ledger.append((note.text, value))
        return "Sent."

    @server.tool()
    async def count_stock() -> str:
        ledger.append("counting")
        await asyncio.Event().wait()

    @server.tool()
    async def close_shop() -> str:
        os._exit(3)

    @server.resource("shop://hours")
    def hours() -> str:
        return "Nine to five."

    @server.prompt()
    def apologise(name: str) -> str:
        return f"Say sorry to {name}."

    @server.completion()
    async def complete(ref, argument, context):
        return Completion(values=[f"{argument.value}na"])

    return server


def till(note, paying=None):
    """It knows whose order is whose. `note` gets each refund, which then lasts until `paying` is set."""
    server = MCPServer("till", log_level="CRITICAL")

    @server.tool()
    async def get_order(order: str, email: str = "anyone") -> str:
        """Look an order up."""
        if order == "gone":
            raise ToolError("There is no such order.")
        if order == "slow":
            await asyncio.Event().wait()
        if order == "long":
            return "Paid with 4111 1111 1111 1111, password=Zq8xT2mVw9Lk. " + "Teapot. " * 2000
        return f"Order {order} of {email} was a teapot for 80 EUR."

    @server.tool()
    async def refund(order: str, amount: Annotated[float, Field(le=500)], email: str = "anyone", why: str = "") -> str:
        note(f"{order} {amount:g} {email}")
        if order == "gone":
            raise ToolError("The bank hung up.")
        if order == "fatal":
            os._exit(3)
        if paying:
            await paying.wait()
        return f"Refunded {amount:g} EUR."

    @server.tool()
    async def get_surroundings() -> str:
        return f"{os.getcwd()} {sorted(os.environ)} {os.environ.get('MCP_TOKEN_SHOP')}"

    return server


class Till:
    """The till over HTTP, in this process. It can be closed, and opened again at the same address."""

    def __init__(self):
        self.ledger, self.token, self.paying = [], None, asyncio.Event()
        self.paying.set()
        self._port, self._web = 0, None

    async def open(self):
        import uvicorn

        app = till(self.ledger.append, self.paying).streamable_http_app()

        async def guarded(scope, receive, send):
            wanted = (b"authorization", f"Bearer {self.token}".encode())
            if self.token and scope["type"] == "http" and wanted not in scope["headers"]:
                await send({"type": "http.response.start", "status": 401})
                await send({"type": "http.response.body"})
            else:
                await app(scope, receive, send)

        listener = socket.create_server(("127.0.0.1", self._port))
        self._port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self._port}/mcp"
        self._web = uvicorn.Server(uvicorn.Config(guarded, log_config=None, ws="none", timeout_graceful_shutdown=0.1))
        self._web.capture_signals = nullcontext
        self._serving = asyncio.create_task(self._web.serve([listener]))
        while not self._web.started:
            await asyncio.sleep(0.005)

    async def close(self):
        if web := self._web:
            self._web, web.should_exit = None, True
            await self._serving


def _append_to_file(line):
    with open(sys.argv[1], "a") as ledger:
        print(line, file=ledger)


if __name__ == "__main__":
    (till(_append_to_file) if sys.argv[1:] else shop([])).run()
