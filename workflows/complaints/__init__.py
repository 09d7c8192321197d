"""The complaint loop."""
