"""Workflows and their nodes: what a user writes, and what one turn of a node comes to."""
