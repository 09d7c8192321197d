"""Turns any JSON Schema into Slack inputs, and what is submitted into JSON."""

from sayso.bot.slack.forms.form import Form

__all__ = ["Form"]
