"""Who complained and what they wrote, for the cards of their case."""

from typing import Any

from sayso.bot.slack.blocks import Block, clip, context, fields, mention, prose, quoted, without_gaps
from sayso.bot.slack.blocks.measure import escaped_length
from sayso.bot.slack.cards.content import Lines, Shortener
from sayso.bot.slack.cards.facts import Facts
from sayso.workflows.base.text import visible
from sayso.workflows.complaints.conversation import Message, earlier_in
from sayso.workflows.complaints.inputs import FURTHER, Further, complaint_of, facts_in
from sayso.workflows.complaints.review.envelopes import candidates_for

_SPEAKERS = {"customer": "Customer", "us": "We"}
_FOUND_IN = {"form": "the form's fields", "forward": "the forwarded mail", "attachment": "the attached mail"}


def complaint_in(facts: Facts) -> dict[str, Any]:
    return complaint_of(facts.run and facts.run.input)


def customer_in(complaint: dict[str, Any]) -> str:
    name, address = complaint.get("name"), _customers_sender(complaint) or complaint.get("email")
    return " · ".join(filter(None, (name and prose(name), address and visible(address)))) or "not named"


def what_they_wrote(complaint: dict[str, Any], shorten: Shortener) -> list[Block]:
    earlier = earlier_in(complaint)
    head = [("Customer", customer_in(complaint)), *_origin(complaint, shorten), *_facts(complaint, shorten)]
    if subject := complaint.get("subject"):
        head.append(shorten("Their subject", prose(subject), 400))
    further = complaint.get(FURTHER)
    label = "Their last message" if further else "Follow-up" if earlier else "Complaint"
    blocks = [fields(head), quoted(*shorten(label, without_gaps(str(complaint.get("text", ""))), 1600))]
    if files := complaint.get("attachments"):
        blocks.append(fields([shorten("Attachments", visible(", ".join(files)), 300)]))
    if note := complaint.get("note"):
        blocks.append(quoted(*shorten("Internal note, not from the customer", without_gaps(note), 500)))
    if earlier:
        said = "\n\n".join(map(_said, reversed(earlier)))
        blocks.append(quoted(*shorten(f"{'The rest' if further else 'Earlier'}, newest first", said, 1000)))
    if further:
        label, text = shorten("What to tell the customer", without_gaps(further["instruction"]), 600)
        blocks += [_who_asked(further), quoted(label, text)]
    return blocks


def what_was_asked(further: Further, most: int) -> list[Block]:
    return [_who_asked(further), quoted(None, clip(without_gaps(further["instruction"]), most, escaped_length))]


def _who_asked(further: Further) -> Block:
    return context(f"*A further message,* asked for by {mention(further['asked_by'])}")


def _customers_sender(complaint: dict[str, Any]) -> str | None:
    """The address that the customer wrote from, if the reply goes to another."""
    return None if complaint.get("joined_by") == "cc" else complaint.get("sender")


def _origin(complaint: dict[str, Any], shorten: Shortener) -> Lines:
    """Whatever is unusual about how it came, and about who is behind it."""
    # The sender may be among either, and has a line already.
    lists = (candidates_for(complaint), complaint.get("cc", ()))
    candidates, cc = ([each for each in addresses if each != complaint.get("sender")] for addresses in lists)
    lines = []
    if _customers_sender(complaint) and complaint.get("email"):
        # In a follow-up, a reviewer may have chosen it.
        label = "Replies go to" if earlier_in(complaint) or FURTHER in complaint else "Reply-To"
        lines.append((label, f"{visible(complaint['email'])}, which is not the sender's address"))
    if complaint.get("joined_by") == "cc":
        lines.append(("Written by", f"{visible(complaint['sender'])}, who was in Cc"))
    elif complaint.get("joined_by") == "subject":
        lines.append(("Joined", "by the case number in its subject"))
    if forwarder := complaint.get("forwarder"):
        lines.append(("Passed on by", f"{visible(forwarder)}. {_how_found(complaint)}"))
    if complaint.get("mixed"):
        lines.append(("Whose words", "some may be a colleague's, so they vouch for no amount or link"))
    if candidates:
        lines.append(shorten("Named in the text", visible(", ".join(candidates)), 300))
    if cc:
        more = f" and {count:,} more" if (count := complaint.get("more_cc")) else ""
        lines.append(shorten("Also sent to", visible(", ".join(cc)) + more, 300))
    return lines


def _how_found(complaint: dict[str, Any]) -> str:
    if place := _FOUND_IN.get(complaint.get("found_in", "")):
        return f"The customer's address is from {place}."
    if len(complaint.get("candidates", ())) > 1:
        return "It names several addresses, so none was chosen."
    return "It does not say who the customer is."


def _facts(complaint: dict[str, Any], shorten: Shortener) -> Lines:
    whole = prose(" · ".join(facts_in(complaint)))
    if (line := shorten("Facts", whole, 400))[1] != whole:
        return [line]
    return [(prose(label), prose(value)) for label, value in complaint.get("facts", ())]


def _said(message: Message) -> str:
    speaker = _SPEAKERS.get(message["by"]) or f"{visible(message['sender'])}, in Cc"
    subject = f" (subject “{prose(message['subject'])}”)" if "subject" in message else ""
    return f"{speaker}{subject}: {without_gaps(message['text'])}"
