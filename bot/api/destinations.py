"""Where webhooks may go."""

import re
from collections.abc import Iterable
from urllib.parse import unquote

from yarl import URL

# Printable ASCII, without the backslash or a fragment.
_PLAIN = re.compile(r"[!\"$-\[\]-~]+")
# What some server or proxy takes for a way up: a dot segment, a backslash, a control, or a second layer of escapes.
_WAY_OUT = re.compile(r"/\.\.? *(?:[/;?#]|$)|[\\%\x00-\x1f\ufffd]")


def is_listed(url: str, prefixes: Iterable[str]) -> bool:
    """Whether the URL has a prefix's scheme, host and port, and its path or one beneath it.

    It is read by the parser that will send to it, and whatever two parsers might read differently is refused.
    """
    try:
        target = URL(url, encoded=True)
        if not _PLAIN.fullmatch(url) or "@" in target.raw_authority or _WAY_OUT.search(unquote(target.raw_path)):
            return False
        return any(_is_under(target, URL(prefix)) for prefix in prefixes)
    except ValueError:
        return False


def _is_under(target: URL, prefix: URL) -> bool:
    return (
        (target.scheme, (target.raw_host or "").lower(), target.port) == (prefix.scheme, prefix.raw_host, prefix.port)
        and f"{target.raw_path}/".startswith(prefix.raw_path.rstrip("/") + "/")
        and all(target.query.getall(name, []) == [value] for name, value in prefix.query.items())
    )
