"""The warning on a card whose request a restore may have brought back to life."""

from sayso.bot.slack.blocks import Block, section, when
from sayso.bot.slack.cards.facts import Facts
from sayso.storage.marks import Mark


def restore_warning(facts: Facts) -> list[Block]:
    """Work that began before the admins resumed may be a repeat, even a mail that was read from the mailbox again."""
    tx, first = facts.tx, facts.request
    if not (backup := tx.marks.get(Mark.BACKUP)):
        return []
    while first.replaces:
        first = tx.requests[first.replaces]
    resumed = tx.marks.get(Mark.RESUMED)
    if resumed and (facts.run or first).created_at > resumed.at:
        return []
    earlier = tx.restoring.earlier_card(first.id)
    link = facts.link(*earlier) if facts.link and earlier else None
    where = f"<{link}|its earlier card>" if link else "for an earlier card"
    return [
        section(
            f":warning: *Sayso was restored from a backup,* taken {when(backup.at)}. This may have been decided, and "
            f"carried out, since then. Check {where} before you decide."
        )
    ]
