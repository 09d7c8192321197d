"""Workflows and their nodes: what a user writes, and what one visit to it comes to."""
