"""The form for a new complaint."""

import json
from itertools import pairwise
from typing import Any

from sayso.bot.slack.blocks import length, modal, split
from sayso.bot.slack.forms.dialogs import text_input, typed
from sayso.bot.slack.forms.long_text import MAX_INPUT
from sayso.workflows.complaints.intake.complaint import MAX_LINE

FORM = "complaint"


def complaint_form(*, email: str | None = None, text: str | None = None) -> dict[str, Any]:
    """A text too long for one input is spread over several, and the form remembers the space between them."""
    parts = split(text, MAX_INPUT - 600, length) if text and length(text) > MAX_INPUT else [text or ""]
    hint = "" if text else "For a longer one, type /complaint, the address and the text."
    blocks = [
        text_input("email", "Customer email", optional=True, line=254, initial=email, hint="Where the reply goes."),
        text_input("text", "Complaint", initial=parts[0].strip(), hint=hint),
        *(
            text_input(f"text.{number}", f"Complaint, part {number}", optional=True, initial=part.strip())
            for number, part in enumerate(parts[1:], 2)
        ),
        text_input("name", "Customer name", optional=True, line=MAX_LINE),
        text_input("subject", "Subject", optional=True, line=MAX_LINE),
    ]
    gaps = [(one[len(one.rstrip()) :] + two[: -len(two.lstrip()) or None])[:4] for one, two in pairwise(parts)]
    return modal("New complaint", blocks, callback_id=FORM, metadata=json.dumps(gaps), submit="Open case")


def typed_complaint(view: dict[str, Any]) -> str:
    values, gaps = view["state"]["values"], json.loads(view.get("private_metadata") or "[]")
    prefilled = {block.get("block_id"): block.get("element", {}).get("initial_value") for block in view["blocks"]}

    def part(name: str) -> str:
        # Slack has been known to leave a prefilled value out.
        return (typed(values, name) if name in values else prefilled.get(name)) or ""

    return part("text") + "".join(gap + part(f"text.{number}") for number, gap in enumerate(gaps, 2))
