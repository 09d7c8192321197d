"""A draft as a request: what its payload holds, and judging what a reviewer says to it.

The payload is the mail as it will go: `to`, `subject`, `text`, `signature` and, if anyone gets a copy, `cc`.
"""

from typing import Any, NotRequired, cast

from sayso.storage.requests import RequestRow, RequestStatus
from sayso.workflows.approvals.kinds import Kind
from sayso.workflows.approvals.verdicts import Edit, Verdict, invalid, not_offered
from sayso.workflows.base.schemas import Problem
from sayso.workflows.base.text import is_blank, scrub
from sayso.workflows.complaints.masking import mask_card_numbers
from sayso.workflows.complaints.review.claims import Claims, after_edit
from sayso.workflows.complaints.review.envelopes import HOLDS_A_CARD, edited_envelope, is_dead_end, recipient_of
from sayso.workflows.complaints.review.thresholds import ThresholdDetails, start_afresh
from sayso.workflows.complaints.review.translation import Translation, without_draft
from sayso.workflows.complaints.review.warnings import warnings_about
from sayso.workflows.complaints.sources.given import Given
from sayso.workflows.tools.secrets import map_text

# What one modal can hold in plain inputs.
MAX_REPLY = 30_000
# Starts the `problem` of a draft that is back from the mail server.
NOT_SENT = "The approved reply was not sent."
_APPROVE = {"type": "approve"}
_FIELDS = {"edit": ("text", "to", "subject", "cc"), "revise": ("feedback", "template"), "reject": ("reason",)}


class DraftDetails(ThresholdDetails):
    round: int
    # The latest feedback, and the text before it or before an edit.
    feedback: str | None
    previous: str | None
    previous_to: NotRequired[str | None]
    previous_subject: NotRequired[str]
    # What Edit offers: the people who were in Cc, and for want of a recipient the addresses that the text names.
    cc: NotRequired[list[str]]
    candidates: NotRequired[list[str]]
    # The recipient, if that is one of the team's own addresses or a forwarder, and so stands for no one customer.
    shared: NotRequired[str | None]
    # By customer, the numbers of the other cases that the model has read for this draft or an earlier round.
    drawn_from: NotRequired[dict[str, list[int]]]
    warnings: list[str]
    # The amounts and links that no source holds.
    unfounded: NotRequired[list[str]]
    # The numbers and names that only a precedent has.
    borrowed: NotRequired[list[str]]
    # Each of these is there only if the queue has it switched on.
    sources: NotRequired[Given]
    claims: NotRequired[Claims]
    translation: NotRequired[Translation]
    # Why there is no draft, or why the last one was not sent.
    problem: str | None
    # The template that it is from, and the others to choose from.
    template: str | None
    templates: list[str] | None
    # As the settings were when it was asked.
    can_mail: bool
    redirect_to: str | None
    # The queue whose mailbox it goes out through, and its From if the team has several.
    mailbox: NotRequired[str]
    sender: NotRequired[str | None]


def draft_details(request: RequestRow) -> DraftDetails:
    return cast(DraftDetails, request.details)


def body_of(payload: dict[str, Any]) -> str:
    return "\n\n".join(part for part in (payload["text"], payload["signature"]) if part)


class Draft(Kind):
    def judge(self, request: RequestRow, action: str, value: Any) -> Verdict | list[Problem]:
        # A card from an earlier release may still have the button.
        if action == "approve" and request.payload and is_dead_end(request.payload["to"]):
            return invalid("This would go to a no-reply address. Use Edit to give the customer's own.")
        if action not in request.decisions:
            return not_offered(request, action)
        value = value or {}
        if odd := [key for key, item in value.items() if key != "cc" and not isinstance(item, str | None)]:
            return invalid("Write this as text.", odd[0])
        extra = sorted(set(value) - {"type", *_FIELDS.get(action, ())})
        if action == "approve":
            return invalid('Use "edit" to change the reply.') if extra else Verdict(RequestStatus.APPROVED, _APPROVE)
        # An edit whose text is under another name must not approve the old text.
        if extra:
            return invalid(f"This does not go with {action!r}.", extra[0])
        if action == "edit":
            return _judge_edit(request, value)
        if action == "retry":
            return Verdict(RequestStatus.REVISED, {"type": "retry"}, alone=True)

        value = _fit_to_keep(value)
        if action == "reject":
            reason = None if is_blank(value.get("reason") or "") else value["reason"].strip()
            return Verdict(RequestStatus.REJECTED, {"type": "reject", "reason": reason}, note=reason, alone=True)
        if templates := draft_details(request)["templates"]:
            if (name := value.get("template")) not in templates:
                return invalid(f"Choose one of: {', '.join(templates)}.", "template")
            feedback = f"Use the template “{name}”."
            return Verdict(
                RequestStatus.REVISED, {"type": "revise", "feedback": feedback, "template": name}, feedback, alone=True
            )
        if is_blank(feedback := (value.get("feedback") or "").strip()):
            return invalid("Say what should change.", "feedback")
        return Verdict(RequestStatus.REVISED, {"type": "revise", "feedback": feedback}, note=feedback, alone=True)

    def is_slip(self, action: str) -> bool:
        return action == "edit"

    def redact(self, request: RequestRow, value: Any) -> Any:
        return _fit_to_keep(value)


def _judge_edit(request: RequestRow, value: dict[str, Any]) -> Verdict | list[Problem]:
    before, details = request.payload, draft_details(request).copy()
    text = scrub(value.get("text", before["text"]) or "")
    envelope = edited_envelope(before, value, details.get("cc", []))
    if isinstance(envelope, list):
        return envelope
    if is_blank(text):
        return invalid("The reply is empty.", "text")
    if len(text) > MAX_REPLY:
        return invalid(f"The reply has {len(text):,} characters, and the limit is {MAX_REPLY:,}.", "text")
    # Masking it here would send other words than the reviewer approved.
    if mask_card_numbers(text) != text:
        return invalid(HOLDS_A_CARD, "text")
    if (mail := {**envelope, "text": text}) == before:
        return Verdict(RequestStatus.APPROVED, _APPROVE)
    # The editor has settled who gets it, so the next one is offered no other address.
    details.update({"previous": before["text"], "previous_to": before["to"], "candidates": []})
    details["previous_subject"] = before["subject"]
    if text != before["text"]:
        # What the editor adds has a person for its source. An older draft names its doubts only in its warnings.
        unfounded = details.setdefault("unfounded", details["warnings"])
        details["warnings"] = warnings_about(text, unfounded, details.get("borrowed", ()))
        if "claims" in details:
            details["claims"] = after_edit(details["claims"], before["text"], text)
        if "translation" in details:
            details["translation"] = without_draft(details["translation"])
    if not _still_holds(details["problem"], before["text"], text):
        details["problem"] = None
    decisions = ["approve", *(decision for decision in request.decisions if decision not in ("approve", "retry"))]
    policy = start_afresh(details, request.policy, mail)
    edit = Edit(mail, policy, details, recipient_of(mail["to"]), decisions)
    return Verdict(RequestStatus.APPROVED, _APPROVE, edit=edit)


def _still_holds(problem: str | None, before: str, after: str) -> bool:
    """A draft that was cut off stays so until someone changes its end."""
    end = before.strip()[-20:]
    return bool(problem and end and not problem.startswith(NOT_SENT) and after.rstrip().endswith(end))


def _fit_to_keep(value: Any) -> Any:
    return map_text(value, lambda text: mask_card_numbers(scrub(text)))
