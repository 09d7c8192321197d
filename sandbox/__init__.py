"""A local Slack, mailbox and model, for the demo and for tests."""

from sayso.sandbox.box import Sandbox
from sayso.sandbox.cast import (
    ADMIN,
    ANA,
    APP_TOKEN,
    BOT,
    BOT_TOKEN,
    GENERAL,
    GUEST,
    LEAD,
    LEADS,
    REVIEW,
    SAM,
    SIGNING_SECRET,
)
from sayso.sandbox.mailbox import Mail
from sayso.sandbox.model import ToolCall
from sayso.sandbox.samples import SAMPLES
from sayso.sandbox.slack.records import Ack, Message, View

__all__ = [
    "ADMIN",
    "ANA",
    "APP_TOKEN",
    "BOT",
    "BOT_TOKEN",
    "GENERAL",
    "GUEST",
    "LEAD",
    "LEADS",
    "REVIEW",
    "SAM",
    "SAMPLES",
    "SIGNING_SECRET",
    "Ack",
    "Mail",
    "Message",
    "Sandbox",
    "ToolCall",
    "View",
]
