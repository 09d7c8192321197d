"""Which sources are precedents, and whose."""

from sayso.storage.table import Statements


class Precedents(Statements):
    pass
