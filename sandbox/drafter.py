"""The scripted stand-in for a model: stock sentences, picked by the complaint's topic and the reviewer's feedback."""

import re
from collections import defaultdict
from itertools import product

from sayso.sandbox.phrases import ENGLISH, GERMAN, Phrases

SUGGESTED_FEEDBACK = (
    "Make it shorter",
    "Warmer, please",
    "More formal",
    "Offer a voucher",
    "Offer a refund",
    "In German",
)

_FENCE = re.compile(r'<(\w+) id="(\w+)">(.*?)</\1 id="\2">', re.DOTALL)
# An agent's own instruction has no fences, but may end in a label such as "Feedback on it:".
_LABELLED = re.compile(r"^Feedback[^:\n]{0,30}:", re.MULTILINE)

_TOPICS = {
    "damage": r"broken|broke|crack|damag|shatter|faulty|defect|leak|stopped working|kaputt|beschädigt",
    "billing": r"charge|bill|invoice|payment|\bfees?\b|debit|overdra|rechnung|abgebucht",
    "wrong_item": r"wrong (item|size|colou?r|product)|instead of|falsche",
    "delivery": r"\blate\b|parcel|package|deliver|arriv|shipping|tracking|paket|lieferung",
    "account": r"log ?in|sign in|password|locked|account|passwort",
    "service": r"rude|on hold|ignored|no ?one|nobody|staff|unfreundlich",
}

# What feedback can ask for: the words that ask, and the setting that they change.
_WISHES = (
    (r"short|brief|concise|too long", "length", "short"),
    (r"longer|more detail|too short", "length", "full"),
    (r"\bformal|professional", "tone", "formal"),
    (r"warm|friendl|empath|kinder|apolog|informal|(less|too) formal", "tone", "warm"),
    (r"voucher|coupon|discount", "offer", "voucher"),
    (r"refund|money back", "offer", "refund"),
    (r"\b(no|not|don.t|never|without|remove|drop)\b[^.,;]{0,30}(voucher|coupon|discount|refund)", "offer", ""),
    (r"german|deutsch", "language", "de"),
    (r"english", "language", "en"),
)


def quotations(prompt: str) -> defaultdict[str, list[str]]:
    """By tag."""
    quoted = defaultdict(list)
    for tag, _, text in _FENCE.findall(prompt):
        quoted[tag].append(text.strip())
    return quoted


def draft(prompt: str) -> str:
    quoted, earlier = quotations(prompt), None
    if not quoted and len(parts := _LABELLED.split(prompt, maxsplit=1)) == 2:
        asked, feedback = parts
        if earlier := _own_draft_in(asked):
            asked = asked.replace(earlier[0], "")
            quoted.update(previous_draft=[earlier[0]], feedback=[feedback])
        quoted["complaint"] = [asked]
    complaint = " ".join([*quoted["subject"], *quoted["complaint"]]).lower()
    hits = {topic: len(re.findall(words, complaint)) for topic, words in _TOPICS.items()}
    topic = max(hits, key=lambda name: hits[name]) if any(hits.values()) else "other"
    german = len(set(re.findall(r"\b(ich|nicht|und|ist|meine?|habe|wurde|bitte)\b", complaint))) >= 2

    style = {"length": "full", "tone": "plain", "offer": "", "language": "de" if german else "en"}
    style |= earlier[1] if earlier else {}
    # A follow-up is not answered in the same words again.
    wording = len(quoted["earlier_from_us"])
    for feedback in quoted["feedback"]:
        before = dict(style)
        style |= {setting: value for words, setting, value in _WISHES if re.search(words, feedback.lower())}
        # Feedback that it cannot follow still gets a different draft.
        wording += style == before

    phrases = GERMAN if style["language"] == "de" else ENGLISH
    name = " ".join(" ".join(quoted["customer"]).split())
    if "Write a further message" in prompt and quoted["feedback"]:
        closing = phrases.closings[wording % len(phrases.closings)]
        return f"{_greeting(phrases, name, style)}\n\n{quoted['feedback'][0]}\n\n{closing}"
    text = _compose(phrases, name, topic, style, wording)
    return _compose(phrases, name, topic, style, wording + 1) if text in quoted["previous_draft"] else text


def _own_draft_in(text: str) -> tuple[str, dict[str, str]] | None:
    """An earlier draft that the text quotes, and its style, which is all that is left of earlier feedback."""
    found = []
    for language, phrases in (("en", ENGLISH), ("de", GERMAN)):
        for length, tone, offer in product(("full", "short"), phrases.tones, ("", *phrases.offers)):
            style = {"length": length, "tone": tone, "offer": offer, "language": language}
            drafts = (_compose(phrases, "", topic, style, wording) for topic in phrases.topics for wording in range(3))
            found += [(each, style) for each in drafts if each in text]
    return max(found, key=lambda each: len(each[0]), default=None)


def _greeting(phrases: Phrases, name: str, style: dict[str, str]) -> str:
    tone = phrases.tones[style["tone"]]
    return tone.greeting.format(name=name) if name else tone.greeting_without_name


def _compose(phrases: Phrases, name: str, topic: str, style: dict[str, str], wording: int) -> str:
    tone = phrases.tones[style["tone"]]
    trouble, remedy = phrases.topics[topic]
    greeting = _greeting(phrases, name, style)
    apology = tone.apologies[wording % len(tone.apologies)].format(trouble=trouble)
    action = " ".join(filter(None, (remedy, phrases.offers.get(style["offer"]))))
    if style["length"] == "short":
        return f"{greeting}\n\n{apology} {action}"
    closing = phrases.closings[wording % len(phrases.closings)]
    return f"{greeting}\n\n{tone.thanks} {apology}\n\n{action}\n\n{closing}"
