"""Taking out of a text where someone lives, and how to reach or pay them, as far as its shape tells."""

import re
from collections.abc import Callable

_EMAIL = re.compile(r"(?<![\w.+'%=&-])[\w.+'%=&-]{1,80}(?:@|%40| ?[(\[]at[)\]] ?)[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}")
_IBAN = re.compile(r"\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4})(?: ?\d{4}){2,6}(?: ?\d{1,3})?\b")

# A bare row of digits may be an order's number, so it needs a word that announces it.
_PHONE = re.compile(
    r"(?P<lead>\b(?i:(?:tele)?phone|tel|t[eé]l[eé](?:fon|phone|fono)\w*|mobile?|cell|handy\w*|fax|whatsapp"
    r"|(?:call|ring|reach|text) me(?: back)?)(?i:[ .:]{1,3}(?:number|no|nr|is|ist|on|at|me)\b){0,3}[ .:]{1,3})"
    r"[+(]{0,2}\d(?:[ ()./-]{0,3}\d){6,14}(?!\d)"
    r"|(?<![\w+#/.-])(?:\(?\+\d(?:[ ()./-]{0,3}\d){7,14}"
    r"|(?:1[ -])?(?:\(\d{3}\) ?|\d{3}[.-])\d{3}[ .-]\d{4}"
    r"|0\d(?:\.\d\d){4}"
    r"|(?!\d\d[/-]\d\d[/-])\(?0(?=\d{1,4}[ )/-])(?:[ )/-]{0,3}\d){9,12})(?![\w-])"
)

_PROPER = r"[A-ZÀ-Þ][\w'\u2019-]{1,30}"
_NUMBER = r"\d{1,5}[a-zA-Z]?(?:[/-]\d{1,4})?\b"
_KINDS = (
    "street|road|avenue|lane|drive|boulevard|way|court|place|close|crescent|terrace|square|gardens|highway|parkway"
    "|st|rd|ave|ln|blvd|dr"
)
_STREET = (
    rf"{_NUMBER},? (?:(?:{_PROPER}|[NSEW]\.?|\d{{1,3}}(?:st|nd|rd|th)) ){{1,3}}(?i:{_KINDS})\b"
    r"|\d{1,5} (?!(?:\w+ )?(?:the|on|in|of|a)\b)(?:[a-z]{3,20} ){1,2}(?:street|road|avenue)\b"
    rf"|(?:{_PROPER} (?:Stra(?:ß|ss)e|Str\.|Weg|Allee|Platz)|[\w-]{{2,30}}(?i:stra(?:ß|ss)e|str\.|straat|gasse|allee)"
    rf"|{_PROPER}(?:weg|platz|damm|ufer|laan|gracht|plein|gatan|vägen|vej)) ?{_NUMBER}"
    rf"|{_NUMBER},? (?i:rue|avenue|boulevard|allée|impasse|chemin|quai)(?: (?:de|du|des|la)\b)* (?:[ld]')?[\w-]{{2,30}}"
    rf"(?: {_PROPER}){{0,2}}"
    rf"|(?:[Cc]alle|[Aa]venida|Plaza|Paseo|Via|Viale|Piazza|Rua)(?: (?:de|del|la|{_PROPER})){{1,4}},? {_NUMBER}"
    rf"|(?i:p\.? ?o\.? box|postfach|postbus) \d{{1,6}}"
)
_FLAT = r"(?i:apt|apartment|flat|unit|suite)\.? #?\d{1,4}[a-zA-Z]?\b"
_TOWN = rf"{_PROPER}(?: {_PROPER}){{0,2}}"
_THEN = r"(?:, ?\n?| |\n)"
_POSTCODE = r"(?:[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] \d[A-Z]\d)\b"
_WHERE = (
    rf"{_THEN}(?:{_TOWN}{_THEN}){{0,2}}(?:{_POSTCODE}|[A-Z]{{2,3}} \d{{4,5}}(?:-\d{{4}})?\b)"
    rf"|(?:{_THEN}| in )(?:[A-Z]{{1,2}}-)?\d{{4,5}}(?: ?[A-Z]{{2}})? {_TOWN}"
    rf"|, {_TOWN}(?= *(?:[.,\n]|\Z))"
)
_POSTAL = re.compile(
    rf"(?<![\w-])(?:(?:{_FLAT}{_THEN})?(?:{_STREET})(?:\.?{_THEN}{_FLAT})?(?:\.?(?:{_WHERE}))?"
    rf"|{_POSTCODE}(?<![GT]B)|{_TOWN}, [A-Z]{{2}} \d{{5}}\b)"
)
# A contact form's field, whatever its shape.
_FIELD = re.compile(
    r"(?im)^((?:(?:shipping|delivery|billing|postal|street) address|address|(?:liefer)?(?:adresse|anschrift)) ?: *)"
    r"(?!\[email])\S.*"
)
_DIGIT = re.compile(r"\d")


def without_contacts(text: str, may_stay: Callable[[str], bool]) -> str:
    """`may_stay` is asked about each mail address."""
    text = _EMAIL.sub(lambda found: found[0] if may_stay(found[0]) else "[email]", text)
    if _DIGIT.search(text):
        text = _PHONE.sub(lambda found: f"{found['lead'] or ''}[phone]", _IBAN.sub("[account]", text))
        text = _POSTAL.sub("[address]", text)
    return _FIELD.sub(r"\1[address]", text)
