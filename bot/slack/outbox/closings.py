"""Word that many cases were closed at once."""

from sayso.bot.slack.blocks import mention, message, section
from sayso.bot.slack.outbox.news import Message
from sayso.storage.closings import Ranges
from sayso.storage.posts import PostRow
from sayso.workflows.approvals.scope import Scope


def draw_closed(scope: Scope, post: PostRow) -> list[Message]:
    details = post.details
    count, which = details["closed"], spelt(details["ranges"])
    if post.address != details["by"]:
        said = f"closed {count:,} of your cases, as needing no reply. They are among the numbers {which}."
        return [message(f"An admin {said}", [section(f"{mention(details['by'])} {said}")])]
    text = f"Closed {cases(count)} among the numbers {which}."
    if left := details["left"]:
        text += f" Still open: {left:,}, where something new came in or something approved is under way."
    return [message(text, [section(text)])]


def spelt(ranges: Ranges) -> str:
    return ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in ranges)


def cases(count: int) -> str:
    return f"{count:,} case{'s' * (count != 1)}"
