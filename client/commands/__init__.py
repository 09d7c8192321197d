"""`sayso ask`, `sayso hook` and `sayso mcp`. All but `mcp/` need only the standard library."""
