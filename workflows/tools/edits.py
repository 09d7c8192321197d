"""An edit of a tool call whose card masks secrets: people edit what they see, and the tool gets what is real."""

from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise
from typing import Any

from sayso.storage.requests import RequestRow
from sayso.workflows.approvals.verdicts import Edit, invalid
from sayso.workflows.base.credentials import MASK, between, spans_in
from sayso.workflows.base.schemas import Problem
from sayso.workflows.base.values import same
from sayso.workflows.tools.calls import real_args, tool_details
from sayso.workflows.tools.secrets import masked_in

TYPE_AGAIN = "Type each secret in this again, in place of its mask."
# Gets the text before a mask and the text after it.
_Clue = Callable[[str, str], object]


class _Lost(Exception):
    """Nobody can tell what a mask stands for, or its secret would be shown."""


def edited_args(request: RequestRow, given: dict[str, Any]) -> dict[str, Any] | list[Problem]:
    """All the real arguments after the edit, with each secret back in place of its mask."""
    shown, before = request.payload["args"], real_args(request)
    args, has_masks = dict(before), not same(shown, before)
    for name, value in given.items():
        try:
            args[name] = _unmask(value, shown.get(name), before.get(name), name) if has_masks else value
        except _Lost:
            return invalid(TYPE_AGAIN, name)
        if name in before and name not in tool_details(request)["editable"] and not same(args[name], before[name]):
            return invalid("This may not be edited.", name)
    return args


def edit_of(request: RequestRow, args: dict[str, Any], shown: dict[str, Any], policy: str | None) -> Edit:
    """The request that asks about these arguments instead. `shown` is the same, masked."""
    details, was_shown, before = tool_details(request).copy(), request.payload["args"], real_args(request)
    details.setdefault("original", was_shown)
    details["changed_secrets"] = [
        name
        for name in args
        if name in details.get("changed_secrets", ())
        or masked_in(shown[name], args[name], name) not in ([], masked_in(was_shown.get(name), before.get(name), name))
    ]
    details["unmasked"] = None if same(args, shown) else args
    return Edit({**request.payload, "args": shown}, policy, details)


def _unmask(given: Any, shown: Any, real: Any, name: str) -> Any:
    if same(given, shown):
        return real
    if not _has_mask(given) or (same(shown, real) and _has_mask(shown)):
        return given
    if isinstance(given, dict) and isinstance(shown, dict):
        return {key: _unmask(item, shown.get(key), real.get(key), key) for key, item in given.items()}
    if isinstance(given, list) and isinstance(shown, list):
        return _unmask_list(given, shown, real, name)
    if isinstance(given, str) and isinstance(real, str) and shown != MASK:
        return _unmask_text(given, shown, real, name)
    raise _Lost


def _has_mask(value: Any) -> bool:
    return MASK in str(value)


def _unmask_list(given: list[Any], shown: list[Any], real: list[Any], name: str) -> list[Any]:
    """An item is known by being unchanged and like no other. A changed one is known if it is the only one."""
    places = defaultdict(list)
    for place, item in enumerate(shown):
        if _has_mask(item):
            places[str(item)].append(place)
    kept = {str(item) for item in given}
    changed = [item for item in given if _has_mask(item) and str(item) not in places]
    gone = [place for key, each in places.items() if key not in kept for place in each]
    if gone and len(given) < len(shown) and any(map(_has_mask, given)):
        # The one that is left may be the other, renamed.
        raise _Lost

    def unmask(item: Any) -> Any:
        candidates = places.get(str(item)) or (gone if len(changed) == 1 else [])
        if len(candidates) != 1:
            raise _Lost
        return _unmask(item, shown[candidates[0]], real[candidates[0]], name)

    return [unmask(item) if _has_mask(item) else item for item in given]


def _unmask_text(given: str, shown: str, real: str, name: str) -> str:
    spans = spans_in(real, name)
    *gaps, last = between(real, spans)
    # An asterisk before a mask would be taken for its start.
    if MASK.join([*gaps, last]) != shown or any(gap.endswith("*") for gap in gaps):
        raise _Lost
    secrets = []
    for gap, (start, end) in zip(gaps, spans, strict=True):
        # Asterisks that were there all along stand for themselves.
        secrets += [*[MASK] * gap.count(MASK), real[start:end]]
    secrets += [MASK] * last.count(MASK)
    first, *rest = pieces = given.split(MASK)
    text, restored = first, set[int]()
    for secret, piece in zip(_secrets_for(pieces, shown.split(MASK), secrets), rest, strict=True):
        restored.update(range(len(text), len(text) + len(secret)) if secret != MASK else ())
        text += secret + piece
    if restored.difference(*(range(*span) for span in spans_in(text, name))):
        raise _Lost
    return text


def _secrets_for(pieces: list[str], before: list[str], secrets: list[str]) -> list[str]:
    """The secret behind each mask between the pieces. One must never land in another's place, so nothing is guessed."""
    # Swapping two masks would change the text beside both.
    changes = sum(_bare(new) != _bare(old) for new, old in zip(pieces, before, strict=False))
    if len(pieces) == len(before) and changes < 2:
        return secrets
    known: dict[tuple[_Clue, object], set[str]] = defaultdict(set)
    clues = (_line, _prefix, lambda *_: None)
    for left, right, secret in zip(before, before[1:], secrets, strict=False):
        for clue in clues:
            known[clue, clue(left, right)].add(secret)
    found: list[str] = []
    for left, right in pairwise(pieces):
        candidates = next(filter(None, (known[clue, clue(left, right)] for clue in clues)), set())
        if len(candidates) != 1:
            raise _Lost
        found += candidates
    return found


def _bare(text: str) -> str:
    """Without what Slack does to edges and line ends."""
    return text.replace("\r", "").strip()


def _line(left: str, right: str) -> object:
    return left.rpartition("\n")[2], right.partition("\n")[0].rstrip()


def _prefix(left: str, _: str) -> object:
    return tuple(left.rsplit(maxsplit=1)[-1:])
