"""Which of a case's files a model may see."""

from sayso.storage.transaction import Tx
from sayso.workflows.complaints.intake.incoming import Attachment

# What the large providers all take. Base64 adds a third, which makes these 5 MB and just under 20 MB.
MODEL_TYPES = {"image/jpeg", "image/png", "image/webp", "application/pdf"}
MODEL_MAX_BYTES, MODEL_MAX_TOTAL = 3_750_000, 14_000_000
MODEL_MAX_FILES = 10


def for_model(tx: Tx, case: int, *, until: float | None = None) -> tuple[Attachment, ...]:
    """The pictures and PDFs, oldest first. One that does not fit has no content. Later mails get the room first."""
    rows = [row for row in tx.attachments.of_case(case) if row.content_type.startswith(("image/", "application/pdf"))]
    if until is not None:
        rows = [row for row in rows if not row.mail_id or tx.mails[row.mail_id].at <= until]
    chosen: list[int] = []
    room = MODEL_MAX_TOTAL
    for row in sorted(rows, key=lambda row: -(row.mail_id or 0)):
        if not row.withheld and row.content_type in MODEL_TYPES and row.size <= min(room, MODEL_MAX_BYTES):
            chosen.append(row.id)
            room -= row.size
    contents = {id: tx.attachments.content(id) for id in chosen[:MODEL_MAX_FILES]}
    return tuple(Attachment(row.name, row.content_type, contents.get(row.id) or b"") for row in rows)
