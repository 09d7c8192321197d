"""What the card of an external program's request says of its caller: how long that waits, and what it did."""

from sayso.bot.slack.blocks import Block, clip, mention, prose, quoted, section, when
from sayso.bot.slack.blocks.measure import escaped_length
from sayso.bot.slack.cards.facts import Facts
from sayso.bot.slack.cards.view import View
from sayso.storage.requests import RequestStatus
from sayso.storage.uses import UseRow, UseStatus
from sayso.workflows.approvals.deadlines import deadline_of
from sayso.workflows.external.rejoining import can_be_rejoined, earlier_use
from sayso.workflows.external.uses import lapses_at, refused_at


def about_the_caller(facts: Facts) -> list[str]:
    """For an open card, as mrkdwn."""
    if not (deadline := deadline_of(facts.request)):
        return []
    lines = [f"It expires {when(deadline)}, when its caller stops waiting."]
    if use := earlier_use(facts.tx, facts.request):
        ran = "ran" if use.status == UseStatus.SUCCEEDED else "may have run"
        lines.append(f":warning: *The same call {ran} already*, {when(use.used_at or 0)}. Approving runs it again.")
    return lines


def what_the_caller_did(view: View, facts: Facts) -> list[Block]:
    """For a settled card. A program need not use its approval, so nothing is said of one that only reads it."""
    request, deadline = facts.request, deadline_of(facts.request)
    if request.run_id or request.receipt:
        return []
    if use := facts.tx.uses.get(request.id):
        return _use(view, facts, use)
    if deadline and request.status == RequestStatus.EXPIRED and deadline <= (request.decided_at or 0):
        return [section("The caller stopped waiting.")]
    if request.status != RequestStatus.APPROVED:
        return []
    refused = None if request.erased else refused_at(facts.tx, request)
    if refused and refused >= lapses_at(request):
        return [section(f"It has not run. The approval had lapsed when its caller came, {when(refused)}.")]
    said = [f":double_vertical_bar: Held back by `/sayso pause`, {when(refused)}."] if refused else []
    if deadline and can_be_rejoined(facts.tx, request):
        said.append(f"It has not run, and will only if its caller comes back by {when(deadline)}.")
    elif refused:
        said.append("It has not run, and will only if its caller tries again after `/sayso resume`.")
    return [section(" ".join(said))] if said else []


def _use(view: View, facts: Facts, use: UseRow) -> list[Block]:
    if use.status == UseStatus.PRESUMED:
        return []
    if use.status == UseStatus.WITHDRAWN:
        by = facts.tx.submissions.withdrawn_by(use.request_id)
        return [section(f"The approval was withdrawn{f' by {mention(by)}' if by else ''} before it was used.")]
    at = when(use.reported_at or use.used_at or 0)
    unknown = (
        f"The caller could not tell, {at}." if use.reported_at else f"The approval was used, {at}, and no report came."
    )
    words = {
        UseStatus.USED: f"The approval was used, {at}.",
        UseStatus.UNKNOWN: f":warning: *The outcome is not known.* {unknown}",
        UseStatus.SUCCEEDED: f"{view.what_runs} ran, {at}.",
        UseStatus.FAILED: f":warning: *{view.what_runs} failed*, {at}.",
    }
    said = [quoted("The caller's report", clip(prose(use.message), 600, escaped_length))] if use.message else []
    return [section(words[use.status]), *said]
