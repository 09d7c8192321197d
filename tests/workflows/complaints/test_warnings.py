import time

import pytest

from sayso.workflows.complaints.review.warnings import unfounded_in, warnings_about


def warnings_for(draft, sources):
    return warnings_about(draft, unfounded_in(draft, sources))


@pytest.mark.parametrize("placeholder", ["[Name]", "{name}", "{{ order_id }}", "<Your name>", "XX/XX/XXXX", "[名前]"])
def test_an_unfilled_placeholder_is_named(placeholder):
    draft = f"Dear {placeholder}, and again {placeholder}."
    assert warnings_for(draft, [draft]) == [f"The placeholder {placeholder} is not filled in."]


@pytest.mark.parametrize(
    ("draft", "source"),
    [
        ("We refund $20.", "I was charged {$20.00}"),
        ("Wir erstatten 20,00 €.", "€20"),
        ("$1,234.50", "1.234,5 EUR"),
        ("1\u202f234 €", "1234 euros"),
        ("1 234,50 €", "€1,234.50"),
        ("$0.50", "{$.50}"),
        ("₹1,00,000", "Rs. 100000"),
        ("$49.99", "I paid 49.99 for it"),
        ("$20", "on May 5 $20 went missing"),
        ("$20", "$20 100 days ago"),
        ("10% off", "Offer 10 percent at most"),
        ("See https://www.Shop.example/returns/.", "(shop.example/returns)"),
        ("See shop.example", "https://shop.example/returns"),
        ("Write to <Help@shop.example>", "help@shop.example"),
        ("[Returns](https://shop.example/r) [1] [sic] {$5.00}", "https://shop.example/r $5"),
        ("Case 12 takes 3 days.Thanks, e.g. on 12.05.2026 and/or later", ""),
    ],
)
def test_what_a_source_holds_raises_no_warning(draft, source):
    assert warnings_for(draft, iter(["other", source])) == []


@pytest.mark.parametrize(
    ("made_up", "source"),
    [
        ("amount $200", "$20.00 and $2,000"),
        ("amount $20", "20 days, or 20%"),
        ("amount 15 dollars", "$150"),
        ("amount 50%", "$50"),
        ("link https://shop.example/refund", "https://shop.example/refunds"),
        ("link https://shop.example.evil.test", "https://shop.example"),
        ("link hop.example", "shop.example"),
        ("link refunds@shop.example", "help@shop.example"),
    ],
)
def test_what_no_source_holds_is_named(made_up, source):
    assert warnings_for(f"Here is the {made_up}.", [source]) == [
        f"The {made_up} is not in the complaint, the guidelines or the feedback."
    ]


def test_many_findings_stay_short_enough_for_a_card():
    warnings = warnings_for(" ".join(f"[a{n}] ${n}, https://x.example/{n}{'y' * 500}" for n in range(100)), [])
    assert warnings[0] == "The placeholders [a0], [a1], [a2] and 97 more are not filled in."
    assert len(warnings) == 3
    assert max(map(len, warnings)) < 300


@pytest.mark.parametrize("unit", ["1", "1,", "111 ", "$", "a", "a.", "a@", "[a", "{", "X", "XX-", "www."])
def test_the_longest_complaint_is_quick(unit):
    text = unit * (100_000 // len(unit))
    start = time.process_time()
    warnings_for(text, [text])
    assert time.process_time() - start < 2
