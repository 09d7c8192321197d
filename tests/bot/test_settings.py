import os
from datetime import timedelta
from decimal import Decimal
from pathlib import Path
from unittest import mock

import pytest

from sayso.bot.mail.logins import credentials
from sayso.bot.settings.file import load_settings
from sayso.bot.settings.schema import Settings, SettingsError
from sayso.bot.setup.scaffold import write_starter

SMALLEST = """\
[slack]
channel = "C0REVIEW"
admins = ["U0ADMIN"]
[policies.default]
approvers = ["U0ANA"]
"""
LEGAL = SMALLEST + '[policies.Seniors]\napprovers = ["U0LEE"]\n[queues.legal]\n'
EMAIL = """
[email]
sender = "support@example.com"
smtp_url = "smtps://support@mail.example.com"
imap_url = "imaps://support@mail.example.com"
"""
OUTLET = '[queues.the-outlet.email]\nsender = "help@outlet.example"\n'
BOTH = SMALLEST + EMAIL + OUTLET


@pytest.fixture(autouse=True)
def empty_environment():
    with mock.patch.dict(os.environ, clear=True):
        yield


@pytest.fixture
def load(tmp_path):
    def load(text=SMALLEST, *, dotenv="", **saved_as):
        (tmp_path / "sayso.toml").write_text(text, **{"encoding": "utf-8", **saved_as})
        (tmp_path / ".env").write_text(dotenv, **{"encoding": "utf-8", **saved_as})
        return load_settings(tmp_path / "sayso.toml")

    return load


def refusal(call, *args, **kwargs):
    with pytest.raises(SettingsError) as raised:
        call(*args, **kwargs)
    return str(raised.value)


def test_paths_start_at_the_files_folder(load, tmp_path):
    settings = load(f'app = "mine.py"\n{SMALLEST}[complaints]\nguidelines = "text/tone.md"')

    assert settings.database == f"sqlite:///{tmp_path / 'sayso.db'}"
    assert settings.app == tmp_path / "mine.py"
    assert settings.complaints.guidelines == tmp_path / "text/tone.md"
    assert load(f'database = "sqlite:////srv/a.db"\n{SMALLEST}').database == "sqlite:////srv/a.db"


def test_a_missing_file_points_to_init(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "sayso init" in refusal(load_settings, None)


def test_variables_override_one_key_and_keep_its_neighbours(load):
    os.environ.update(
        SAYSO_HTTP__PORT="4000",
        SAYSO_SLACK__ADMINS='["U01", "W02"]',
        SAYSO_POLICIES__DEFAULT__REMIND_EVERY="90m",
        SAYSO_POLICIES__DEFAULT__ESCALATE_TO='["U03"]',
        SAYSO_TOKEN="belongs to something else",
    )
    settings = load(dotenv="SAYSO_HTTP__PORT=5000\nSAYSO_SLACK__PACE=false")

    assert (settings.http.port, settings.slack.admins, settings.slack.pace) == (4000, ["U01", "W02"], False)
    assert settings.slack.channel == "C0REVIEW"
    policy = settings.policies["default"]
    assert (policy.approvers, policy.remind_every, policy.escalate_to) == (["U0ANA"], timedelta(minutes=90), ["U03"])


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("SAYSO_HTTP__PORT", "many", "http.port (from SAYSO_HTTP__PORT)"),
        ("SAYSO_HTTP__PROT", "1", "Did you mean port?"),
        ("SAYSO_HTPP__PORT", "1", "Did you mean http?"),
        ("SAYSO_SLACK__ADMINS", "U01,U02", '["U01", "U02"]'),
    ],
)
def test_a_bad_variable_is_named(load, name, value, expected):
    os.environ[name] = value
    assert expected in refusal(load)


def test_secrets_come_from_the_environment_before_the_file(load):
    os.environ["SLACK_BOT_TOKEN"] = "xoxb-outside"
    secrets = load(
        dotenv="SLACK_BOT_TOKEN=xoxb-file\nSLACK_APP_TOKEN=\nSMTP_PASSWORD=a${b}#c\nOPENAI_API_KEY=k"
    ).secrets

    assert secrets.slack_bot_token.get_secret_value() == "xoxb-outside"
    assert secrets.slack_app_token is None
    assert secrets.smtp_password.get_secret_value() == "a${b}#c"
    assert os.environ["OPENAI_API_KEY"] == "k"
    assert "SMTP_PASSWORD" not in os.environ
    assert "xoxb" not in repr(secrets)


def test_files_saved_on_windows_read_the_same(load):
    dotenv = "SLACK_BOT_TOKEN=xoxb-1\n"
    assert load(dotenv=dotenv, encoding="utf-8-sig", newline="\r\n") == load(dotenv=dotenv)
    assert "UTF-8" in refusal(load, encoding="utf-16")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (SMALLEST + "quorom = 1", "policies.default.quorom is not a setting. Did you mean quorum?"),
        (SMALLEST + "[emial]", "Did you mean email?"),
        (SMALLEST + 'database = "sqlite:///a.db"', "Move it to the top of the file"),
        (SMALLEST + "[http]\nquorum = 2", "Move it under [policies.NAME]"),
        (SMALLEST + "[http]\nport = 70000", "http.port: 70000 does not fit"),
        (SMALLEST + "remind_every = 2", "with its unit"),
        (SMALLEST + "quorum = 3", "policies.default.quorum: 3 votes can never be reached"),
        (SMALLEST + 'expire_after = "5h"', "expire after 5h, but reaches the admins only after 6h"),
        (SMALLEST + 'channel = "#ops"', 'policies.default.channel: "#ops" is not the id of a channel'),
        (SMALLEST + 'escalate_to = ["boss"]', "policies.default.escalate_to"),
        (SMALLEST + '[complaints]\npolicy = "defualt"', 'no policy "defualt". Did you mean default?'),
        (SMALLEST + '[model]\nname = "gpt"', "provider:model"),
        (SMALLEST + '[model]\nname = "m"\nbase_url = "localhost:80"', "model.base_url: write a URL"),
        (SMALLEST + '[email]\nsender = "Support"\nsmtp_url = "smtp://h"', "email.sender"),
        (SMALLEST + '[email]\nsender = "a@b.example"\nsmtp_url = "smtp://h:x"', "email.smtp_url: write a URL"),
        (SMALLEST + '[email]\nsender = "a@b.example"', "email.smtp_url is missing"),
        (SMALLEST.replace("C0REVIEW", "#support"), "click its name"),
        (SMALLEST.replace("U0ANA", "@ana"), "Copy member ID"),
        (SMALLEST.replace("U0ADMIN", "S0LEADS"), 'slack.admins: "S0LEADS" is not the id of a person'),
        (SMALLEST.replace('["U0ADMIN"]', "[]"), "slack.admins is empty"),
        (SMALLEST.replace('["U0ANA"]', '"U0ANA"'), "approvers must be a list"),
        (SMALLEST.replace('"C0REVIEW"', "“C0REVIEW”"), "line 2"),
        ("", "slack is missing"),
    ],
)
def test_a_mistake_names_its_key_and_remedy(load, text, expected):
    assert expected in refusal(load, text)


def test_several_mistakes_are_told_at_once(load):
    message = refusal(load, SMALLEST + "quorum = 0\n[http]\nprot = 1")
    assert "policies.default.quorum" in message
    assert "http.prot" in message


def test_what_just_fits_is_accepted(load):
    assert load(SMALLEST + 'quorum = 2\nexpire_after = "6h"').policies["default"].quorum == 2
    assert load(SMALLEST.replace("U0ANA", "S0LEADS") + "quorum = 9").policies["default"].quorum == 9


@pytest.mark.parametrize(
    "text",
    [
        f'database = "mysql://me:hunter2@db/sayso"\n{SMALLEST}',
        SMALLEST + '[email]\nsender = "a@b.example"\nsmtp_url = "smtps://me:hunter2@h"',
        SMALLEST + '[email]\nsender = "a@b.example"\nsmtp_url = "me:hunter2@h"',
        SMALLEST + '[email]\npassword = "hunter2"',
        SMALLEST + '[secrets]\nsmtp_password = "hunter2"',
        SMALLEST.replace("C0REVIEW", "xoxb-hunter2"),
    ],
)
def test_a_misplaced_secret_is_refused_without_being_repeated(load, text):
    assert "hunter2" not in refusal(load, text)


def test_only_serving_needs_tokens(load):
    message = refusal(load().require_slack)
    assert "SLACK_BOT_TOKEN is not set" in message
    assert "SLACK_APP_TOKEN is not set" in message

    swapped = load(dotenv="SLACK_BOT_TOKEN=xapp-1\nSLACK_APP_TOKEN=xoxb-1")
    assert refusal(swapped.require_slack).count("another kind of token") == 2

    load(dotenv="SLACK_BOT_TOKEN=xoxb-1\nSLACK_APP_TOKEN=xapp-1").require_slack()
    over_http = load(dotenv="SLACK_BOT_TOKEN=xoxb-1\nSLACK_SIGNING_SECRET=s")
    over_http.require_slack()
    os.environ.update(SLACK_CLIENT_ID="1", SLACK_CLIENT_SECRET="2")
    assert "ignore the bot token" in refusal(over_http.require_slack)


def test_settings_built_in_code_ignore_the_environment():
    os.environ.update(SAYSO_HTTP__PORT="4000", SLACK_APP_TOKEN="xapp-real")
    settings = Settings(
        slack={"channel": "C01", "admins": ["U01"]},
        policies={"default": {"approvers": ["U02"]}},
        secrets={"slack_bot_token": "xoxb-1"},
    )

    assert (settings.http.port, settings.secrets.slack_app_token) == (3000, None)
    assert settings.database == f"sqlite:///{Path.cwd() / 'sayso.db'}"


def test_queues_keep_their_order_and_inherit_what_they_leave_out(load, tmp_path):
    text = """
    [complaints]
    max_revisions = 1
    urgent = true
    reply_within = "1d"
    policy_over = { 1_000 = "Seniors", "99.50" = "default" }
    [queues.zebra]
    urgent = false
    policy_over = {}
    from = ["*@Big.example"]
    [queues."rückgabe"]
    """
    legal, zebra, returns, default = load(LEGAL + 'policy = "Seniors"\nreply_within = "4h"' + text).desk()

    assert [each.name for each in (legal, zebra, returns, default)] == ["legal", "zebra", "rückgabe", "default"]
    assert (legal.policy, legal.reply_within, legal.max_revisions) == ("Seniors", timedelta(hours=4), 1)
    assert legal.policy_over == default.policy_over == {1000: "Seniors", Decimal("99.5"): "default"}
    assert (zebra.urgent, zebra.policy_over, zebra.senders) == (False, {}, ("*@big.example",))
    assert (returns.urgent, returns.policy, returns.senders) == (True, "default", ())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (LEGAL + 'policy = "seniors"', 'queues.legal.policy: there is no policy "seniors". Did you mean Seniors?'),
        (LEGAL + 'policy_over = { 5 = "x" }', 'queues.legal.policy_over: there is no policy "x"'),
        (LEGAL + '[complaints]\npolicy_over = { 5 = "x" }', 'complaints.policy_over: there is no policy "x"'),
        (LEGAL + '[complaints]\npolicy = "x"', 'complaints.policy: there is no policy "x"'),
        (LEGAL + 'policy_over = { 99.5 = "Seniors" }', 'needs quotes. Write "99.5"'),
        (LEGAL + 'policy_over = { 1.000 = "Seniors" }', '"1.000" is not a plain amount'),
        *(
            (LEGAL + f'policy_over = {{ "{amount}" = "Seniors" }}', f'"{amount}" is not a plain amount')
            for amount in ("1.000", "1,000", "€100", "5k", "-1", "nan", "inf", "")
        ),
        (LEGAL + 'policy_over = { 5 = "Seniors", "5.0" = "default" }', "there twice"),
        (LEGAL + 'policy_over = { 5 = ["Seniors"] }', "the name of one policy"),
        (LEGAL + "policy_over = { Seniors = 100 }", '"Seniors" is not a plain amount'),
        (LEGAL + "policy_over = 100", "write amounts with their policies"),
        (LEGAL + "[queues.Default]", "[complaints] is the queue of that name"),
        (LEGAL + '[queues."big customers"]', '"big customers" cannot be typed in a command'),
        (LEGAL + '[queues."<!here>"]', "cannot be typed in a command"),
        (LEGAL + f"[queues.{'a-' * 21}]", "up to 40 letters"),
        (LEGAL + "[queues.Legal]", "cannot tell it from queues.legal"),
        (LEGAL + "[queues.a-b]\n[queues.a_b]", "cannot tell it from queues.a-b"),
        (LEGAL + '[complaints]\nwords = ["a"]', "complaints.words is not a setting. Move it under [queues.NAME]."),
        (LEGAL + '[complaints.email]\nsender = "a"', "Its heading is [email], or [queues.NAME.email]."),
        (LEGAL + 'word = ["a"]', "queues.legal.word is not a setting. Did you mean words?"),
        (LEGAL + 'form = ["a@b.example"]', "Did you mean from?"),
        (LEGAL + 'channel = "C0LEGAL"', "Move it under [slack] or [policies.NAME]."),
        (LEGAL + 'signature = "Us"', "Move it under [email] or [queues.NAME.email]."),
        (LEGAL + 'words = "lawyer"', 'such as ["lawyer", "small claims"]'),
        (LEGAL + 'words = ["law*"]', "words match whole"),
        (LEGAL + 'words = ["-"]', "there is no word in it"),
        (LEGAL + 'from = ["big.example"]', 'queues.legal.from: "big.example" does not fit'),
        (LEGAL + 'reply_within = "2 years"', "within 366d"),
        (LEGAL + "reply_within = 4", "with its unit"),
        (SMALLEST + '[queues]\npolicy = "default"', "a heading such as [queues.legal]"),
        (SMALLEST + "[queue.legal]", "Did you mean queues?"),
        (SMALLEST + OUTLET, "queues.the-outlet.email.smtp_url is missing"),
        (BOTH + 'signatur = "Us"', "Did you mean signature?"),
        (BOTH + 'redirect_to = ""', "write one bare address"),
        (BOTH + 'sent_folder = "Sent"', "queues.the-outlet.email.imap_url, which is not set"),
        (BOTH + 'imap_url = "imap://Support@mail.example.com/inbox"', "email.imap_url: email reads this folder"),
        (BOTH + 'imap_url = "imaps://support@mail.example.com/B"\nsent_folder = "INBOX"', "whose mail opens cases"),
        (BOTH + 'imap_url = "imaps://help:hunter2@mail.example.com"', "put it in IMAP_PASSWORD_NAME"),
    ],
)
def test_a_mistake_in_a_queue_is_told_once_with_its_key_and_remedy(load, text, expected):
    [_, told] = refusal(load, text).splitlines()
    assert expected in told and "hunter2" not in told


def test_a_variable_changes_a_queue_however_it_is_spelt_and_keeps_the_order(load):
    os.environ.update(
        SAYSO_QUEUES__BIG_CUSTOMERS__FROM='["*@big.example"]',
        SAYSO_QUEUES__BIG_CUSTOMERS__POLICY_OVER='{"99.5": "Seniors"}',
        SAYSO_QUEUES__LEGAL__WORDS='["Anwalt"]',
        SAYSO_QUEUES__THE_OUTLET__EMAIL__ALIASES='["info@outlet.example"]',
        SAYSO_POLICIES__SENIORS__APPROVERS='["U0KIM"]',
    )
    settings = load(LEGAL + "[queues.Big-Customers]\nurgent = true\n" + EMAIL + OUTLET)
    legal, big, *_ = settings.desk()

    assert settings.desk().names == ["legal", "Big-Customers", "the-outlet", "default"]
    assert (legal.words, big.senders, big.urgent) == (("Anwalt",), ("*@big.example",), True)
    assert big.policy_over == {Decimal("99.5"): "Seniors"}
    assert settings.policies["Seniors"].approvers == ["U0KIM"] and settings.team().is_own("info@outlet.example")


def test_a_misspelt_variable_makes_no_queue(load):
    os.environ["SAYSO_QUEUES__LEGL__URGENT"] = "true"
    assert "Did you mean legal?" in refusal(load, LEGAL)


def test_a_mailbox_inherits_the_server_and_the_trial_but_nothing_of_the_brand(load):
    main = 'signature = "Us"\nbcc = "a@example.com"\nredirect_to = "me@example.com"\nforwarders = ["*@example.com"]\n'
    outlet = load(SMALLEST + EMAIL + main + OUTLET).mailboxes()["the-outlet"]

    assert (outlet.smtp_url, outlet.redirect_to) == ("smtps://support@mail.example.com", "me@example.com")
    assert (outlet.signature, outlet.bcc, outlet.imap_url, outlet.team().forwarders) == ("", None, None, ())
    assert outlet.team().own == {"support@example.com", "help@outlet.example"}


@pytest.mark.parametrize(
    ("url", "dotenv", "expected"),
    [
        ("imaps://support@mail.example.com/Outlet", "IMAP_PASSWORD=main", ("main", None)),
        ("imaps://support@mail.example.com/Outlet", "IMAP_PASSWORD=main\nIMAP_PASSWORD_THE_OUTLET=own", ("own", None)),
        ("imaps://help@mail.example.com", "IMAP_PASSWORD=main", (None, None)),
        ("imaps://support@mail.outlet.example", "IMAP_PASSWORD=main", (None, None)),
        ("imap://support@mail.example.com/Outlet", "IMAP_PASSWORD=main", (None, None)),
        ("imaps://help@mail.example.com", "", (None, "app")),
        ("imaps://help@outlook.office365.com", "IMAP_PASSWORD=main", (None, "app")),
        ("imaps://help@mail.outlet.example", "", (None, None)),
        ("imaps://help@office365.com.outlet.example", "", (None, None)),
    ],
)
def test_a_password_or_a_token_is_only_for_the_server_that_it_was_meant_for(load, url, dotenv, expected):
    settings = load(f'{BOTH}imap_url = "{url}"', dotenv=dotenv)

    assert credentials(settings, settings.mailboxes()["the-outlet"], "imap", "app") == expected
    assert "IMAP_PASSWORD_THE_OUTLET" not in os.environ and "own" not in repr(settings.secrets)


def test_the_manifest_asks_for_uploads_that_only_a_queue_wants(tmp_path):
    (tmp_path / "sayso.toml").write_text(BOTH + "attachments = true")
    write_starter(tmp_path)
    assert "files:write" in (tmp_path / "slack-manifest.json").read_text()


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ('when = "args.amount >"', 'rules.r.when: "args.amount >" does not fit: it is not valid CEL near column'),
        ('when = "amount > 5"', "Write args.amount"),
        ('when = "arg.amount > 5"', "Write args in its place"),
        ("when = \"args.to.lower() == 'a'\"", "no function called lower"),
        ('when = "args.a.all(x, x.all(y, y.all(z, z)))"', "loops 3 deep"),
        ("when = \"args.to.matches('(a')\"", "'(a' is not a regular expression"),
        ('when = "args.to.matches(args.pattern)"', "one pattern in quotes"),
        ('when = " "', "rules.r.when is empty"),
        ("when = true", "rules.r.when must be text"),
        ('tool = "a"\npolicy = "defualt"', 'no policy called "defualt". Did you mean default?'),
        ('tool = "a"\naction = "permit"', "'allow', 'deny' or 'ask'"),
        ('tool = "a"\naction = "allow"\npolicy = "default"', "Remove policy, or the action"),
        ('tool = "a"\naction = "deny"\neditable = []', "Remove editable, or the action"),
        ('action = "allow"', 'tool = "*" for every call'),
        ("tool = []", "rules.r.tool is empty"),
        ('tool = ""', "rules.r.tool is empty"),
        ("tool = 5", "rules.r.tool must be a list"),
        ('tools = "a"', "Did you mean tool?"),
        ('tool = "a"\ntokens = "ci"', "Did you mean token?"),
        ('tool = "a"\n[rules."a b"]\ntool = "b"', "cannot be a rule's name"),
        ('tool = "a"\n[rules]\ntool = "b"', "Give each rule a heading"),
    ],
)
def test_a_mistake_in_a_rule_names_its_remedy(load, rule, words):
    assert words in refusal(load, f"{SMALLEST}[rules.r]\n{rule}")


def test_a_variable_changes_a_rule_in_its_place_and_adds_none(load):
    text = f'{SMALLEST}[rules.no-Web]\ntool = "fetch"\n[rules.all]\naction = "deny"'
    os.environ |= {"SAYSO_RULES__NO_WEB__ACTION": "deny", "SAYSO_RULES__NO_WEB__TOOL": "web_*"}
    rules = load(text).rules
    assert [(name, rule.tool, rule.action) for name, rule in rules.items()] == [
        ("no-Web", ["web_*"], "deny"),
        ("all", None, "deny"),
    ]

    os.environ["SAYSO_RULES__NO_WEBS__ACTION"] = "allow"
    assert "Did you mean no-Web?" in refusal(load, text)
