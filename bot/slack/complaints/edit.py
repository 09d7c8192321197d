"""The form behind a draft's Edit button."""

from typing import Any

from sayso.bot.slack.blocks import Block, clip, context, fields, length, plain, quoted
from sayso.bot.slack.cards.facts import Facts
from sayso.bot.slack.complaints.customer import complaint_in
from sayso.bot.slack.complaints.second_policy import edit_warning
from sayso.bot.slack.forms.dialogs import Errors, Inputs, Labelled, Values, text_input, typed, typed_in
from sayso.bot.slack.forms.long_text import MAX_INPUT, is_untouched, read_text, text_inputs
from sayso.storage.requests import RequestRow
from sayso.workflows.base.text import scrub, visible
from sayso.workflows.complaints.review.drafts import draft_details
from sayso.workflows.complaints.review.envelopes import (
    MAX_SUBJECT,
    candidates_for,
    is_dead_end,
    told_to_strangers,
    with_copies,
)
from sayso.workflows.complaints.review.warnings import new_placeholders

_MOST_CHECKBOXES, _OPTION_LENGTH = 10, 75


def about_the_recipient(facts: Facts) -> list[Block]:
    """Above the inputs, if the reply has nowhere to go yet: why not, and what the mail names."""
    to = facts.request.payload["to"]
    said = [f"{visible(to)} is a no-reply address."] if is_dead_end(to) else []
    if (said or not to) and (candidates := candidates_for(complaint_in(facts))):
        whose = "it is" if len(candidates) == 1 else "the one that you enter is"
        said.append(f"The mail names {visible(', '.join(candidates))}. Make sure that {whose} the customer's.")
    return [fields([("⚠️ Recipient", " ".join(said))])] if said else []


class EditReply(Inputs):
    def __init__(self, request: RequestRow) -> None:
        self._mail, self._details = mail, details = request.payload, draft_details(request)
        self._cc, candidates = details.get("cc", []), details.get("candidates", [])
        self._to = candidates[0] if len(candidates) == 1 else None if is_dead_end(mail["to"]) else mail["to"]
        # A workflow of the user's own may have set any subject.
        self._subject = subject = clip(" ".join(scrub(mail["subject"]).split()), MAX_INPUT)
        hint = "" if self._to and not candidates else "If this is empty, no mail is sent."
        if len(candidates) == 1:
            hint = f"⚠️ Only a suggestion from the mail, which anyone can write. {hint}"
        super().__init__(
            text_input("to", "Customer email", optional=True, line=254, initial=self._to, hint=hint),
            *(_cc_input(self._cc, mail.get("cc", [])) if self._cc else []),
            text_input(
                "subject", "Subject", optional=not subject, line=max(MAX_SUBJECT, length(subject)), initial=subject
            ),
            *text_inputs("text", "Reply", mail["text"]),
            *([quoted("Signature, added below the reply", mail["signature"])] if mail["signature"] else []),
            context(f"Submitting approves exactly this.{edit_warning(request)}"),
        )

    def read(self, values: Values) -> tuple[Any, Errors]:
        # Slack has been known to leave a prefilled value out, and a form from an earlier release has fewer inputs.
        to = typed(values, "to") if "to" in values else self._to or self._mail["to"]
        edit: dict[str, Any] = {"to": to, "text": read_text(values, "text", self._mail["text"])}
        if "subject" in values and not is_untouched(subject := typed(values, "subject") or "", self._subject):
            edit["subject"] = subject
        if "cc" in values:
            ticked = {option["value"] for option in values["cc"].get("value", {}).get("selected_options") or ()}
            edit["cc"] = [address for place, address in enumerate(self._cc) if str(place) in ticked]
        return edit, {}

    def written(self, values: Values) -> Labelled:
        """A long reply's parts are joined again."""
        envelope = typed_in((block for block in self.blocks if block.get("block_id") in ("to", "subject")), values)
        text = read_text(values, "text", self._mail["text"])
        return [*envelope, *([("Reply", text)] if text and text != self._mail["text"] else [])]

    def caution(self, value: Any) -> str | None:
        before, drawn_from = self._mail, self._details.get("drawn_from", {})
        after = with_copies({"to": (value["to"] or "").strip()}, value.get("cc", before.get("cc", [])), self._cc)
        exposure = told_to_strangers(drawn_from, after)
        cautions = (
            new_placeholders(f"{before['subject']}\n{before['text']}", f"{value.get('subject', '')}\n{value['text']}"),
            # Otherwise the card has said it.
            exposure if exposure != told_to_strangers(drawn_from, before) else None,
        )
        return " ".join(filter(None, cautions)) or None


def _cc_input(offered: list[str], kept: list[str]) -> list[Block]:
    shown = [visible(address) for address in offered]
    options = [{"text": plain(address, _OPTION_LENGTH), "value": str(place)} for place, address in enumerate(shown)]
    ticked = [option for option, address in zip(options, offered, strict=True) if address in kept]
    kind = "checkboxes" if len(options) <= _MOST_CHECKBOXES else "multi_static_select"
    element = {"type": kind, "action_id": "value", "options": options} | ({"initial_options": ticked} if ticked else {})
    # It is an address's end that says where a mail goes.
    too_long = [("In full", address) for address in shown if length(address) > _OPTION_LENGTH]
    return [
        {"type": "input", "block_id": "cc", "label": plain("Keep in Cc"), "optional": True, "element": element},
        *([fields(too_long)] if too_long else []),
    ]
