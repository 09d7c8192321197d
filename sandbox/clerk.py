"""The scripted drafter as the demo shows it: it asks the shop, follows a precedent, or quotes a help article."""

import re

from sayso.sandbox.drafter import draft, quotations
from sayso.sandbox.model import Json, Reply, ToolCall, text_of
from sayso.sandbox.phrases import ENGLISH

_ORDER = re.compile(r"\bA-\d{4}\b", re.IGNORECASE)
_PRICES = re.compile(r"price_eur\W+(\d+)\W+paid_eur\W+(\d+)")
_REFUNDED = re.compile(r"Refunded (\d+ EUR)")


def answer(body: Json) -> Reply | None:
    """None leaves it to the stock sentences."""
    prompt = text_of(body)
    quoted = quotations(prompt)
    order, results = _ORDER.search(" ".join(quoted["complaint"])), quoted["tool_result"]
    if order and body.get("tools") and not quoted["previous_draft"]:
        if not results:
            return ToolCall("get_order", {"order": order[0]})
        if (prices := _PRICES.search(results[-1])) and (excess := int(prices[2]) - int(prices[1])) > 0:
            return ToolCall("refund", {"order": order[0], "amount_eur": excess})

    text = draft(prompt)
    greeting, *paragraphs = text.split("\n\n")
    if refunded := _REFUNDED.search(" ".join([*results, *quoted["done"]])):
        return "\n\n".join([greeting, paragraphs[0], f"We have refunded {refunded[1]}.", *paragraphs[2:]])
    if quoted["past_reply"] and not (quoted["feedback"] or quoted["earlier_from_us"]):
        first, _, rest = quoted["past_reply"][0].partition("\n")
        return f"{greeting}\n\n{rest.strip() if first.endswith(',') else quoted['past_reply'][0]}"
    remedy = next((remedy for _, remedy in ENGLISH.topics.values() if remedy in text), None)
    if remedy and quoted["knowledge"]:
        return text.replace(remedy, " ".join(quoted["knowledge"][0].rpartition("\n\n")[2].split()))
    return None
