"""Which thread a case's attachments go to, and the note there about those that are not in it.

Each file goes to a channel once, under the first card to land there. Later cards link to that thread.
A move to another queue starts that afresh.
"""

from sayso.bot.slack.cards.facts import Link
from sayso.bot.slack.outbox.news import Message, of_run
from sayso.storage.attachments import AttachmentRow
from sayso.storage.posts import PostKind, PostRow
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.text import visible

# In place of an error of Slack's.
SWITCHED_OFF = "switched_off"
MOST_LINKS = 10


def place_files(scope: Scope, card: PostRow) -> None:
    """Give a card that has landed the files that no card in its channel has."""
    tx = scope.tx
    case = tx.runs[card.run_id].case_number
    files = tx.attachments.of_case(case) if case else []
    # A draft that a follow-up voided before its card landed leaves them to the next.
    if not (case and files) or tx.runs.of_case(case)[-1].id != card.run_id:
        return
    placed = {post.details["attachment"]: post for post in _files_beside(scope, card)}
    # A follow-up that is still waiting will get a card of its own.
    later = {mail.id for mail in tx.mails.waiting()}
    for file in (each for each in files if each.mail_id not in later):
        if not (post := placed.get(file.id)):
            scope.post_in_thread(PostKind.FILE, card, run_id=card.run_id, details={"attachment": file.id})
        elif not tx.posts.get(post.parent_id):
            # Its card was deleted.
            tx.posts.update(post, parent_id=card.id)
            tx.posts.redraw(post, scope.now)
    refresh_note(scope, card)


def refresh_note(scope: Scope, card: PostRow) -> None:
    """A note that has nothing to say is dropped when its turn comes."""
    parts = [post for post in scope.tx.posts.thread(card.id) if post.kind == PostKind.FILES_NOTE]
    for part in parts:
        scope.tx.posts.redraw(part, scope.now)
    if not parts and (_missing(scope, card) or _earlier_cards(scope, card)):
        scope.post_in_thread(PostKind.FILES_NOTE, card, run_id=card.run_id)


def draw_note(scope: Scope, note: PostRow, link: Link, *, is_out: bool) -> list[Message]:
    card = scope.tx.posts.get(note.parent_id)
    missing, earlier = (_missing(scope, card), _earlier_cards(scope, card)) if card else ([], [])
    if not (missing or earlier or is_out):
        return []
    # Slack will not update a message that had such lines to one that has none.
    lines = [("", "These attachments are only in the mail itself:"), *missing] if missing else []
    if is_out and not missing:
        lines = [("", "No attachment is missing here.")]
    lead = _where_earlier(earlier, link) if earlier else None
    return of_run(note, scope.tx.runs[note.run_id], lead, lines, gist="About its attachments.")


def _files_beside(scope: Scope, card: PostRow) -> list[PostRow]:
    """The case's files in this card's channel, since its last move."""
    files = scope.tx.posts.files(scope.tx.runs[card.run_id].case_number or 0, card.address)
    return [] if card.kind == PostKind.MOVED else [post for post in files if not post.details.get("moved")]


def _missing(scope: Scope, card: PostRow) -> list[tuple[str, str]]:
    """Each file that should be in this thread and is not, with the reason."""
    case = scope.tx.runs[card.run_id].case_number or 0
    posts = {post.details["attachment"]: post for post in _files_beside(scope, card)}
    here = [(file, posts[file.id]) for file in scope.tx.attachments.of_case(case) if file.id in posts]
    reasons = [(file.name, _why_not(file, post)) for file, post in here if post.parent_id == card.id]
    return [(visible(name), reason) for name, reason in reasons if reason]


def _why_not(file: AttachmentRow, post: PostRow) -> str | None:
    if file.withheld:
        return file.withheld
    if code := post.details.get("given_up"):
        return "Uploads were switched off." if code == SWITCHED_OFF else f"Slack refused it ({code})."
    return f"Slack has not taken it yet ({post.error}). Sayso keeps trying." if post.error else None


def _earlier_cards(scope: Scope, card: PostRow) -> list[PostRow]:
    posts, files = scope.tx.posts, _files_beside(scope, card)
    ids = sorted({post.parent_id for post in files if post.parent_id and post.parent_id < card.id})
    return [earlier for earlier in map(posts.get, ids) if earlier]


def _where_earlier(cards: list[PostRow], link: Link) -> str:
    urls = [url for card in cards[-MOST_LINKS:] if (url := link(str(card.channel), str(card.ts)))]
    if len(cards) == 1:
        return f"Earlier attachments are under {f'<{urls[0]}|an earlier card>' if urls else 'an earlier card'}."
    links = ", ".join(f"<{url}|{number}>" for number, url in enumerate(urls, len(cards) - len(urls) + 1))
    return f"Earlier attachments are under {len(cards)} earlier cards{f': {links}' if links else ''}."
