import random
import time
from decimal import Decimal

import pytest

from sayso.workflows.complaints.review.amounts import amounts_in, largest_amount

WRITTEN = {
    "€5k": 5000,
    "5 k€": 5000,
    "EUR 2 million": 2_000_000,
    "1,200 EUR": 1200,
    "1.200 EUR": 1200,
    "1.200,50 €": "1200.5",
    "1 200 €": 1200,
    "EUR 1 200": 1200,
    "1\u202f200,5\u00a0€": "1200.5",
    "CHF 1'200": 1200,
    "Fr. 1\u2019200": 1200,
    "$1.5m": 1_500_000,
    "£2bn": 2_000_000_000,
    "5 Mio. Euro": 5_000_000,
    "1,5 Millionen Euro": 1_500_000,
    "2 millions d'euros": 2_000_000,
    "2 million 500 thousand dollars": 2_500_000,
    "1200k USD": 1_200_000,
    "500,- €": 500,
    "500.\u2013 CHF": 500,
    "500 US dollars": 500,
    "500-euro": 500,
    "Euro 500": 500,
    "EUR500": 500,
    "500eur": 500,
    "€100-200": 200,
    "€5\u201310k": 10_000,
    "0.125 €": "0.125",
    "$.50": "0.5",
    "₹1,00,000": 100_000,
    "Rs. 2 lakh": 200_000,
    "₹2 Cr": 20_000_000,
    "SFr 1500": 1500,
    "1500:- kr": 1500,
    "1500 dollari": 1500,
    "1500\u2060€": 1500,
    "$" + "9" * 25: 10**25 - 1,
    "five hundred euros": 500,
    "Two thousand, three hundred and forty-five dollars": 2345,
    "twelve hundred pounds": 1200,
    "half a million euros": 500_000,
    "one and a half million dollars": 1_500_000,
    "seventeen bucks": 17,
    "zweitausendfünfhundertdreißig Euro": 2530,
    "fünfundzwanzig Franken": 25,
    "eine halbe Million Euro": 500_000,
    "\u0661\u066c\u0662\u0660\u0660\u066b\u0665 ريال": "1200.5",
    "₹१२००": 1200,
    "\uffe5\uff11\uff0c\uff12\uff10\uff10": 1200,
    "1万2000円": 12_000,
    "二千五百元": 2500,
    "5만원": 50_000,
    "5 тыс. грн": 5000,
}


@pytest.mark.parametrize("written", WRITTEN)
def test_an_amount_is_read_as_people_write_it(written):
    amount = largest_amount(f"We refund {written} for order 9999999999, of 12.05.2026.")
    assert (amount.text, amount.value) == (written, Decimal(WRITTEN[written]))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("Order 48213 €20", 20),
        ("Order 48213 EUR 20", 20),
        ("For #48213 € 20 is due", 20),
        ("ORD-48213 EUR 20", 20),
        ("On 5 May 2026 EUR 20 went back", 20),
        ("On 2026-05-12 EUR 20 went back", 20),
        ("On 12.05.26 200 EUR went back", 200),
        ("20 EUR 12.05.2026", 20),
        ("20 EUR\n10115 Berlin", 20),
        ("It was 20 EUR. 500 others agree.", 20),
        ("20 € 150% sure", 20),
        ("For your order 500 EUR will be paid", 500),
        ("2000 EUR 14 days later", 2000),
        ("3 EUR 500", 500),
        ("500€50", 500),
        ("$20 100 days ago", 20_100),
        ("€20 more, €30 by May, $40 b/c of it, 50 € kindly", 50),
        ("**1,200** EUR", 1200),
        ("500 (five hundred) euros", 500),
        ("返金は5000円です", 5000),
        ("a thousand dollars", 1000),
        ("You get €450 100% back", 450),
        ("Amount (EUR): 1,500", 1500),
        ("Kettle   €     20.00\nRefund   €  1,500.00\nTotal    €       1,520.00", 1520),
        ("about €~1500", 1500),
    ],
)
def test_the_numbers_around_an_amount_are_told_from_it_or_else_the_larger_counts(text, value):
    assert largest_amount(text).value == value


@pytest.mark.parametrize(
    "text",
    [
        "Order 48213, of 12.05.2026, at 14:30",
        "150% and 200 percent",
        "5k steps, 2 million customers and five hundred thanks",
        "Try 500 times, in 300 European shops, with 200 random parts",
        "Someone euros, often dollars",
        "Call +49 30 123 456",
    ],
)
def test_a_number_without_a_currency_is_no_money(text):
    assert largest_amount(text) is None


def test_any_mixture_is_read_without_fault():
    pieces = [*"0159.,'-%$€ \n#km万五\u0131\u017f\u0665", "EUR", "million", "F\u0130VE", " and ", "order ", "000"]
    chance = random.Random(1)
    for _ in range(2000):
        text = "".join(chance.choices(pieces, k=12))
        assert all(amount.text in text and amount.value >= 0 for amount in amounts_in(text, bare_prices=True))


@pytest.mark.parametrize("unit", ["1 ", "1k", "€1-", "1 € ", ",000", "one ", "einein", "万", "1万"])
def test_the_longest_reply_is_read_quickly(unit):
    start = time.process_time()
    largest_amount("€" + unit * (30_000 // len(unit)))
    assert time.process_time() - start < 1
