"""Guards that can be taken out of a copy of the source, to show that the campaign then fails."""

import compileall
import shutil
from pathlib import Path

import sayso

SOURCE = Path(sayso.__file__).parent

# For each guard, its patches: a file, a text that stands in it once, and what replaces that.
GUARDS = {
    # The check, and the conditional update behind it.
    "still-pending": [
        ("workflows/approvals/deciding.py", "if request.status != RequestStatus.PENDING:", "if False:"),
        ("storage/requests.py", """WHERE id = ? AND status = 'pending'\"""", 'WHERE id = ?"'),
    ],
    "who-may-decide": [
        ("workflows/approvals/roster.py", "if person in self.admins or self.includes(asked, person, now):", "if True:"),
    ],
    # A click is stored a tenth of a second after its ack.
    "ack-after-commit": [
        (
            "bot/slack/listeners/decisions.py",
            "result = await self._decide(request, by, action, card=card)\n",
            "import asyncio; asyncio.get_running_loop().call_later("
            "0.1, lambda: self._replies.later(self._decide(request, by, action)))\n",
        ),
    ],
    # A "starting" record that was left behind is ignored.
    "starting-record": [("workflows/engine/effects.py", "if earlier and not idempotent:", "if False:")],
    "quorum": [("workflows/approvals/deciding.py", "verdict.alone or len(voters) >= request.quorum", "True")],
    "effect-timeout": [("workflows/engine/calls.py", "if self._timeout is None:", "if True:")],
    "same-key": [
        ("workflows/graph/node.py", "ascii([self.step.id, name])", "ascii([self.step.id, name, id(self)])"),
    ],
    "approved-arguments": [
        (
            "workflows/agents/tools.py",
            "= approved_args(approval), approval.id",
            '= approval.details.get("original") or approved_args(approval), approval.id',
        ),
    ],
    "post-look-up": [("bot/slack/outbox/lost_posts.py", "if is_ours and ", "if False and ")],
    "card-refresh": [("workflows/approvals/settling.py", "scope.tx.posts.refresh(request.id, scope.now)", "pass")],
}


def copy_source(folder, without=None):
    """Put the package in `folder`, for PYTHONPATH. It is compiled, because it will be started many times."""
    package = shutil.copytree(SOURCE, folder / "sayso", ignore=shutil.ignore_patterns("__pycache__"))
    for name, text in patched(without).items() if without else ():
        (package / name).write_text(text)
    compileall.compile_dir(package, quiet=1)
    return folder


def patched(guard):
    """By file, its text without the guard."""
    texts = {}
    for name, old, new in GUARDS[guard]:
        text = texts.get(name) or (SOURCE / name).read_text()
        if text.count(old) != 1:
            raise LookupError(f"{old!r} stands {text.count(old)} times in {name}. Update the patch for {guard}.")
        texts[name] = text.replace(old, new)
    return texts
