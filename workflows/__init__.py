"""Workflows that pause for a person."""
