"""The settings under [mcp], and what the doctor makes of them."""

import pytest
from shopping import READS, SMALL, THEIRS, open_till, with_shop  # noqa: F401

from sayso.bot.settings import mcp
from sayso.bot.settings.file import load_settings
from sayso.bot.settings.schema import Settings, SettingsError
from sayso.bot.setup.tool_servers import examine_tool_servers
from sayso.workflows.tools.rules import Rule, unreachable

BASE = {"slack": {"channel": "C01", "admins": ["U01"]}, "policies": {"default": {"approvers": ["U01"]}}}
HEAD = '[slack]\nchannel = "C01"\nadmins = ["U01"]\n[policies.default]\napprovers = ["U01"]\n'


async def examined(sections):
    findings = await examine_tool_servers(Settings.model_validate(BASE | sections))
    return [f"{'ok' if each.ok else 'FAIL'} {each.subject}: {each.detail} {each.remedy}".strip() for each in findings]


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("[mcp.shop]", "mcp.shop: give either a url, or a command"),
        ('[mcp]\nurl = "http://127.0.0.1/mcp"', r"such as \[mcp.shop\]"),
        ('[mcp.shop]\ncommand = "python shop.py"', r'such as \["python", "shop.py"\]'),
        ('[mcp.shop]\ncommand = ["x"]\ntoken = "abc"', "Secrets come from the environment"),
        ('[mcp.shop]\ncommand = ["x"]\nfixed = { email = "{Customer}" }', "only {customer} can stand in braces"),
        ('[mcp.shop]\ncommand = ["x"]\nfixed = { day = 2026-01-01 }', "write text, a number"),
        ('[mcp.shop]\ncommand = ["x"]\nenv = ["SLACK_BOT_TOKEN"]', "is Sayso's own"),
        ('[mcp."a.b"]\ncommand = ["x"]', "cannot name a server"),
        ('[mcp.a-b]\ncommand = ["x"]\n[mcp.a_b]\ncommand = ["x"]', "cannot tell it from mcp.a-b"),
        ('[mcp.shop]\ncommand = ["x"]\n[queues.vip]\ntools = ["shpo"]', "queues.vip.tools: .* Did you mean shop"),
        ('[complaints]\ntools = ["shop"]', "complaints.tools: there is no server"),
        ('[rules.r]\ntool = "get_*"\nread_only = true', "read_only goes only with"),
    ],
)
def test_a_mistake_in_the_settings_is_named(tmp_path, written, said):
    (tmp_path / "sayso.toml").write_text(HEAD + written)
    with pytest.raises(SettingsError, match=said):
        load_settings(tmp_path / "sayso.toml")


async def test_the_doctor_says_what_becomes_of_each_tool(till):
    rules = {
        "reads": READS,
        "small": SMALL,
        "loose": {"tool": "*", "action": "allow"},
        "dotted": {"tool": "shop.refund", "action": "deny"},
        "misspelt": {"server": "shop", "tool": "refnud"},
    }
    offers, withheld, loose, dotted, misspelt = await examined(with_shop(till, fixed=THEIRS, rules=rules))
    assert offers == (
        "ok Server shop: It offers get_order (allowed by the rule reads), "
        "refund (allowed once in a case by the rule small if its condition holds, else asked)."
    )
    assert withheld == "ok Server shop: Not offered: get_surroundings, since it has no argument email."
    assert "does not name that server" in loose and "has a prefix" in dotted and "get_order, refund" in misspelt
    assert "Nothing ties it to the customer" in (await examined(with_shop(till)))[1]
    assert (await examined(with_shop(till, fixed={"shop": 1}, rules={})))[0].startswith("FAIL")
    assert till.ledger == []


async def test_the_doctor_says_why_a_server_cannot_be_asked(tmp_path, monkeypatch):
    [missing] = await examined(with_shop(None, command=[str(tmp_path / "nothing")]))
    assert missing.startswith("FAIL Server shop: It could not be started (No such file")
    [silent] = await examined(with_shop(None, command=["sh", "-c", "cat > /dev/null"], timeout="1s"))
    assert "did not answer within 1 s" in silent
    monkeypatch.setattr(mcp, "find_spec", lambda _: None)
    assert "pip install 'sayso[mcp]'" in (await examined(with_shop(None, command=["x"])))[0]


def test_an_allow_hides_no_rule_that_a_drafters_call_can_reach():
    rules = {"all": Rule(tool="*", action="allow"), "reads": Rule(**READS), "again": Rule(**READS)}
    assert unreachable(rules) == {"reads": "all", "again": "all"}
    assert unreachable(rules, ["shop"]) == {"again": "reads"}
