"""A shop with a few invented orders, as an MCP server. Run as a program, it speaks stdio, and keeps nothing."""

from dataclasses import asdict, dataclass

from mcp.server.mcpserver import MCPServer


@dataclass
class Order:
    customer: str
    goods: str
    price_eur: int
    paid_eur: int


ORDERS = {
    "A-1042": Order("priya@example.com", "a wool blanket", price_eur=48, paid_eur=96),
    "A-1043": Order("tom@example.com", "a teapot", price_eur=35, paid_eur=35),
    "A-1044": Order("dana@example.com", "two mugs", price_eur=22, paid_eur=22),
}
_NO_ORDER = "This customer has no such order."

server = MCPServer("shop", log_level="ERROR")


def _find(email: str, order: str) -> Order | None:
    found = ORDERS.get(order.upper())
    return found if found and found.customer == email.lower() else None


@server.tool(structured_output=False)
def get_order(email: str, order: str) -> dict[str, object] | str:
    """What the customer ordered, its price, and what they have paid."""
    found = _find(email, order)
    return {key: value for key, value in asdict(found).items() if key != "customer"} if found else _NO_ORDER


@server.tool(structured_output=False)
def refund(email: str, order: str, amount_eur: int) -> str:
    """Pay money back to the customer."""
    if not (found := _find(email, order)):
        return _NO_ORDER
    if not 0 < amount_eur <= found.paid_eur:
        return f"Nothing was paid back. The amount must be from 1 to {found.paid_eur} EUR."
    found.paid_eur -= amount_eur
    return f"Refunded {amount_eur} EUR."


if __name__ == "__main__":
    server.run()
