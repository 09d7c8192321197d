"""Writing a reply's draft."""
