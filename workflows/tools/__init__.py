"""A tool call as a request, whoever makes it: one of our agents, or an external program."""
