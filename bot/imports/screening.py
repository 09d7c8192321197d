"""What in the files can become a case. The rest is counted, and reported where it stands."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from sayso.bot.imports.files import Closed, Item, Remark, read_files
from sayso.bot.imports.repeats import ReadSoFar
from sayso.bot.imports.rows import Bad
from sayso.bot.imports.tables import Options
from sayso.bot.settings.schema import Settings
from sayso.storage.cases import DEFAULT_QUEUE
from sayso.workflows.base.errors import InvalidField
from sayso.workflows.complaints.intake.intake import Importable, ImportedRow
from sayso.workflows.complaints.queues import Queues

# Hears where an item stands, and why it does not go in.
Tell = Callable[[str, str], None]


def screened(
    paths: Sequence[Path], options: Options, settings: Settings, left_out: Counter[str], tell: Tell
) -> Iterator[tuple[str, Importable]]:
    queues, read = settings.desk(), ReadSoFar()
    # Each of the mailboxes knows all our addresses.
    mailboxes = settings.mailboxes()
    email = mailboxes.get(queue_named(options, queues) or DEFAULT_QUEUE) or next(reversed(mailboxes.values()), None)
    for where, item in read_files(paths, options, email):
        item = _with_known_queue(item, queues)
        if isinstance(item, Closed):
            left_out["closed"] += 1
        elif isinstance(item, Remark):
            tell(where, item.text)
        elif isinstance(item, Bad):
            left_out["bad"] += 1
            tell(where, item.reason)
        elif reason := read.repeated_by(item):
            left_out["repeat"] += 1
            tell(where, reason)
        else:
            yield where, item


def queue_named(options: Options, queues: Queues) -> str | None:
    return None if options.queue is None else queues.named(options.queue).name


def _with_known_queue(item: Item, queues: Queues) -> Item:
    if not (isinstance(item, ImportedRow) and item.queue):
        return item
    try:
        return replace(item, queue=queues.named(item.queue).name)
    except InvalidField as error:
        return Bad(str(error))
