"""The running server: its wiring, its scheduler, and how an operator watches it."""
