"""A reply to a customer, as its reviewer sees it."""

import math
from typing import ClassVar

from sayso.bot.slack.blocks import (
    Block,
    changes,
    clip,
    context,
    divider,
    escape,
    fields,
    mention,
    prose,
    quoted,
    without_gaps,
)
from sayso.bot.slack.cards.content import Content, Lines, Shortener, one_line
from sayso.bot.slack.cards.facts import Facts
from sayso.bot.slack.cards.view import View
from sayso.bot.slack.cards.words import mentions
from sayso.bot.slack.complaints.calls import already_done, looked_up, not_done
from sayso.bot.slack.complaints.customer import complaint_in, customer_in, what_they_wrote
from sayso.bot.slack.complaints.edit import EditReply, about_the_recipient
from sayso.bot.slack.complaints.other_cases import other_cases_line
from sayso.bot.slack.complaints.second_policy import approvals_needed, next_approval, policy_after
from sayso.bot.slack.complaints.sources import sources_line
from sayso.bot.slack.complaints.translation import translated
from sayso.bot.slack.forms.dialogs import Dialog, Inputs, select_input, text_input
from sayso.storage.requests import Receipt, RequestKind, RequestRow, RequestStatus
from sayso.workflows.approvals.kinds import editor_of, predecessor_of
from sayso.workflows.base.text import visible
from sayso.workflows.complaints.mail import why_no_mail
from sayso.workflows.complaints.review.claims import sentences_on
from sayso.workflows.complaints.review.drafts import body_of, draft_details
from sayso.workflows.complaints.review.envelopes import is_dead_end, told_to_strangers


class DraftView(View):
    choices: ClassVar = {"retry": "New draft asked for"}
    receipts: ClassVar = {
        Receipt.SENT: ":outbox_tray: Sent.",
        Receipt.NOT_SENT: "Not sent by email. It was handed back in Slack.",
        Receipt.BOUNCED: ":warning: It was sent, but it bounced.",
        Receipt.RETRYING: "Not sent yet. The mail server is not taking it, and Sayso keeps trying.",
        Receipt.REFUSED: ":warning: Not sent. It was refused, and is back in review.",
        Receipt.PASSED_ON: "That is the first of two approvals.",
    }
    is_listed_as_its_run = True

    def _content(self, facts: Facts, shorten: Shortener) -> Content:
        request, details, mail = facts.request, draft_details(facts.request), facts.request.payload
        complaint, body = complaint_in(facts), without_gaps(body_of(mail))
        case = f"Case {request.case_number}" if request.case_number else "Complaint"
        until = request.decided_at or math.inf

        background = what_they_wrote(complaint, shorten)
        background += looked_up(facts, shorten, until=until)
        background += already_done(facts, shorten, "Already done", until=until)
        background += not_done(facts, shorten, until=until)
        background += _what_changed(facts, shorten)
        background += translated(request, shorten)
        background += sources_line(facts.tx, request)
        exposure = told_to_strangers(details.get("drawn_from", {}), mail)
        claims = sentences_on(details["claims"]) if "claims" in details else []
        if notes := [note for note in (details["problem"], exposure, *details["warnings"], *claims) if note]:
            background.append(quoted(*shorten("⚠️ Check", prose("\n".join(notes)), 1200 if claims else 700)))
        background += approvals_needed(request)

        envelope = _envelope(facts)
        subject = [divider(), fields(envelope), quoted(None, body)] if mail["text"] else []
        if details["template"] and not editor_of(request):
            subject.append(
                context(f"From the template “{escape(clip(details['template'], 80))}”. No model wrote this.")
            )

        about = (
            f"{case}: {'review the reply' if mail['text'] else 'no draft could be made'} for {customer_in(complaint)}"
        )
        said = ": ".join(str(part) for part in (complaint.get("subject"), complaint.get("text")) if part)
        return Content(
            title=f"{case}: {'reply to the customer' if mail['text'] else 'no draft yet'}",
            summary=f"{about} (round {details['round']}). “{one_line(said, 120)}”",
            byline=_byline(facts),
            background=background,
            cut=shorten.cut,
            subject=subject,
            lines=[*envelope, ("Reply", body)] if mail["text"] else [],
            labels={"retry": "Try again", **({} if mail["text"] else {"edit": "Write by hand"})},
            withheld=("approve",) if is_dead_end(mail["to"]) else (),
        )

    def form_head(self, facts: Facts, action: str) -> list[Block]:
        is_edit = action == "edit" and not facts.request.erased
        return [*super().form_head(facts, action), *(about_the_recipient(facts) if is_edit else [])]

    def _dialog(self, request: RequestRow, action: str) -> Dialog | None:
        match action:
            case "edit":
                return EditReply(request)
            case "revise" if templates := draft_details(request)["templates"]:
                return Inputs(select_input("template", "Template", templates))
            case "revise":
                return Inputs(text_input("feedback", "Feedback", hint="The model writes a new draft from this."))
            case "reject":
                return Inputs(text_input("reason", "Reason", optional=True, hint="Nothing is sent to the customer."))
        return None

    def list_notes(self, request: RequestRow) -> list[str]:
        notes = [f"round {number}"] if (number := draft_details(request)["round"]) > 1 else []
        return [*notes, "second approval"] if predecessor_of(request) else notes

    def what_follows(self, request: RequestRow) -> str | None:
        policy = policy_after(request)
        return policy and f"It is not sent until the policy “{escape(policy)}” approves too."

    def afterword(self, facts: Facts) -> list[Block]:
        return next_approval(self, facts)


def _byline(facts: Facts) -> list[str]:
    byline = [f"Round {draft_details(facts.request)['round']}"]
    if facts.request.submitter:
        byline.append(f"submitted by {mention(facts.request.submitter)}")
    return byline + _link_back(facts) + other_cases_line(facts, shared=draft_details(facts.request).get("shared"))


def _link_back(facts: Facts) -> list[str]:
    """To the card of the draft before this one, past those of any other requests in the run."""
    tx, card, run_id = facts.tx, facts.card, facts.request.run_id
    while card and run_id and (card := tx.posts.latest_card(run_id, before=card.id)):
        if (earlier := tx.requests[card.request_id]).kind != RequestKind.DRAFT:
            continue
        if not (facts.link and card.channel and card.ts and (link := facts.link(card.channel, card.ts))):
            break
        if earlier.id == predecessor_of(facts.request):
            return [f"<{link}|first approval>"]
        is_same_round = draft_details(earlier)["round"] == draft_details(facts.request)["round"]
        decided = f", decided by {mentions(earlier.voters)}" if earlier.voters else ""
        return [f"<{link}|{'earlier version' if is_same_round else 'previous round'}>{decided}"]
    return []


def _what_changed(facts: Facts, shorten: Shortener) -> list[Block]:
    details, text = draft_details(facts.request), facts.request.payload["text"]
    blocks = [quoted(*shorten("Feedback", details["feedback"], 600))] if details["feedback"] else []
    if details["previous"] and text and details["previous"] != text:
        editor = details.get("edited_by")
        blocks.append(context(f"*What {mention(editor)} changed*" if editor else "*What changed*"))
        blocks.append(changes(details["previous"], text, max(200, shorten.room(1600))))
    return blocks


def _envelope(facts: Facts) -> Lines:
    details, mail = draft_details(facts.request), facts.request.payload
    subject, cc = prose(mail["subject"]), visible(", ".join(mail.get("cc", ())))
    if (before := details.get("previous_subject", mail["subject"])) != mail["subject"]:
        subject += f" (changed from “{prose(before)}”)"
    if cc and details["can_mail"] and details["redirect_to"]:
        cc = f"nobody, as a trial, instead of {cc}"
    elif not cc and details.get("cc") and mail["to"] and facts.request.status == RequestStatus.PENDING:
        cc = "nobody, unless you keep them with Edit"
    sender = [("From", visible(address))] if (address := details.get("sender")) else []
    return [*sender, ("To", _recipient(facts)), *([("Cc", cc)] if cc else []), ("Subject", subject)]


def _recipient(facts: Facts) -> str:
    details, to = draft_details(facts.request), facts.request.payload["to"]
    back = "goes back to the submitter" if facts.request.submitter else "goes into this thread"
    if not to:
        choose = ". Choose one with Edit" * bool(details.get("candidates"))
        return f"no address, so it is not sent and {back}{choose}"
    shown = visible(to)
    # An earlier release may have sent it there.
    if is_dead_end(to) and facts.request.status != RequestStatus.APPROVED:
        choose = ". Choose the recipient with Edit" * (facts.request.status == RequestStatus.PENDING)
        return f"nobody, since {shown} is a no-reply address{choose}"
    if details.get("previous_to", to) != to:
        shown += f" (changed from {visible(details['previous_to'] or 'no address')})"
    if not details["can_mail"]:
        return f"{shown}, but {why_no_mail(details.get('mailbox'))}, so it is not sent and {back}"
    return f"{visible(details['redirect_to'])}, as a trial, instead of {shown}" if details["redirect_to"] else shown
