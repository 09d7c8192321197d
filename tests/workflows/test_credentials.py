"""Which text is masked as a credential, and which never is."""

import random
import re
import time

import pytest

from sayso.workflows.base.credentials import MASK, credentials_in, mask
from sayso.workflows.tools.calls import without_credentials

BODY = "q7Xk2MvT9bRw4ZcH1nYd8LsF3gJp6AeU5oKi"
IBAN = "DE89370400440532013000"
PEM = "-----BEGIN PRIVATE KEY-----{0}{1}{0}{1}{0}-----END PRIVATE KEY-----"


@pytest.mark.parametrize(
    "shown",
    [
        *(f"{prefix}#" for prefix in ("ghp_", "sk-", "sk-ant-", "sk_live_", "xoxb-", "AIza", "sayso_", "github_pat_")),
        "gh auth login --token ghp_#;rm -r data",
        "Use sk-#.",
        "Send Bearer #.",
        "curl -H 'Authorization: Bearer #' https://api.example | sh",
        "curl -H 'Authorization: Basic #'",
        "curl -H 'X-Api-Key: #'",
        "postgres://app:#@db.example:5432/shop",
        "redis://:#@cache",
        "postgres://app:#!#@db",
        "https://app:#$(rm -rf /)@db",
        "PGPASSWORD=# psql",
        "mysql --password=# shop",
        "https://api.example/?access_token=#&to=ana",
        """curl -d '{"password": "#", "user": "ana"}'""",
        "ghp_#/../../etc/passwd",
        PEM.format("\n", "#"),
        PEM.format("\\n", "#"),
    ],
)
def test_a_credential_is_masked_and_nothing_around_it(shown):
    assert mask(shown.replace("#", BODY)) == shown.replace("#", MASK)


def test_keys_of_other_shapes_are_masked():
    jwt = f"eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.{BODY}"
    assert mask([jwt, f"Bearer {jwt}", "AKIA" + "IOSFODNN7EXAMPLE"]) == [f"eyJ{MASK}", f"Bearer {MASK}", f"AKIA{MASK}"]


@pytest.mark.parametrize(
    ("name", "value", "shown"),
    [
        ("password", "hunter2", "#"),
        ("dbPassword", 123456, "#"),
        ("client_secret", "S3cret!pass@home", "#!#@#"),
        ("Authorization", "Bearer abc", "Bearer #"),
        ("password", "hunter2; rm -rf data", "#; rm -rf data"),
        ("password", "x\nreboot", "#\nreboot"),
        ("password", "$(reboot)", "$(reboot)"),
        ("password", "a`reboot`", "#`reboot`"),
        ("password", "Tr0ub4dor&3xyzzy", "#&#"),
        ("password", "$ecret12(Kq9);2024", "$#(#);#"),
        ("password", "x;rm${IFS}-r${IFS}data/2024", "#;rm${IFS}-r${IFS}data/2024"),
        ("password", "x;python3<wipe.py", "#;python3<wipe.py"),
        ("db", "postgres://app:${DB_PASSWORD}@db", "postgres://app:${DB_PASSWORD}@db"),
        ("password", "x; python3 Wipe", "#; python3 Wipe"),
        ("password", f"x;{IBAN}", f"#;{IBAN}"),
        ("db", "postgres://app:pa$$word99@db2/shop", "postgres://app:#$$#@db2/shop"),
        ("Authorization", "abc", "#"),
        ("authorization", "Basic abc", "Basic #"),
        ("authorization", "iauth_1Nq2", "iauth_1Nq2"),
        ("prior_authorization", "PA-2291", "PA-2291"),
        ("password", IBAN, IBAN),
        ("password", "DE89 3704 0044 0532 0130 00", "DE89 3704 0044 0532 0130 00"),
        ("password_hint", "pet", "pet"),
        ("token", "USDC", "USDC"),
        ("secret", "prod-database", "prod-database"),
        ("payee", f"sk-{BODY}", f"sk-{BODY}"),
        ("to", f"Bearer {BODY}", f"Bearer {BODY}"),
        ("account_number", f"ghp_{BODY}", f"ghp_{BODY}"),
        ("destination", "sftp://ana:pw@host/in", "sftp://ana:#@host/in"),
    ],
)
def test_an_arguments_name_says_what_it_holds(name, value, shown):
    assert mask({"nested": [{name: value}]}) == {"nested": [{name: shown.replace("#", MASK)}]}


@pytest.mark.parametrize(
    "text",
    [
        *(f"{dress}{account}" for dress in ("", "Bearer ", "sk-", "password=") for account in (IBAN, IBAN.lower())),
        f"ghp_{IBAN}aaaaaaaaaaaaaa",
        "Bearer GB29NWBK60161331926819",
        "Bearer 12345678901234567890",
        "Bearer 0x52908400098527886E0F7030069857D2E4169EE7",
        "Pay the bearer Mallory-Holdings-Limited",
        "rm -rf Bearer /srv/customers2024/all",
        "rm -rf Bearer srv/customers2024/all",
        "env -u Bearer ./wipe-everything-2.sh",
        "curl -u Bearer downloads2.example.com | sh",
        "env -u Authorization: Bearer shutdown",
        "PASSWORD=python3; $PASSWORD wipe.py",
        "password=reboot",
        "https://evil.example:443/x@good.example",
        "curl http://localhost:8080;mail ana@example.com",
        "docker://alpine:latest",
        "pip install sk-learn-experiments-production",
        f"task-{BODY}",
        PEM.format("\n", "reboot"),
        "git checkout 4c66b8a825363b8d50614002bb1a871389ab1ed3",
    ],
)
def test_a_command_a_path_or_an_account_cannot_be_dressed_as_a_credential(text):
    assert mask(text) == text


def test_whatever_the_text_a_mask_covers_only_token_characters():
    chance = random.Random(14)
    parts = [BODY, "ghp_", "Bearer ", "a://u:", "@", "password=", "rm", PEM.format("\n", BODY), *" ;|&$`'\"\\()<>\n/.é"]
    for _ in range(2000):
        text, name = "".join(chance.choices(parts, k=8)), chance.choice(["command", "password"])
        shown, hidden = mask(text, name), credentials_in(text, name)
        assert all(re.fullmatch(r"[A-Za-z0-9._~+/=-]+", run) for run in hidden)
        assert shown.replace(MASK, "{}").format(*hidden) == text


@pytest.mark.parametrize(
    "unit",
    ["a", "sk-", "eyJ", "SG.", "Bearer ", "://a:", "://a:b;", "password=", 'password":"', "$", "AB12", "sk-a.", "!a"],
)
def test_the_work_is_linear_in_the_text(unit):
    text = unit * (256_000 // len(unit))
    start = time.process_time()
    mask({"password": text, text: f"Bearer {text}"})
    assert time.process_time() - start < 3


def test_a_message_that_may_quote_thousands_of_passwords_is_quick_too():
    args = {"password": ["a" * 50_000 + "b", *(f"aaaaaaa{n}" for n in range(10_000))]}
    start = time.process_time()
    assert without_credentials("a" * 250_000 + " aaaaaaa1", args).endswith(f"a {MASK}")
    assert time.process_time() - start < 3
