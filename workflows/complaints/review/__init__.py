"""Putting a draft before a person."""
