"""A name for a server that was given none: a word that people know it by, and a digest that tells it from others."""

import hmac
import json
import os
import re
from pathlib import PurePath
from urllib.parse import urlsplit

# What only starts the server. Any other option may be followed by a credential, so the search for a word ends there.
_LAUNCHER = re.compile(r"npx|bunx|uvx|uv|pipx|node|deno|bun|python[\d.]*|run|tool|-m|-y|--yes")


def name_of_command(command: list[str], token: str) -> str:
    word = "server"
    for part in command:
        # Without its folder or scope, its version and its extension.
        found = re.fullmatch(r"(\w[\w.-]*?)(\.(exe|cmd|py|[cm]?js|ts))?((@|==).*)?", PurePath(part).name)
        if found and "://" not in part:
            word = found[1]
        if not _LAUNCHER.fullmatch(found[1] if found else part):
            break
    # The same command in another folder may serve another repository.
    return _name(word, token, command, os.getcwd())


def name_of_url(url: str, headers: dict[str, str], token: str) -> str:
    # Other headers may lead to another account.
    return _name(urlsplit(url).hostname or "server", token, url, headers)


def _name(word: str, token: str, *identity: object) -> str:
    # With the token as its key, the digest gives its readers no way to test guesses at a password.
    digest = hmac.new(token.encode(), json.dumps(identity).encode(), "sha256").hexdigest()
    return f"{word[:80]}-{digest[:8]}"
