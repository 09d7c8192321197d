"""Which queue a message fits."""

import time
import unicodedata

import pytest
from harness import FORWARD

from sayso.bot.mail.reading import read_mail
from sayso.workflows.complaints.addresses import NO_TEAM, Team
from sayso.workflows.complaints.intake.complaint import Complaint
from sayso.workflows.complaints.intake.routing import NO_DOOR, Door, route, route_mail
from sayso.workflows.complaints.queue_words import folded, has_word
from sayso.workflows.complaints.queues import Queue, Queues

QUEUES = Queues(
    Queue(name="legal", words=("lawyer", "small claims"), recipients=("legal@example.com",)),
    Queue(name="large", senders=("*@big.example",)),
    Queue(name="outlet"),
    Queue(),
)


@pytest.mark.parametrize(
    ("word", "text"),
    [
        ("lawyer", "My LAWYER!"),
        ("lawyer", "lawyerly, says my lawyer\u2019s clerk"),
        ("lawyer", "my _lawyer_"),
        ("lawyer", "my law\u00adyer"),
        ("lawyer", "my \uff4c\uff41\uff57\uff59\uff45\uff52"),
        ("lawyer", "请联系lawyer谢谢"),
        ("small claims", "Small\r\n  claims court"),
        ("small claims", "> to small\n> claims court"),
        ("small claims", "small\u00a0claims"),
        ("small claims", "a small-claims court"),
        ("Bußgeld", "BUSSGELD"),
        ("Anwältin", unicodedata.normalize("NFD", "meine ANWÄLTIN")),
        (unicodedata.normalize("NFD", "Anwältin"), "meine anwältin"),
        ("Anwältin", "x" * 495 + " anwa\u0308ltin"),
        ("won't pay", "I won\u2019t pay"),
        ("Acme", "my Acme™ heater"),
        ("C++", "the C++ book"),
        ("δικηγόρος", "ΔΙΚΗΓΌΡΟΣ"),
        ("avukat\u0131m", "AVUKATIM"),
        ("ihtar", "İHTAR"),
        ("वकील", "मेरा वकील आएगा"),
        ("弁護士", "私の弁護士に相談します"),
        ("弁護士", "私の弁護\n士に相談します"),
        ("クレーム", "これはｸﾚｰﾑです"),
        ("ทนาย", "ฉันจะติดต่อทนายความ"),
        ("변호사", "변호사에게 연락하겠습니다"),
    ],
)
def test_a_word_is_found_however_it_is_written(word, text):
    assert has_word(folded(text), word)


@pytest.mark.parametrize(
    ("word", "text"),
    [
        ("lawyer", "lawyerly"),
        ("lawyer", "lawyers"),
        ("sue", "an issue with the tissue"),
        ("Anwalt", "Rechtsanwalt"),
        ("cafe", unicodedata.normalize("NFD", "café")),
        ("small claims", "small, claims"),
        ("a.c", "abc"),
        ("100", "order 21005"),
        ("суд", "посуда"),
        ("वकील", "वकीलों"),
        ("かき", "かぎ"),
        (" ", "any text"),
    ],
)
def test_a_part_of_a_word_is_not_that_word(word, text):
    assert not has_word(folded(text), word)


@pytest.mark.parametrize("unit", ["a", "lawyer", "small ", "\n>", "\u0301\u0316", "\ufdfa", "弁 "])
def test_the_longest_text_is_routed_quickly(unit):
    queues = Queues(Queue(name="legal", words=("aa", "yer", "small claims", *(f"w{n}" for n in range(200)))), Queue())
    began = time.process_time()
    assert route(queues, Complaint((unit * 100_000)[:100_000]), NO_DOOR).queue == "default"
    assert time.process_time() - began < 2


@pytest.mark.parametrize(
    ("complaint", "door", "queue", "by"),
    [
        (Complaint("Late"), NO_DOOR, "default", "default"),
        (Complaint("Late", subject="Lawyer"), NO_DOOR, "legal", "word"),
        (Complaint("claims", subject="small"), NO_DOOR, "default", "default"),
        (Complaint("Late", note="She has a lawyer"), NO_DOOR, "legal", "word"),
        (Complaint("Late", "Dana@BIG.example"), NO_DOOR, "large", "from"),
        (Complaint("Late", "dana@big.example.org"), NO_DOOR, "default", "default"),
        (Complaint("Late", "dana@example.org", sender="dana@big.example"), NO_DOOR, "large", "from"),
        (Complaint("My lawyer", "dana@big.example"), Door(mailbox="outlet"), "legal", "word"),
        (Complaint("Late"), Door(mailbox="outlet"), "outlet", "mailbox"),
        (Complaint("Late"), Door(mailbox="default"), "default", "default"),
        (Complaint("Late"), Door(named="outlet"), "outlet", "import"),
        (Complaint("My lawyer"), Door(named="default", named_by="api"), "legal", "word"),
    ],
)
def test_a_case_goes_to_the_first_queue_that_fits(complaint, door, queue, by):
    found = route(QUEUES, complaint, door)
    assert (found.queue, found.why["by"]) == (queue, by)


@pytest.mark.parametrize(
    "headers",
    [
        "To: Legal <LEGAL@example.com>",
        "To: support@example.com\nCc: a@example.org,\n legal@example.com",
        "Delivered-To: support@example.com\nDelivered-To: legal@example.com\nTo: undisclosed-recipients:;",
        "X-Original-To: legal@example.com\nTo: " + ", ".join(f"c{n}@example.org" for n in range(500)),
    ],
    ids=["to", "cc", "blind copy", "crowd"],
)
def test_a_mail_fits_by_whom_it_was_sent_or_delivered_to(headers):
    mail = read_mail(f"From: dana@example.org\n{headers}\n\nLate".encode(), None)
    assert route_mail(QUEUES, NO_TEAM, mail, NO_DOOR)[1] == ("legal", {"by": "to", "match": "legal@example.com"})


@pytest.mark.parametrize(
    ("colleague", "customer", "queue"),
    [("sam@example.com", "mia@big.example", "large"), ("sam@big.example", "mia@example.org", "default")],
)
def test_a_forward_is_routed_by_its_customer_and_not_by_the_colleague(colleague, customer, queue):
    text = FORWARD.replace("mia@example.org", customer)
    mail = read_mail(f"From: {colleague}\nSubject: Fwd: Torn rug\n\n{text}".encode(), None)
    assert route_mail(QUEUES, Team(forwarders=(colleague,)), mail, NO_DOOR)[1].queue == queue
