"""What someone sees whose form was not recorded. They never lose what they wrote."""

import json
from itertools import accumulate
from typing import Any

from sayso.bot.slack.blocks import context, divider, pages
from sayso.bot.slack.cards.modals import PAGE
from sayso.workflows.approvals.returning import Written

# Of a view's 250 kB.
_MAX_BYTES = 230_000
_MOST_PAGES = 40


def with_what_was_written(notice: dict[str, Any], written: Written) -> dict[str, Any]:
    if not written:
        return notice
    every = pages(written, PAGE, first=_MOST_PAGES + 1)
    totals = accumulate(len(json.dumps(page)) for page in every[:_MOST_PAGES])
    shown = [page for page, total in zip(every, totals, strict=False) if total <= _MAX_BYTES]
    lead = "This is what you wrote." if len(shown) == len(every) else "This is only the start of what you wrote."
    blocks = [context(f"{lead} Sayso also sends you all of it in a direct message."), divider()]
    return notice | {"blocks": [*notice["blocks"], *blocks, *(block for page in shown for block in page)]}


def with_its_inputs(notice: dict[str, Any], form: dict[str, Any]) -> dict[str, Any]:
    """The notice above the form's own inputs, in which Slack keeps what was typed.

    It is for a request that is erased or unknown: nothing says which inputs are secret, and nothing may be stored.
    """
    if not (inputs := [block for block in form["blocks"] if block["type"] == "input"]):
        return notice
    blocks = [*notice["blocks"], context("Copy what you want to keep before you close this."), *inputs]
    return notice | {"blocks": blocks} | {key: form[key] for key in ("submit", "callback_id", "private_metadata")}
