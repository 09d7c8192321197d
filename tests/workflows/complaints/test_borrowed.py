import time

import pytest

from sayso.workflows.complaints.review.borrowed import borrowed_in
from sayso.workflows.complaints.review.grounds import Grounds, doubts_about
from sayso.workflows.complaints.sources.given import Passage, Precedent


@pytest.mark.parametrize(
    ("precedent", "draft", "borrowed"),
    [
        ("It ships under order 88412907.", "Your order 88412907 ships.", ["88412907"]),
        ("Order 8841 2907", "Order 88412907", ["88412907"]),
        ("Order 88412907", "Order 8841 2907", ["8841 2907"]),
        ("Order AB-10422", "Order 10422", ["10422"]),
        ("Parcel 1Z999AA10123456784", "See 1Z999AA10123456784.", ["1Z999AA10123456784"]),
        ("Call 030 1234 567", "Ring 030-1234-567 today", ["030-1234-567"]),
        ("It left on 12.05.2026", "It left on 12.05.2026.", ["12.05.2026"]),
        ("注文番号88412907です", "ご注文88412907を発送しました", ["88412907"]),
        ("طلب ٨٨٤١٢٩٠٧", "Order 88412907", ["88412907"]),
        ("We told your wife Marta Oyelaran.", "Marta Oyelaran will get it.", ["Marta Oyelaran"]),
        ("We told Mr. Oyelaran.", "Dear Mr. Oyelaran,\n\nSorry.", ["Oyelaran"]),
        ("Sorry! Marta sends a lid.", "Sorry! Marta sends a lid.", ["Marta"]),
        ("Shipping is free. This helps. Tell us the day. Send photos. Someone will call.",) * 2 + ([],),
        ("MARTA signed for it", "It was left with Marta.", ["Marta"]),
        ("It broke.\n\nThanks,\nMarta", "Marta is told.", ["Marta"]),
        ("It went to 14 Birch Lane, Leeds.", "We sent it to 14 Birch Lane, Leeds.", ["14", "Birch Lane", "Leeds"]),
        (
            "Wir haben Ihre Bestellung und den Deckel an Frau Krüger im Birkenweg geschickt.",
            "Wir haben Ihre Bestellung und den Deckel an Frau Krüger im Birkenweg geschickt.",
            ["Krüger", "Birkenweg"],
        ),
        ("Hello [name],\n\nThank you. We will send a lid. I am sorry.", "Hello,\n\nThank you. We will send a lid.", []),
        ("Order 88412907", "Order 8841 and 55512", []),
        ("Use the Returns page. All returns are free.", "Use the Returns page.", []),
    ],
)
def test_what_only_a_precedent_has_is_found(precedent, draft, borrowed):
    assert borrowed_in(draft, [precedent], ["My lid broke"]) == borrowed


@pytest.mark.parametrize(
    "own",
    [
        {"complaint": "marta has my order 8841-2907"},
        {"received": {"name": "Marta Roth", "facts": [["Order", "88412907"]]}},
        {"feedback": ["Name Marta and 88412907"]},
        {"looked_up": ["get_orders {}\n88412907", 'get_order {"id": 88412907}\nPacked by Marta']},
        {"passages": [Passage(file="a.md", heading="Marta", text="Call 88412907")]},
    ],
)
def test_what_the_case_has_itself_is_not_borrowed(own):
    draft = "We told Marta of order 88412907."
    nothing = {"received": {}, "complaint": "", "guidelines": "", "precedents": [Precedent(1, "Late", draft)]}
    assert doubts_about(draft, Grounds(**nothing)).borrowed == ["88412907", "Marta"]
    assert doubts_about(draft, Grounds(**nothing | own)).warnings == []


def test_looking_up_a_precedents_order_does_not_make_it_this_customers():
    draft, found = "We told Marta of order 88412907.", 'get_order {"id": 88412907}\n88412907 was packed by Marta'
    grounds = Grounds(received={}, complaint="", guidelines="", precedents=[Precedent(1, "", draft)], looked_up=[found])
    assert doubts_about(draft, grounds).borrowed == ["88412907", "Marta"]


@pytest.mark.parametrize("unit", ["1", "1 ", "1-", "A1", "A", "Aa ", "Aa-", "und ich Frau Aa", "a", "Aweg"])
def test_the_longest_texts_are_quick(unit):
    text = unit * (30_000 // len(unit))
    start = time.process_time()
    borrowed_in(text, [text], ["x " * 50_000])
    assert time.process_time() - start < 2
