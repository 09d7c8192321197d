import json
import os
import re
from unittest import mock
from urllib.parse import parse_qs, urlsplit

import pytest

from sayso.bot.settings.file import load_settings
from sayso.bot.settings.schema import Secrets, SettingsError
from sayso.bot.setup.manifest import BOT_SCOPES
from sayso.bot.setup.scaffold import write_starter
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.complaints.templates import load_templates


@pytest.fixture(autouse=True)
def empty_environment():
    with mock.patch.dict(os.environ, clear=True):
        yield


def test_the_starter_asks_only_for_its_ids(tmp_path):
    write_starter(tmp_path / "new")
    file = tmp_path / "new/sayso.toml"
    with pytest.raises(SettingsError) as raised:
        load_settings(file)
    keys = [line.split(":")[0].strip() for line in str(raised.value).splitlines()[1:]]
    assert keys == ["slack.channel", "slack.admins", "policies.default.approvers"]

    file.write_text(file.read_text().replace("#your-channel", "C01").replace("@you", "U01"))
    settings = load_settings(file)
    assert (settings.model, settings.email, settings.secrets) == (None, None, Secrets())
    assert "What may be promised" in settings.complaints.read_guidelines()
    assert load_templates(settings.complaints.templates) == load_templates(None)

    file.write_text(re.sub(r"(?m)^#(?=[\w\[])", "", file.read_text()))
    all_switched_on = load_settings(file)
    assert all_switched_on.email.redirect_to == "you@example.com"
    assert all_switched_on.model.base_url is not None


def test_the_secrets_file_is_private_and_names_every_secret(tmp_path):
    write_starter(tmp_path)
    assert (tmp_path / ".env").stat().st_mode & 0o777 == 0o600
    assert set(re.findall(r"(?m)^(\w+)=$", (tmp_path / ".env").read_text().lower())) == set(Secrets.model_fields)


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / ".env").write_text("mine")
    steps = write_starter(tmp_path)

    assert (tmp_path / ".env").read_text() == "mine"
    assert f"Kept {tmp_path / '.env'}" in steps
    assert f"Wrote {tmp_path / 'sayso.toml'}" in steps
    with pytest.raises(SaysoError, match="Cannot write in"):
        write_starter(tmp_path / ".env")


@pytest.mark.parametrize(
    ("settings", "needed"),
    [("[email]\nattachments = true", True), ("[model]\nattachments = true", False), ("[email", False)],
)
def test_the_manifest_has_the_scope_for_files_only_if_the_settings_upload_them(tmp_path, settings, needed):
    (tmp_path / "sayso.toml").write_text(settings, encoding="utf-8-sig")
    assert ("files%3Awrite" in write_starter(tmp_path)) == needed
    assert ("files:write" in (tmp_path / "slack-manifest.json").read_text()) == needed


def test_the_link_creates_the_app_in_the_manifest(tmp_path):
    [link] = [line for line in write_starter(tmp_path).splitlines() if line.startswith("https://")]
    manifest = json.loads(parse_qs(urlsplit(link).query)["manifest_json"][0])

    assert manifest == json.loads((tmp_path / "slack-manifest.json").read_text())
    assert manifest["oauth_config"]["scopes"] == {"bot": list(BOT_SCOPES)}
    commands = {command["command"]: command["should_escape"] for command in manifest["features"]["slash_commands"]}
    assert commands == {"/complaint": False, "/sayso": True}
