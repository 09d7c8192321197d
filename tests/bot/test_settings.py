import os
from datetime import timedelta
from pathlib import Path
from unittest import mock

import pytest

from sayso.bot.settings.file import load_settings
from sayso.bot.settings.schema import Settings, SettingsError

SMALLEST = """\
[slack]
channel = "C0REVIEW"
admins = ["U0ADMIN"]
[policies.default]
approvers = ["U0ANA"]
"""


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
