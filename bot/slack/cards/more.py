"""The button for all that can be done with a case besides deciding."""

from sayso.bot.slack.blocks import Block, button

MORE = "more"


def more_button(case_number: int) -> Block:
    return button("More", MORE, str(case_number))
