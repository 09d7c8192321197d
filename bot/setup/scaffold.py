"""The files that `sayso init` writes, and what to do next."""

import json
import os
import tomllib
from pathlib import Path

from sayso.bot.setup.manifest import creation_link, manifest_for
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.base.files import read_text
from sayso.workflows.complaints.templates import DEFAULT_TEMPLATES

STARTER = Path(__file__).with_name("starter")

_NEXT_STEPS = """\
Next:

1. Create the Slack app with this link, or by pasting slack-manifest.json at https://api.slack.com/apps.

{link}

2. In the app's settings, copy two tokens into .env, which must stay out of version control:
   SLACK_APP_TOKEN  Basic Information > App-Level Tokens > Generate, with the scope connections:write
   SLACK_BOT_TOKEN  OAuth & Permissions > Install to Workspace, then the Bot User OAuth Token

3. Choose the channel where replies will be reviewed. Cards show customers' words and addresses, so a private one is
   best. Add the approvers to it, and type /invite @Sayso there.

4. Put the ids into {settings}:
   channel            Click the channel's name. The id (C...) is at the bottom of the window.
   admins, approvers  Open a profile, then More > Copy member ID (U...).
                      Approvers may be user groups too: on a group's page, More > Copy group ID (S...).
   Or write names, such as "#reviews" and "Ana Silva", and `sayso doctor` prints the ids to paste.

5. Optional: switch on [model] and [email] in {settings}, and edit guidelines.md and templates.md.
   Put your help articles, such as the returns policy, into help/ for the model to read.

6. Run `sayso doctor`, then `sayso serve`, and type /complaint in Slack."""


def write_starter(folder: Path, settings: str = "sayso.toml") -> str:
    """Write the starter files that `folder` lacks, and return the text to show. No file is ever overwritten."""
    manifest = manifest_for(uploads=_asks_for_uploads(folder / settings))
    files = {
        settings: (STARTER / "sayso.toml").read_bytes(),
        ".env": (STARTER / "secrets.env").read_bytes(),
        "guidelines.md": (STARTER / "guidelines.md").read_bytes(),
        "templates.md": DEFAULT_TEMPLATES.read_bytes(),
        # Git would not keep an empty folder.
        "help/README.md": (STARTER / "help.md").read_bytes(),
        "slack-manifest.json": (json.dumps(manifest, indent=2) + "\n").encode(),
    }
    try:
        (folder / "help").mkdir(parents=True, exist_ok=True)
        lines = [_create(folder / name, content) for name, content in files.items()]
    except OSError as error:
        raise SaysoError(
            f"Cannot write in {folder}: {error.strerror}. Choose a folder that you may write in."
        ) from None
    return "\n".join([*lines, "", _NEXT_STEPS.format(link=creation_link(manifest), settings=settings)])


def _asks_for_uploads(settings: Path) -> bool:
    """The settings may be missing or half written. What is wrong with them is for the doctor to say."""
    try:
        values = tomllib.loads(read_text(settings))
        sections = [values, *values.get("queues", {}).values()]
        return any(section.get("email", {}).get("attachments") is True for section in sections)
    except (SaysoError, tomllib.TOMLDecodeError, AttributeError):
        return False


def _create(path: Path, content: bytes) -> str:
    mode = 0o600 if path.name == ".env" else 0o666
    try:
        with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
    except FileExistsError:
        return f"Kept {path} as it was"
    return f"Wrote {path}"
