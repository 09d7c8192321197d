"""The Slack app that Sayso needs, and nothing more."""

import json
from typing import Any
from urllib.parse import quote

SERVER_SCOPES = (
    "commands",  # /complaint and /sayso
    "chat:write",  # cards, reminders and direct messages
    "channels:history",  # finding a post whose reply was lost, in a public channel,
    "groups:history",  # in a private one,
    "im:history",  # and in a direct message
    "im:write",  # opening a direct message
    "usergroups:read",  # who is in an approving group
)
DOCTOR_SCOPES = (
    "channels:read",  # whether the bot and the approvers are in a public channel,
    "groups:read",  # or a private one,
    "users:read",  # whether approvers and admins exist, and whose a name is. `/sayso away` reads a time zone if it can
)
BOT_SCOPES = (*SERVER_SCOPES, *DOCTOR_SCOPES)
# Only with `[email] attachments`: putting files in a card's thread, and deleting them.
FILES_SCOPE = "files:write"

MANIFEST: dict[str, Any] = {
    "display_information": {"name": "Sayso", "description": "Drafts replies, and sends them once a person approves."},
    "features": {
        "app_home": {"home_tab_enabled": True, "messages_tab_enabled": True, "messages_tab_read_only_enabled": False},
        "bot_user": {"display_name": "Sayso", "always_online": False},
        "shortcuts": [
            {
                "name": "Make a complaint",
                "type": "message",
                "callback_id": "complaint_from_message",
                "description": "Open a case from this message",
            }
        ],
        "slash_commands": [
            {
                "command": "/complaint",
                "description": "Have a reply to a customer drafted and reviewed",
                "usage_hint": "[customer email] [complaint]",
                "should_escape": False,
            },
            {
                "command": "/sayso",
                "description": "See your inbox, look up a case, or get help",
                "usage_hint": "help",
                # So that a mention comes with the person's id.
                "should_escape": True,
            },
        ],
    },
    "oauth_config": {"scopes": {"bot": list(BOT_SCOPES)}},
    "settings": {
        "event_subscriptions": {"bot_events": ["app_home_opened"]},
        "interactivity": {"is_enabled": True},
        "socket_mode_enabled": True,
        "token_rotation_enabled": False,
    },
}


def scopes_for(*, uploads: bool) -> list[str]:
    return [*BOT_SCOPES, FILES_SCOPE] if uploads else [*BOT_SCOPES]


def manifest_for(*, uploads: bool) -> dict[str, Any]:
    return MANIFEST | {"oauth_config": {"scopes": {"bot": scopes_for(uploads=uploads)}}}


def creation_link(manifest: dict[str, Any]) -> str:
    """Return the address at which Slack offers to create the app."""
    encoded = quote(json.dumps(manifest, separators=(",", ":")), safe="")
    return f"https://api.slack.com/apps?new_app=1&manifest_json={encoded}"
