"""The button for all that can be done with a case besides deciding."""

from sayso.bot.slack.blocks import Block, button
from sayso.storage.requests import RequestRow

MORE = "more"


def more_button(request: RequestRow) -> Block:
    """It names the run too, since a card in a modal or far up the channel may not show what the case is about now."""
    return button("More", MORE, f"{request.case_number} {request.run_id}")
