"""Any JSON Schema as Slack inputs, and what is submitted as JSON."""

from sayso.bot.slack.forms.form import Form

__all__ = ["Form"]
