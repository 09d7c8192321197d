"""Telling a closed ticket from an open one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from sayso.bot.imports.cells import Cells, among, values
from sayso.bot.imports.names import MAX_NAME, STATUSES, TICKET_STATUSES, known, loose

CLOSED = (
    "Closed, Solved, Resolved, Done, Merged, Removed, Deleted, Archived, Spam, Duplicate, Auto-closed, "
    "Geschlossen, Gelöst, Erledigt, Fertig, Behoben, Zusammengeführt, Zusammengefasst, Entfernt, Gelöscht, Archiviert, "
    "Erfolgreich geschlossen, Erfolglos geschlossen, "
    "Cerrado, Cerrada, Resuelto, Resuelta, Solucionado, Solucionada, Hecho, Listo, Fusionado, Eliminado, Archivado, "
    "Atendido, Atendida, "
    "Fermé, Fermée, Clos, Close, Clôturé, Clôturée, Résolu, Résolue, Traité, Traitée, Fusionné, Supprimé, Archivé, "
    "Gesloten, Afgesloten, Opgelost, Afgehandeld, Gereed, Samengevoegd, Verwijderd, Gearchiveerd"
)
# An order ends in these ways too.
ENDED = (
    "Completed, Complete, Cancelled, Canceled, Declined, Abgeschlossen, Abgebrochen, Storniert, "
    "Completado, Completada, Finalizado, Finalizada, Cancelado, Cancelada, Terminé, Terminée, Annulé, Annulée, "
    "Voltooid, Afgerond, Geannuleerd"
)
# Only an order is in these.
SHIPPING = (
    "Shipped, Dispatched, Delivered, In transit, Fulfilled, Unfulfilled, Paid, "
    "Versandt, Versendet, Geliefert, Zugestellt, Bezahlt, Entregado, Entregada, En tránsito, Pagado, Pagada, "
    "Expédié, Expédiée, Livré, Livrée, Payé, Payée, Verzonden, Geleverd, Bezorgd, Betaald"
)
_CLOSED, _ENDED, _SHIPPING, SPAM = map(known, (CLOSED, ENDED, SHIPPING, "Spam, Junk"))
# "Closed - no answer" and "closed successful" are closed. "Close pending" and "Listo para enviar" are not.
_QUALIFIED = re.compile(
    r"(closed|solved|resolved|geschlossen|cerrad[oa]|gesloten)\b|([^-\u2013(:/,]*)[-\u2013(:/,]", re.IGNORECASE
)


@dataclass(frozen=True)
class Statuses:
    """Where a table says that a ticket is closed, and in which words. A state such as "WA" is none of them."""

    columns: Sequence[int]
    words: frozenset[str] = _CLOSED | _ENDED

    def say_closed(self, cells: Cells) -> bool:
        for at in self.columns:
            status = cells[at][:MAX_NAME].strip() if at < len(cells) else ""
            start = _QUALIFIED.match(status)
            if loose(status) in self.words or (start and loose(start[1] or start[2]) in self.words):
                return True
        return False


def find_statuses(header: Cells, below: Sequence[Cells]) -> Statuses:
    if columns := among(header, TICKET_STATUSES):
        return Statuses(columns)
    columns = among(header, STATUSES)
    may_be_orders = any(among(values(below, at), _SHIPPING) for at in columns)
    return Statuses(columns, _CLOSED) if may_be_orders else Statuses(columns)
