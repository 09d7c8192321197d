"""What a draft may rest on, and what it says beyond that."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sayso.workflows.complaints.conversation import earlier_in
from sayso.workflows.complaints.inputs import facts_in, further_in, headed
from sayso.workflows.complaints.review.borrowed import borrowed_in
from sayso.workflows.complaints.review.warnings import unfounded_in, warnings_about
from sayso.workflows.complaints.sources.given import Passage, Precedent, titled


@dataclass(frozen=True, kw_only=True)
class Grounds:
    # What `complaint_of` makes of the run's input.
    received: dict[str, Any]
    complaint: str
    guidelines: str
    feedback: Sequence[str] = ()
    done: Sequence[str] = ()
    looked_up: Sequence[str] = ()
    passages: Sequence[Passage] = ()
    # They vouch for nothing.
    precedents: Sequence[Precedent] = ()
    # What the round before took from its precedents, which may be others.
    borrowed_before: Sequence[str] = ()

    def of_the_team(self) -> list[tuple[str, str]]:
        """What can support a promise, each with its tag in a prompt. The customer's own words cannot."""
        further = [asked["instruction"]] if (asked := further_in(self.received)) else []
        texts = {
            "guidelines": [self.guidelines],
            "knowledge": titled(self.passages),
            "looked_up": self.looked_up,
            "done": self.done,
            "feedback": [*further, *self.feedback],
        }
        return [(tag, text) for tag, each in texts.items() for text in each if text]

    def said(self) -> list[str]:
        """What a colleague wrote, or may have, vouches for nothing. Nor do the customer's other cases."""
        messages = [{**self.received, "text": self.complaint}, *map(dict, earlier_in(self.received))]
        texts = (headed(each.get("subject"), each["text"]) for each in messages if not each.get("mixed"))
        return [*texts, *facts_in(self.received)]


class Doubts(NamedTuple):
    # The amounts and links that nothing vouches for.
    unfounded: list[str]
    # The numbers and names that only a precedent has.
    borrowed: list[str]
    # The sentences for Check.
    warnings: list[str]


def doubts_about(draft: str, grounds: Grounds, *, is_template: bool = False) -> Doubts:
    """It asks no model. A template's own amounts and links are the team's."""
    vouching = [*grounds.said(), *(text for _, text in grounds.of_the_team()), draft if is_template else ""]
    unfounded = unfounded_in(draft, vouching)
    theirs = [text for each in grounds.precedents for text in (each.complaint, each.reply)]
    # In a sentence, since a capital at its start would say nothing.
    theirs += [f"It has {each}." for each in grounds.borrowed_before]
    own = [text for text in vouching if text not in grounds.looked_up]
    own += [grounds.complaint, *(grounds.received.get(key, "") for key in ("name", "email", "note"))]
    for look_up in grounds.looked_up:
        # Its first line is the call, in which the model may have asked about a precedent's order.
        if not borrowed_in(look_up.partition("\n")[0], theirs, own):
            own.append(look_up)
    borrowed = borrowed_in(draft, theirs, own)
    return Doubts(unfounded, borrowed, warnings_about(draft, unfounded, borrowed))
