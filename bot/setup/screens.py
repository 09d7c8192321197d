"""Has Slack judge every kind of card and modal, with `blocks.validate`, which shows them to nobody."""

import asyncio
import re
from typing import Any

from sayso.bot.setup.finding import Finding
from sayso.bot.setup.recorder import Screen
from sayso.bot.setup.rehearsal import rehearse
from sayso.bot.slack.connection.api import SlackApi, SlackError
from sayso.bot.slack.connection.reasons import POINTER
from sayso.bot.slack.connection.remedies import remedy_for
from sayso.workflows.base.errors import SaysoError

SUBJECT = "Cards and modals"
REHEARSAL_SECONDS = 60
# One fault in the frame of a card is in every card.
MOST_NAMED = 10
_REFUSALS = {"invalid_blocks", "invalid_message", "invalid_view", "invalid_arguments"}


async def examine_screens(api: SlackApi, patience: float) -> list[Finding]:
    """Slack does not publish this method's rate limit, so it is waited out for `patience` seconds in all."""
    try:
        async with asyncio.timeout(REHEARSAL_SECONDS):
            screens = await rehearse()
    except (SaysoError, OSError) as error:
        detail = f"The samples could not be drawn. {str(error) or 'It took too long.'}"
        return [Finding(SUBJECT, False, detail, "Check that the temporary folder can be written, or else report this.")]
    refused: list[Finding] = []
    left = list(screens)
    while left and len(refused) < MOST_NAMED:
        try:
            await api.validate(left[0].payload)
        except SlackError as error:
            if error.retry_after and (patience := patience - error.retry_after) >= 0:
                await asyncio.sleep(error.retry_after)
                continue
            if error.code not in _REFUSALS:
                detail = f"{len(left)} of {len(screens)} could not be checked. Slack's validator answered {error.told}."
                return [*refused, Finding(SUBJECT, True, detail, "Run `sayso doctor` again later.")]
            refused.append(_refusal(left[0], error))
        left.pop(0)
    return refused or [Finding(SUBJECT, True, f"Slack accepts all {len(screens)} samples.")]


def _refusal(screen: Screen, error: SlackError) -> Finding:
    faults = "".join(f" {_name_block(reason, screen.payload['blocks'])}." for reason in error.reasons)
    return Finding(
        SUBJECT, False, f"Slack refuses the {screen.name} ({error.code}).{faults}", remedy_for(error.code, None)
    )


def _name_block(reason: str, blocks: list[dict[str, Any]]) -> str:
    pointer = POINTER.search(reason)
    index = pointer and re.match(r"(?:/view)?(?:/blocks)?/(\d+)", pointer[1])
    if not index or int(index[1]) >= len(blocks):
        return reason
    block = blocks[int(index[1])]
    label = f" “{block['label']['text']}”" if "label" in block else ""
    return f"Block {index[1]}, the {block['type']} block{label}: {reason}"
