"""Finds well-known credentials in text and in JSON, and masks them.

Whoever wrote the text may want something approved unseen. So a mask covers only one run of the characters that tokens
are made of, what marks it as a credential stays in sight, and whatever could be a path, a host or an account is shown.
Each pattern starts at a fixed word and reads its run once, so the work is linear in the text.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

MASK = "**********"
Span = tuple[int, int]

_TOKEN = r"[A-Za-z0-9._~+/=-]"
_RUN = re.compile(f"{_TOKEN}+")
# Up to the first character that could end a shell's word or start a command.
_WORD = r"""[^\s;|&$`'"\\()<>{}*]"""
_LEADING_WORD = re.compile(f"{_WORD}*")

_SECRET_NAME = (
    r"pass(?:word|wd|phrase)|(?:api|secret|private|secret[_-]?access)[_-]?key|(?:client|api|webhook|signing)[_-]?secret"
    r"|(?:access|refresh|auth|api|bearer|session)[_-]?token"
)
_NAMES_A_SECRET = re.compile(f"(?i:{_SECRET_NAME})$|^(?:Proxy-)?Authorization$")
_NAMES_A_PAYEE = re.compile(
    r"(?i)(?:^to|iban|bic|payee|beneficiary|recipient|destination|account|wallet)s?(?:[_ -]?(?:id|number|no|name))?$"
)
_SCHEME = re.compile(r"(?i)(?:bearer|basic|token) +")

_PROVIDER_KEY = re.compile(
    r"(?:(?<![A-Za-z0-9_-])|(?<=\\n))(?:"
    r"(?:sk-(?:ant-|proj-)?|[sr]k_(?:live|test)_|whsec_|gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|xapp-|AIza|GOCSPX-"
    r"|ya29\.|hf_|gsk_|xai-|npm_|pypi-|shp(?:at|ss)_|dop_v1_|sayso_)([A-Za-z0-9_-]{16,}+)"
    r"|(?:AKIA|ASIA)([A-Z0-9]{16})\b"
    r"|eyJ([A-Za-z0-9_-]{8,}+\.eyJ[A-Za-z0-9_-]++\.[A-Za-z0-9_-]{16,}+)"
    r"|SG\.([A-Za-z0-9_-]{16,}+\.[A-Za-z0-9_-]{16,}+))"
)
_IN_A_HEADER = re.compile(
    rf"""(?i)(?:authorization["']?: ?["']?(?:bearer|basic|token)|api-key:) ({_TOKEN}{{8,}}+)"""
    rf"|\bbearer ({_TOKEN}{{16,}}+)"
)
_ASSIGNED = re.compile(rf"""(?i)(?:{_SECRET_NAME})(?:=["']?({_TOKEN}++)|": ?"({_TOKEN}++)"[,}}\n])""")
# A variable that is read again could be run, as in `PASSWORD=python3; $PASSWORD`.
_READ_AGAIN = re.compile(rf"(?i)(?:\$\{{?|printenv )\w{{0,40}}(?:{_SECRET_NAME})")
# With shell syntax in it, only a later "@" tells a password from a port or a tag.
_IN_A_URL = re.compile(
    rf"""://[^\s/?#:\\'"]{{0,200}}+:((?:(?![@/?#]){_WORD})*+(?:(?<!:\d\d)(?<!\d{{3}})[;|&$`(<>*][^\n@]{{0,200}}+)?)@"""
)
_PRIVATE_KEY = re.compile(r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----((?:(?:\r?\n|\\n)[A-Za-z0-9+/=]++)++)")
_KEY_LINE = re.compile(r"(?:\n|\\n)([A-Za-z0-9+/=]{16,})")

_ACCOUNT = re.compile(
    r"(?<![A-Z0-9])[A-Z]{2}\d\d(?=[A-Z0-9]{11})[A-Z]{0,5}\d{7}"
    r"|(?<![A-Za-z0-9])(?:[a-z]{2}\d\d[a-z]{0,4}\d{10,27}|0x[0-9a-fA-F]{40}|bc1[a-z0-9]{25,87})(?![A-Za-z0-9])"
)
_PATH_OR_HOST = re.compile(r"^[/.~-]|\.\.|\.[a-z]{2,12}$")
# A command, a variable, an option, a path or a host.
_COULD_BE_RUN = re.compile(r"^(?:[a-z_-]+|[A-Z_]+)\d?$|^[~-]|[/.]")


def mask(value: Any, name: str = "") -> Any:
    """JSON data with its credentials masked. `name` is that of the argument which holds it."""
    if isinstance(value, dict):
        return {key: mask(item, key) for key, item in value.items()}
    if isinstance(value, list):
        return [mask(item, name) for item in value]
    if isinstance(value, str):
        return MASK.join(between(value, spans_in(value, name)))
    return MASK if type(value) is int and _names_a_secret(name) else value


def credentials_in(value: Any, name: str = "") -> list[str]:
    """The text behind each mask that `mask` would make."""
    if isinstance(value, dict):
        return [found for key, item in value.items() for found in credentials_in(item, key)]
    if isinstance(value, list):
        return [found for item in value for found in credentials_in(item, name)]
    if isinstance(value, str):
        return [value[start:end] for start, end in spans_in(value, name)]
    return [str(value)] if mask(value, name) == MASK else []


def spans_in(text: str, name: str = "") -> list[Span]:
    """Where the credentials are, in order. No two touch."""
    found = [span for url in _IN_A_URL.finditer(text) for span in _in_password(text, *url.span(1))]
    scheme = _SCHEME.match(text)
    # Without a scheme, an `authorization` may be the payment that is to be captured.
    if _names_a_secret(name) or (scheme and name.lower().endswith("authorization")):
        start = scheme.end() if scheme else 0
        if not _ACCOUNT.match(re.sub("[ -]", "", text[start : start + 100])):
            found += _in_password(text, start, len(text))
    if not _NAMES_A_PAYEE.search(name[-40:]):
        found += _recognised(text)
    merged: list[Span] = []
    for start, end in sorted(found):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return [span for span in merged if not _ACCOUNT.search(text[slice(*span)])]


def between(text: str, spans: list[Span]) -> list[str]:
    """What is left of the text around the spans."""
    return [text[end:start] for (_, end), (start, _) in pairwise([(0, 0), *spans, (len(text), 0)])]


def _names_a_secret(name: str) -> bool:
    return bool(_NAMES_A_SECRET.search(name[-40:]))


def _in_password(text: str, start: int, end: int) -> list[Span]:
    """Its runs up to any shell syntax. After that only what reads as no command, and nothing if there are spaces."""
    syntax = _LEADING_WORD.match(text, start, end).end()  # type: ignore[union-attr]
    runs = _RUN.finditer(text, start, syntax if len(text[start:end].split(maxsplit=1)) > 1 else end)
    return [run.span() for run in runs if run.start() < syntax or not _COULD_BE_RUN.search(run[0])]


def _recognised(text: str) -> Iterator[Span]:
    matches = [*_PROVIDER_KEY.finditer(text), *_IN_A_HEADER.finditer(text)]
    if (assigned := list(_ASSIGNED.finditer(text))) and not _READ_AGAIN.search(text):
        matches += assigned
    matches += [line for key in _PRIVATE_KEY.finditer(text) for line in _KEY_LINE.finditer(text, *key.span(1))]
    for match in matches:
        start, end = match.span(match.lastindex or 0)
        # A sentence's full stop is no part of it.
        if _is_opaque(run := text[start:end].rstrip("."), has_prefix=match.re is _PROVIDER_KEY):
            yield start, start + len(run)


def _is_opaque(run: str, *, has_prefix: bool) -> bool:
    """Whether it reads as a token, and not as words, a number, a path or a host."""
    if not has_prefix and (_PATH_OR_HOST.search(run) or ("/" in run and ("." in run or run.islower()))):
        return False
    if re.search("[0-9]", run) and re.search("[A-Za-z]", run):
        return True
    return bool(re.search("[A-Za-z]{16}", run)) or len(re.findall("[a-z][A-Z]", run)) > 2
