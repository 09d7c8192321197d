"""What the admins are told about the installation as a whole."""

from sayso.bot.slack.blocks import context, mention, message, section, when
from sayso.bot.slack.cards.words import ERASED
from sayso.bot.slack.outbox.news import Message
from sayso.storage.audit import SYSTEM
from sayso.storage.posts import PostKind, PostRow
from sayso.storage.restoring import CASE_GAP
from sayso.workflows.approvals.scope import Scope


def _hold(scope: Scope, post: PostRow) -> list[Message]:
    by, since = post.details["by"], post.details.get("at")
    if since is None:
        did = "paused all sending and gated tools" if post.details["paused"] else "resumed sending and gated tools"
        return [message(f"An admin has {did}.", [section(f"{mention(by)} has {did}.")])]
    if not scope.tx.holds.current():
        return []
    if by == SYSTEM:
        return [_restored(scope, since)]
    text = (
        f":double_vertical_bar: *Sending and gated tools are still paused.* {mention(by)} paused them {when(since)}. "
        "What is approved waits until an admin types `/sayso resume`."
    )
    return [message("Sending and gated tools are still paused.", [section(text)])]


def _restored(scope: Scope, taken_at: float) -> Message:
    steps = [
        "Compare `sayso list` with your sent mail and payments, and `/sayso withdraw` whatever was carried out since.",
        "Erase again any customer who was erased since.",
        "Type `/sayso resume`. What is approved then goes ahead, and what is open gets a new card with a warning.",
    ]
    if any(token.suspended_at for token in scope.tx.tokens.by_name()):
        steps.append(
            "API tokens are suspended. Run `sayso token enable NAME` for each that you have not revoked since."
        )
    lead = (
        f":warning: *Sayso was restored from a backup,* taken {when(taken_at)}. It knows nothing of what happened "
        "since, so it sends nothing and takes no decision until an admin resumes."
    )
    blocks = [
        section(lead),
        section("\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1))),
        context(f"Case numbers jump by {CASE_GAP:,}, so that none is given out twice."),
    ]
    return message("Sayso was restored from a backup, and waits for an admin to resume.", blocks)


def _witness(_: Scope, post: PostRow) -> list[Message]:
    text = f"The audit log has reached entry {post.details['seq']:,}."
    command = f"sayso audit verify --contains {post.details['hash']}"
    return [message(text, [section(text), context(f"Keep this message. To check the log against it: `{command}`")])]


def _model_limit(_: Scope, post: PostRow) -> list[Message]:
    text = f"The daily limit of model calls is reached: {post.details['calls']:,}."
    effect = (
        f"The count starts again {when(post.details['at'])}. Until then, cards come without a draft and offer "
        "*Write by hand*. The model sorts, checks and translates nothing, and agents fail."
    )
    remedy = (
        "If these are real complaints, raise `max_calls_per_day` under `[model]` and restart Sayso. "
        "*Try again* on a card then gets its draft. If they are spam, close them with `/sayso close`."
    )
    return [message(text, [section(f":warning: *{text}* {effect}"), section(remedy)])]


def _retired(scope: Scope, post: PostRow) -> list[Message]:
    return [message(ERASED, [section(ERASED)])] if scope.tx.requests[post.request_id].erased else []


NOTICES = {
    PostKind.HOLD: _hold,
    PostKind.WITNESS: _witness,
    PostKind.MODEL_LIMIT: _model_limit,
    PostKind.RETIRED: _retired,
}
