"""What a reviewer should look at twice in a draft."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal

from sayso.workflows.complaints.review.amounts import Amount, amounts_in
from sayso.workflows.complaints.review.borrowed import still_in

_PLACEHOLDER = re.compile(
    r"\[(?!sic\])[^\W\d][^\[\]\n]{0,80}\](?!\()"  # [Name], but not a Markdown link
    r"|\{\{? ?[^\W\d][^{}\n]{0,80}\}\}?"  # {name} and {{ name }}
    r"|<[^\W\d][\w '-]{0,80}>"  # <Your name>, but not <an@address>
    r"|(?-i:\bX{2,}(?:[/ -]X{2,})+\b|\bX{4,}\b)",  # XX/XX/XXXX, as redacted text has it
    re.IGNORECASE,
)
_UNFILLED = "not filled in"

_ENDINGS = "com|org|net|gov|edu|info|biz|io|co|app|dev|ly|shop|store|xyz|example|eu|uk|de|fr|nl|ca|au|ch|ru|cn"
_REST = r"[^\s<>\"'()\[\]{}]"
_LINK = re.compile(
    rf"(?i:https?://|\bwww\.){_REST}+"
    r"|(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}"
    # A bare name needs a known ending, or every missing space after a full stop would be a link.
    rf"|(?<![\w.@-])(?:[\w-]{{1,63}}\.){{1,8}}(?:(?:{_ENDINGS}|COM)\b(?:/{_REST}*)?|[a-z]{{2,10}}/{_REST}+)"
)


def unfounded_in(draft: str, sources: Iterable[str]) -> list[str]:
    """The amounts and links that no source holds, as they are written."""
    known_amounts: set[tuple[Decimal, bool]] = set()
    known_links: set[str] = set()
    for source in sources:
        known_amounts |= _meanings(*amounts_in(source, bare_prices=True))
        for _, target in _links(source):
            known_links.update((target, target.partition("/")[0]))
    amounts = [amount.text for amount in amounts_in(draft) if not _meanings(amount) & known_amounts]
    return list(dict.fromkeys([*amounts, *(text for text, target in _links(draft) if target not in known_links)]))


def warnings_about(text: str, unfounded: list[str], borrowed: Iterable[str] = ()) -> list[str]:
    """The sentences on the text's placeholders, and on what it holds of the `unfounded` and the `borrowed`."""
    amounts = _meanings(*(amount for each in unfounded for amount in amounts_in(each)))
    links = {target for each in unfounded for _, target in _links(each)}
    nowhere = "not in the complaint, the guidelines or the feedback"
    findings = (
        ("placeholder", _PLACEHOLDER.findall(text), _UNFILLED),
        ("amount", [amount.text for amount in amounts_in(text) if _meanings(amount) & amounts], nowhere),
        ("link", [link for link, target in _links(text) if target in links], nowhere),
    )
    sentences = [_sentence(noun, found, verdict) for noun, found, verdict in findings if found]
    if taken := still_in(text, borrowed):
        # Without a cap, since each may give another customer away.
        sentences.append(f"Only a precedent, which is another customer's, has {_listed(taken, most=len(taken))}.")
    return sentences


def new_placeholders(before: str, after: str) -> str | None:
    """A sentence on the placeholders that an edit brings in."""
    known = set(_PLACEHOLDER.findall(before))
    found = [each for each in _PLACEHOLDER.findall(after) if each not in known]
    return _sentence("placeholder", found, _UNFILLED) if found else None


def _meanings(*amounts: Amount) -> set[tuple[Decimal, bool]]:
    return {(reading, amount.is_percentage) for amount in amounts for reading in amount.readings}


def _links(text: str) -> Iterator[tuple[str, str]]:
    """Yield each link or mail address as written, with where it leads."""
    for match in _LINK.finditer(text):
        link = match[0].rstrip(".,;:!?*_")
        host, slash, path = re.sub(r"(?i)^(https?://)?(www\.)?", "", link).partition("/")
        yield link, (host.lower() + slash + path).rstrip("/")


def _sentence(noun: str, found: list[str], verdict: str) -> str:
    listed = _listed(found)
    return f"The {noun} {listed} is {verdict}." if len(set(found)) == 1 else f"The {noun}s {listed} are {verdict}."


def _listed(found: list[str], most: int = 4) -> str:
    items = [item if len(item) <= 60 else item[:59] + "…" for item in dict.fromkeys(found)]
    if len(items) > most:
        items[most - 1 :] = [f"{len(items) - most + 1} more"]
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))
