"""The warning on a card whose request a restore may have brought back to life."""

from sayso.bot.slack.blocks import Block, section, when
from sayso.bot.slack.cards.facts import Facts
from sayso.storage.marks import Mark
from sayso.workflows.engine.holds import may_be_a_repeat


def restore_warning(facts: Facts) -> list[Block]:
    tx, first = facts.tx, facts.request
    if not (backup := tx.marks.get(Mark.BACKUP)):
        return []
    while first.replaces:
        first = tx.requests[first.replaces]
    if not may_be_a_repeat(tx, (facts.run or first).created_at):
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
