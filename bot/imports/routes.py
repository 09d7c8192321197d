"""`sayso route`: where an import would put each complaint. It opens no database, and asks no model."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from sayso.bot.imports.screening import queue_named, screened
from sayso.bot.imports.tables import Options
from sayso.bot.imports.terminal import counted, on_one_line, summarise, tell
from sayso.bot.settings.schema import Settings
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.base.lengths import clip
from sayso.workflows.complaints.intake.incoming import MachineMail
from sayso.workflows.complaints.intake.intake import ImportedRow
from sayso.workflows.complaints.intake.routing import Door, reason_for, route, route_mail


def show_routes(settings: Settings, paths: Sequence[Path], options: Options) -> None:
    queues, team = settings.desk(), settings.team()
    named = queue_named(options, queues)
    left_out, totals = Counter[str](), Counter[str]()
    for where, item in screened(paths, options, settings, left_out, tell):
        if isinstance(item, MachineMail):
            left_out["skipped"] += 1
            tell(where, f"Skipped, since it is {item.reason}.")
            continue
        if isinstance(item, ImportedRow):
            complaint, (queue, why) = item.complaint, route(queues, item.complaint, Door(named=item.queue or named))
        else:
            complaint, (queue, why) = route_mail(queues, team, item, Door(named=named))
        totals[queue] += 1
        reason = f" ({reason_for(why, repr)})" if why else ""
        about = " ".join(filter(None, (complaint.email, clip(complaint.subject or complaint.text, 60))))
        print(on_one_line(f"{where}: {queue}{reason} | {about}"))

    lines = [f"{counted(totals.total(), 'complaint')}. Nothing was stored."]
    for each in queues:
        above = [other.name for other in queues.described_above(each)] if settings.model and totals[each.name] else []
        may_move = f", which the model may still move up to {' or '.join(above)}" if above else ""
        lines.append(on_one_line(f"  {each.name}: {totals[each.name]:,}{may_move}"))
    print()
    summarise("\n".join(lines), left_out)
    if left_out["bad"]:
        raise SaysoError("Mend what is listed above, or an import will leave it out.")
