"""The doors: Slack, mail, the command line, and the one place that wires them up."""
