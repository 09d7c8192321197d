"""Reaching Slack: its Web API, the socket, and what its errors mean."""
