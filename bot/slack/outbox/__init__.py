"""Delivering the queued posts."""
