import re
import subprocess
import sys
from pathlib import Path

import pytest

from sayso.workflows.tools.rules import Rule, Ruling, match, unreachable

PAGE = (Path(__file__).parents[2] / "docs/engineers/rules.md").read_text(encoding="utf-8")


def rules(**each):
    return {name: Rule(**keys) for name, keys in each.items()}


def ruling(when, **args):
    return match(rules(r={"when": when, "action": "allow"}), "billing", None, "refund", args)


@pytest.mark.parametrize(
    ("token", "server", "tool", "rule"),
    [
        ("ci-eu", None, "get_key", "ci"),
        ("billing", None, "get_key", "reads"),
        ("billing", None, "status", "reads"),
        ("billing", None, "Status", None),
        ("billing", None, "status\n", None),
        ("billing", None, "forget_all", None),
        ("billing", "git", "commit", "served"),
        ("billing", None, "commit", None),
    ],
)
def test_the_first_rule_that_fits_decides(token, server, tool, rule):
    written = rules(
        ci={"tool": "get_key", "token": "ci-*", "action": "deny"},
        reads={"tool": ["status", "get_*"], "action": "allow"},
        served={"server": "*"},
    )

    assert match(written, token, server, tool, {}).rule == rule


def test_where_people_must_be_asked_an_allowing_rule_still_ends_the_search():
    written = rules(reads={"tool": "get_*", "action": "allow"}, rest={"action": "deny"})

    assert match(written, "billing", None, "get_order", {}, must_ask=True) == Ruling("ask", "reads")
    assert match(written, "billing", None, "refund", {}, must_ask=True).action == "deny"


@pytest.mark.parametrize("limit", [1000, 999.99])
@pytest.mark.parametrize("amount", [5, 5.0, 999.99, 1000, 1000.0, 1000.01, -(2**63), 2**63, 10**30, -(10**30)])
def test_whole_and_decimal_numbers_compare(amount, limit):
    assert ruling(f"args.amount > {limit}", amount=amount).action == ("allow" if amount > limit else "ask")
    assert ruling(f"args.amount == {limit}", amount=amount).action == ("allow" if amount == limit else "ask")


@pytest.mark.parametrize(
    ("when", "args", "why"),
    [
        ("args.amount > 1000", {}, "reads “amount”, which the call does not have"),
        ("args.amount > 1000", {"amount": "hunter2"}, "“amount” is text"),
        ("args.amount > 1000", {"amount": None}, "“amount” is null"),
        ("args.amount > 1000", {"amount": True}, "“amount” is true or false"),
        ("args.amount > 1000", {"amount": [5]}, "“amount” is a list"),
        ("args.amount > 1000", {"amount": 10**400}, "does not work"),
        ("args.amount", {"amount": 1}, "gives a whole number, and not true or false"),
        ("args.amount", {"amount": "hunter2"}, "gives text"),
        ("100 / args.amount > 1", {"amount": 0}, "does not work"),
        ("args.limits[args.key] > 1", {"limits": {}, "key": "hunter2"}, "does not work"),
        ("args.note.contains('x')", {"note": "\ud800"}, "does not work"),
        ("args.ids.all(id, id >= 0)", {"ids": list(range(1000))}, "at most 1,000 values"),
        ("args['ids'].all(id, id >= 0)", {"ids": list(range(1000))}, "at most 1,000 values"),
        ("args.ids.all(a, args.ids.all(b, a + b >= 0))", {"ids": list(range(100))}, "at most 100 values"),
    ],
)
def test_a_condition_in_doubt_denies_and_quotes_no_value(when, args, why):
    found = ruling(when, **args)

    assert (found.action, found.rule) == ("deny", "r")
    assert why in found.why
    assert "hunter2" not in found.why


@pytest.mark.parametrize(
    "when",
    [
        "args.amount > 1",
        "args.few.all(n, n > 0) && args.few.exists(n, n == 2)",
        "size(args.many) > 10",
        "args.note != '.all(x, (' // args['odd'].map(y,",
        "args.note.matches(r'^\\d*$') && args.note.matches( \"^$\" )",
        "!has(args.absent)",
        "tool == 'refund' && token == 'billing' && server == ''",
    ],
)
def test_what_a_condition_does_not_go_through_does_not_count_against_it(when):
    args = {"amount": 2, "note": "", "few": list(range(1, 500)), "many": list(range(5000)), "odd": "\ud800"}

    assert ruling(when, **args).action == "allow"


@pytest.mark.parametrize("pattern", ["Edit|Write", "drop, truncate", "mcp__.*", ".*", "^drop$", "Bash(rm:*)"])
def test_a_pattern_in_another_syntax_is_a_mistake(pattern):
    with pytest.raises(ValueError, match="a pattern covers one name"):
        Rule(tool=["github.*", pattern], action="deny")
    assert Rule(tool="github.*").covers("t", None, "github.merge")


def test_a_tokens_secret_in_place_of_its_name_is_a_mistake():
    with pytest.raises(ValueError, match="not its secret"):
        Rule(token="sayso_" + "q7Xk2MvT9bRw4ZcH1nYd8LsF3gJp6AeU5oKi", action="deny")


def test_pythons_spelling_of_true_gets_the_right_remedy():
    with pytest.raises(ValueError, match="Write true in its place"):
        Rule(when="args.force == True")


def test_the_conditions_on_the_page_work():
    conditions = re.findall(r"(?m)^\| [^|]+\? \| `([^`]+)`", PAGE)
    args = {"amount": 1000, "currency": "EUR", "force": True, "to": "a@example.com", "price": 9.5, "count": 200}

    assert [ruling(each, **args, lines=[{"amount": 100.5}]).action for each in conditions] == ["allow"] * 6


def test_a_rule_that_an_earlier_one_hides_is_found():
    written = rules(
        large={"tool": "refund", "when": "args.amount > 1000"},
        refunds={"tool": "refund"},
        huge={"tool": "refund", "when": "args.amount > 9000"},
        own={"tool": "get_*", "token": "ci"},
        reads={"tool": "get_*"},
        keys={"tool": "get_key*", "server": "vault"},
        one={"tool": "put_?"},
        any={"tool": "put_*"},
    )

    assert unreachable(written) == {"huge": "refunds", "keys": "reads"}


def test_cel_is_loaded_only_for_a_condition():
    code = "from sayso.workflows.tools.rules import *; import sys; match({'r': Rule(tool='a')}, 't', None, 'a', {})"

    subprocess.run([sys.executable, "-c", f"{code}; assert 'cel' not in sys.modules"], check=True)
