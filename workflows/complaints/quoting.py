"""Setting a text apart in a prompt."""

import hashlib


def quote(tag: str, text: str) -> str:
    # A text cannot contain its own digest, so it cannot close its quotation.
    mark = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]
    return f'<{tag} id="{mark}">\n{text}\n</{tag} id="{mark}">'
