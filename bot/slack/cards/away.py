"""Even a mention in small print, such as "submitted by", would notify someone who is away."""

from collections.abc import Collection

from sayso.bot.slack.blocks import Block, context, mention


def without_mentions(blocks: list[Block], away: Collection[str]) -> list[Block]:
    def unnamed(text: str) -> str:
        for person in away:
            text = text.replace(mention(person), "a colleague who is away")
        return text

    return [
        context(*(unnamed(part["text"]) for part in block["elements"])) if block["type"] == "context" else block
        for block in blocks
    ]
