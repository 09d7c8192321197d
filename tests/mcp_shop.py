"""A small MCP server. As a script it speaks stdio."""

import asyncio
import os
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


if __name__ == "__main__":
    shop([]).run()
