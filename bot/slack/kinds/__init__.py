"""How each kind of request is shown."""
