"""Who complained and what they wrote, for the cards of their case."""

from typing import Any

from sayso.bot.slack.blocks import Block, clip, fields, prose, quoted, without_gaps
from sayso.bot.slack.cards.content import Shortener
from sayso.bot.slack.cards.facts import Facts
from sayso.workflows.base.text import visible
from sayso.workflows.complaints.conversation import earlier_in

MOST_EARLIER = 6
_SPEAKERS = {"customer": "Customer", "us": "We"}


def complaint_in(facts: Facts) -> dict[str, Any]:
    return facts.run.input if facts.run and isinstance(facts.run.input, dict) else {}


def customer_in(complaint: dict[str, Any]) -> str:
    name, address = complaint.get("name"), complaint.get("sender") or complaint.get("email")
    return " · ".join(filter(None, (name and prose(name), address and visible(address)))) or "not named"


def what_they_wrote(complaint: dict[str, Any], shorten: Shortener) -> list[Block]:
    who, earlier = [("Customer", customer_in(complaint))], earlier_in(complaint)
    if complaint.get("sender"):
        who.append(("Reply-To", f"{visible(complaint['email'])}, which is not the sender's address"))
    label = "Follow-up" if earlier else "Complaint"
    blocks = [fields(who), quoted(*shorten(label, without_gaps(str(complaint.get("text", ""))), 1600))]
    if files := complaint.get("attachments"):
        blocks.append(fields([shorten("Attachments", visible(", ".join(files)), 300)]))
    if earlier:
        said = (f"{_SPEAKERS[each['by']]}: {clip(each['text'], 3000)}" for each in reversed(earlier[-MOST_EARLIER:]))
        blocks.append(quoted(*shorten("Earlier, newest first", "\n\n".join(said), 1000)))
    return blocks
