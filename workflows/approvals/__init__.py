"""Requests: asking, who may decide, deciding, and deadlines."""
