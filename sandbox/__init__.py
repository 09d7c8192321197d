"""A local Slack, mailbox and model, for the demo and for tests."""
