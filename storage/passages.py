"""Which sources are passages, and of which files."""

from sayso.storage.table import Statements


class Passages(Statements):
    pass
