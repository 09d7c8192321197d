"""What Slack says beside an error's code. It may quote what was sent, so that is taken out."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

MOST_REASONS, LONGEST = 10, 300
POINTER = re.compile(r"\[json-pointer:([\w/]*)\]", re.ASCII)
_QUOTE_OR_WORD = re.compile(
    r"""(?P<quote> (?<!\w) (["'`]) (.*\2(?!\w) | .*) | \S*[\\%]\S* )  # It may be cut short, or escaped.
    | \d+\ (characters|items)\b | \w+ | [^\x00-\x7f]""",
    re.DOTALL | re.VERBOSE,
)
# Slack's own words, which say nothing of a text that happens to use them too.
_SLACKS = re.compile(
    r"a|additional|all|allowed|an|at|be|characters|empty|error|failed|field|for|have|in|invalid|is|items|least|less"
    r"|match|missing|more|most|must|no|not|of|one|or|property|provide|required|schemas|than|the|to|unsupported|valid"
    r"|warn|\d+ (?:characters|items)"
)


def reasons_in(reply: dict[str, Any], sent: object) -> list[str]:
    """The scope that is `needed`, then each of `errors` and `response_metadata.messages`, once."""
    metadata = reply.get("response_metadata")
    said = [*_listed(reply.get("errors")), *_listed(metadata.get("messages") if isinstance(metadata, dict) else None)]
    pairs = list(_strings(sent))
    grammar = {key for key, _ in pairs} | {value for key, value in pairs if key == "type"}
    written = "\n".join(value for key, value in pairs if key != "type").casefold()

    def unless_written(found: re.Match[str]) -> str:
        word = found[0].casefold()
        if not written or word.strip("\"'`") in grammar or _SLACKS.fullmatch(word):
            return found[0]
        return "…" if found["quote"] or word in written or not word.isascii() else found[0]

    reasons = [f"needs the scope {reply['needed']}"] if reply.get("needed") else []
    for text in map(_as_text, said[: 2 * MOST_REASONS]):
        words = _QUOTE_OR_WORD.sub(unless_written, POINTER.sub("", text).removeprefix("[ERROR]")[:3000])
        pointer = [found[0] for found in POINTER.finditer(text)][-1:]
        reasons.append(" ".join([*re.sub(r"…(\W*…)+", "…", words)[:LONGEST].split(), *pointer]))
    return list(dict.fromkeys(filter(None, reasons)))[:MOST_REASONS]


def told(code: str, reasons: Sequence[str]) -> str:
    return f"{code} ({'; '.join(reasons)})" if reasons else code


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def _as_text(entry: object) -> str:
    """`blocks.validate` gives objects, and every other method text."""
    if not isinstance(entry, dict):
        return str(entry)
    pointer = f" [json-pointer:{entry['pointer']}]" if "pointer" in entry else ""
    return f"{entry.get('message') or entry.get('code') or entry.get('error') or ''}{pointer}"


def _strings(value: object, key: str = "") -> Iterator[tuple[str, str]]:
    """Each value with its key."""
    if isinstance(value, dict):
        for name, item in value.items():
            yield name, ""
            yield from _strings(item, name)
    elif isinstance(value, list):
        for item in value:
            yield from _strings(item, key)
    elif value is not None:
        yield key, str(value)
