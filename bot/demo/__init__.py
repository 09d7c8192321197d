"""The server against the sandbox, for trying Sayso out."""
