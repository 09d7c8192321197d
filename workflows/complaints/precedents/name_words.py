"""The words that are not taken for a customer's name, or not everywhere. A model made these lists."""

import unicodedata
from functools import lru_cache


@lru_cache(20_000)
def plain(word: str) -> str:
    """The same for "Müller", "MULLER" and "Mueller"."""
    letters = "".join(
        each for each in unicodedata.normalize("NFKD", word.casefold()) if not unicodedata.combining(each)
    )
    return letters.replace("ae", "a").replace("oe", "o").replace("ue", "u") if len(letters) > 4 else letters


def _words(text: str) -> frozenset[str]:
    return frozenset(map(plain, text.split()))


TITLES = _words(
    "mr mrs ms miss mx dr prof sir madam herr herrn frau familie monsieur madame mme mlle señor señora sr sra don doña "
    "meneer heer mevrouw signor signora"
)
# They stand where a name might, in a greeting, under a mail or in a column of names.
NO_NAMES = TITLES | _words(
    "customer customers client user guest member friend friends team support service there all everyone again valued "
    "sirs anonymous unknown none test visitor i we you your our my a the and or for to it this that is am are not no "
    "yes ok so very much in advance please thanks thank sorry hello hi dear regards best help urgent sent from "
    "unfortunately good morning afternoon evening angry unhappy disappointed frustrated annoyed loyal order invoice "
    "form name email phone address info contact mail office sales shop admin ltd inc llc gmbh co jr "
    "kunde kundin damen herren und zusammen ihr ihre danke cliente clienta et y klant en "
    "monday tuesday wednesday thursday friday saturday sunday"
)
# They count only as part of a longer name.
PARTICLES = _words("van von de der den del della di da du la le los las dos das el al bin ter ten zu mc mac st o d")
MONTHS = _words("april may june july august mai juni juli avril abril julio")
# Names that are everyday words too.
ORDINARY = MONTHS | _words(
    "will bill mark max pat sue rob ray art grant hope faith joy grace chance chase cash penny rich frank drew "
    "dawn summer autumn winter spring rose lily daisy iris ivy olive amber ruby pearl crystal jade violet ginger honey "
    "sky rain river brook forest wood woods stone hill field fields park lane street bridge house hall church wall "
    "gates bell ball box case page book cook baker carter porter driver carpenter gardener hunter guy king prince "
    "major young long short little small large low strong swift sharp smart wise love day days week weeks price "
    "black white brown green grey gray blue gold silver north south east west jack chip buck bud nick miles "
    "wade lance reed cliff dale glen fox wolf bird fish rice berry bean power powers banks post ward key lock "
    "more new free fine early still can do an he her him me us on be go oh ha ma man men sun son ten tan pan "
    "bin big hang sang sing song ping run win ever just real said "
    "klein gross lang kurz jung alt neu weiss schwarz braun ernst kraft sommer koch bauer mann ist war "
    "petit grand blanc pierre luz sol paz mar blanco bueno groot jong"
)
