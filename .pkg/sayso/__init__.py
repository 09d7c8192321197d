"""Sayso puts a person's sign-off between AI work and its consequences."""
