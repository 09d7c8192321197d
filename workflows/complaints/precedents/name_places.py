"""Where a mail usually has a name. In each pattern, the group "words" starts with it."""

import re

from sayso.workflows.base.scripts import UNSPACED

LETTERS = rf"[^\W\d_{UNSPACED}]+"
CLOSING = (
    r"(?i:(?:(?:with )?(?:kind|kindest|best|warm|warmest|many) )?(?:regards|wishes|thanks)(?: again| in advance)?"
    r"|thank you(?: very much| in advance)?|thanks (?:and|&) regards|(?:yours )?(?:sincerely|faithfully|truly)"
    r"|(?:yours|(?:all the )?best)(?! \w)|cheers|respectfully|thx|br"
    r"|(?:mit )?(?:freundlichen?|besten?|viele|liebe|herzlichen?) gr(?:ü|ue)(?:ß|ss)en?|gru(?:ß|ss)|danke|mfg|lg|vg"
    r"|(?:bien )?cordialement|merci|(?:un )?saludos?|atentamente|gracias|(?:met vriendelijke )?groet(?:en)?"
    r"|cordiali saluti|grazie)"
)
_HELLO = (
    r"(?i:dear|hi|hello|hey|good (?:morning|afternoon|evening)|hallo|liebe[rs]?|sehr geehrte[rs]?|guten (?:tag|morgen)"
    r"|bonjour|ch[eè]re?|hola|estimad[oa]|querid[oa]|beste|geachte|hoi|ciao|gentile|buongiorno|olá|prezad[oa]"
    r"|(?:thanks|thank you|sorry)(?=,? (?-i:[^\Wa-z])\w{1,30}(?: \w{1,30})?[,.!]))"
)
# Up to five words on one line. A full stop ends them, unless it follows an initial or a title.
_GAP = r"(?:[ \xa0'\u2019-]|(?:(?<=\b\w)|(?<=\b[MDS]r)|(?<=Ms)|(?<=Mrs))\. ?)"
_WORDS = rf"(?P<words>{LETTERS}(?:{_GAP}{LETTERS}){{0,4}})"

GREETING = re.compile(rf"(?m)^\W{{0,3}}{_HELLO}(?: +|, *(?=[^\n,.!]{{1,40}}(?:[.!]|,? *$))){_WORDS}")
SIGN_OFF = re.compile(
    rf"(?m)(?:(?:^|[.!?] +){CLOSING}(?:[,.!]? *\n\s{{0,9}}|[,.!]? +)|^-- ?\n){_WORDS}(?= *(?:[.!]? *$|[,(|]))"
)
INTRODUCED = re.compile(
    r"\b(?i:(?:my name is|my name's|mein name ist|ich hei(?:ß|ss)e|je m'appelle|me llamo|mijn naam is) "
    # A contact form's field.
    r"|(?m:^)(?:(?:first|last|full|your|customer|sur|vor|nach) ?)?name ?:\s{1,3}(?![^\n:]{1,20}:))" + _WORDS
)
TITLED = re.compile(rf"\b(?:Mrs?|Ms|Mx|Herrn?|Mme|Sra?)\.? (?=[^\Wa-z]){_WORDS}")
# These two often hold something else.
FIRST_LINE = re.compile(rf"\A{_WORDS}, *\n")
LAST_LINE = re.compile(rf"[.!?\n](?: *\n(?=\w)|\s{{1,3}}(?:--?|[\u2013\u2014~]) ?(?=\w)){_WORDS}(?:(?<=\b\w)\.)?\Z")

PLACES = (GREETING, SIGN_OFF, INTRODUCED, TITLED, FIRST_LINE, LAST_LINE)
