"""A full disk, as a limit of zero on the size of the server's files. Its log is on that disk too."""

import json
import resource
from contextlib import contextmanager

import pytest

from sayso.sandbox import ADMIN, ANA, SAM

pytestmark = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux can limit another process.")


@contextmanager
def full_disk(process):
    limits = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, limits)


async def test_a_full_disk_acknowledges_nothing_and_the_server_recovers_by_itself(office):
    office.configure(model=None, database=f"sqlite:///{office.file}")
    await office.spawn()
    slack = office.slack
    waiting, handed_over = await office.complain("Waiting"), await office.complain("Handed over", to="eli@example.com")
    office.mailbox.hold()
    await slack.click(ANA, handed_over, "Approve")
    await office.until(lambda: office.mailbox.mails)

    with full_disk(office.process):
        office.mailbox.release()
        assert not (await slack.click(ANA, waiting, "Approve")).ok
        assert not (await office.fill(ANA, waiting, "Reject")).ok
        assert not (await slack.command(SAM, "/complaint", "fay@example.com Not stored")).ok
        await office.whisper(ANA, "not recorded")
        assert (await office.health())[0] == 503
        assert "Approve" in waiting.buttons and len(office.mailbox.mails) == 1

    # The result of the mail that was under way is kept, so nobody has to be asked about it.
    await office.shows(handed_over, "Sent.")
    assert (await slack.click(ANA, waiting, "Approve")).ok
    await office.shows(waiting, "Sent.")
    assert [mail.recipients for mail in office.mailbox.mails] == [["eli@example.com"], ["dana@example.com"]]
    assert len(slack.messages()) == 2 and not slack.dms(ADMIN)
    log = [json.loads(line) for line in (await office.cli("audit", "export")).splitlines()]
    assert [(entry["case"], entry["action"]) for entry in log if entry["actor"] == ANA] == [
        (2, "approve"),
        (1, "approve"),
    ]
    assert "intact" in await office.cli("audit", "verify")
