"""The root of Sayso's errors, which lives in the lowest layer so that every layer can raise it."""


class SaysoError(Exception):
    """A mistake whose message names the bad value and the remedy."""


class StorageError(SaysoError):
    """The database cannot be used just now. Nothing of the failed transaction was stored."""


class Locked(StorageError):
    """Another process held a lock for longer than this transaction would wait."""
