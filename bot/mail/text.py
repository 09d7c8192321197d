"""A mail's words: decoded, out of their HTML, and without the history that they quote."""

import re
from contextlib import suppress
from email.message import EmailMessage
from typing import cast

import webencodings
from inscriptis import get_annotated_text
from inscriptis.css_profiles import CSS_PROFILES
from inscriptis.model.config import ParserConfig

_HTML = ParserConfig(css=CSS_PROFILES["strict"], display_links=True, annotation_rules={"blockquote": ["quote"]})

_MAX_MARKER = 400
# "On Monday, Dana <dana@example.com> wrote:". It has a date or an address, which "On the box you wrote:" has not.
_WROTE = re.compile(
    r"(?=.*[\d@])(?:On\b.*\bwrote|Am\b.*\bschrieb.*|Le\b.*\ba écrit|El\b.*\bescribió|Il\b.*\bha scritto"
    r"|Em\b.*\bescreveu|Op\b.*\bschreef.*|(?=.*\d:\d\d).*<[^<>\s]+>[^<>]{0,30})\s?[:\uff1a]"
)
_BY_A_PROGRAM = re.compile(r"@|\d:\d\d")
_ORIGINAL = re.compile(
    r"-{2,} ?(?:original message|ursprüngliche nachricht|message d'origine|mensaje original) ?-{2,}", re.IGNORECASE
)
_FROM = re.compile(r"\*?(?:From|Von|De|Da|Van)\s?:")
_SENT = re.compile(r"\*?(?:Sent|Date|Gesendet|Datum|Envoyé|Enviado(?: el)?|Inviato|Verzonden)\s?:")
_SUBJECT = re.compile(r"\*?(?:Subject|Betreff|Objet|Asunto|Assunto|Oggetto|Onderwerp)\s?:")
_FORWARDED = re.compile(r"-{2,} ?forwarded message ?-{2,}|begin forwarded message:", re.IGNORECASE)
_FORWARD_SUBJECT = re.compile(r"(?:fwd?|wg|tr|rv)\s?:", re.IGNORECASE)


def text_of(part: EmailMessage) -> str:
    text = cast(bytes, part.get_payload(decode=True) or b"").decode(_codec(part.get_content_charset("")), "replace")
    if part.get_content_subtype() == "html":
        return _from_html(text)
    return text.removeprefix("\ufeff").replace("\r\n", "\n")


def _codec(label: str) -> str:
    """Mail programs mean by a label what browsers do: "gb2312" is GBK, and "iso-8859-1" has curly quotes."""
    if (web := webencodings.lookup(label)) and web.name not in ("replacement", "x-user-defined", "utf-16le"):
        return web.codec_info.name
    with suppress(LookupError, ValueError):
        b"text".decode(label, "replace")
        return label
    return "utf-8"


def _from_html(html: str) -> str:
    """Quotations get the marks that they would have in plain text."""
    page = get_annotated_text(html, _HTML)
    text, pieces, done = page.get("text", ""), [], 0
    for start, end, _ in sorted(page.get("label", ())):
        start = max(start + text.startswith("\n", start), done)
        if end > start:
            pieces += [text[done:start], *(f"> {line}" for line in text[start:end].splitlines(keepends=True))]
            done = end
    return "".join([*pieces, text[done:]])


def without_history(text: str, subject: str, *, is_reply: bool) -> str:
    """What the customer wrote this time, above, between or below the quotations. What they forward is kept."""
    if _FORWARD_SUBJECT.match(subject):
        return text
    lines, kept = text.split("\n"), list[str]()
    marks = [line.strip() if len(line) <= _MAX_MARKER else line[:20].strip() for line in lines]
    at = 0
    while at < len(lines):
        if _FORWARDED.fullmatch(marks[at]):
            kept += lines[at:]
            break
        if _starts_copy(marks[at : at + 8]):
            break
        if size := _attribution(marks[at : at + 2]):
            if next((marks[i] for i in range(at + size, len(marks)) if marks[i]), "").startswith(">"):
                at, is_reply = at + size, True
                continue
            # With no marks on the quotation, all the rest is history, unless the customer typed that line.
            if is_reply and _BY_A_PROGRAM.search(" ".join(marks[at : at + size])):
                break
        if not (is_reply and marks[at].startswith(">")):
            kept.append(lines[at].rstrip())
        at += 1
    return re.sub(r"\n{3,}", "\n\n", "\n".join(kept)).rstrip("_ \n").strip() or text


def _attribution(marks: list[str]) -> int:
    """How many lines "… wrote:" takes here. Long ones are wrapped."""
    if marks[0].startswith(">"):
        return 0
    if marks[0].endswith((":", "\uff1a")) and _WROTE.fullmatch(marks[0]):
        return 1
    is_wrapped = marks[0][:3] in ("On ", "Am ", "Le ", "El ", "Il ", "Em ", "Op ") and marks[-1].endswith(":")
    return 2 if is_wrapped and not _WROTE.fullmatch(marks[-1]) and _WROTE.fullmatch(" ".join(marks)) else 0


def _starts_copy(marks: list[str]) -> bool:
    """Outlook quotes without marks, under the earlier mail's headers."""
    if _FROM.match(marks[0]):
        return any(map(_SENT.match, marks)) and any(map(_SUBJECT.match, marks))
    return _ORIGINAL.fullmatch(marks[0]) is not None
