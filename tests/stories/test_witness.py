"""What the admins hear every day: of a hold, and where the audit log ends."""

import re

from library import execute

from sayso.sandbox import ADMIN, ANA


def told(office, text):
    return [each for each in office.slack.dms(ADMIN) if text in each.text]


async def test_the_admins_are_reminded_of_a_hold_daily(office):
    await office.open(model=None)
    await office.slack.command(ADMIN, "/sayso", "pause")
    for hours, count in ((23, 0), (1, 1), (23, 1), (100, 2)):
        await office.advance(hours=hours)
        assert len(told(office, "still paused")) == count
    await office.slack.command(ADMIN, "/sayso", "resume")
    await office.advance(hours=24)
    assert len(told(office, "still paused")) == 2


async def test_the_head_is_posted_each_day_that_it_has_grown_and_exposes_a_cut_log(office):
    await office.open(model=None)
    await office.advance(hours=24)
    assert not office.slack.dms(ADMIN)
    await office.slack.command(ADMIN, "/sayso", "resume")
    await office.slack.command(ANA, "/sayso", "pause")
    for hours, count in ((23, 0), (1, 1), (24, 1)):
        await office.advance(hours=hours)
        assert len(told(office, "audit log")) == count
    [hash] = re.findall("[0-9a-f]{64}", office.slack.dms(ADMIN)[0].text)
    assert "Entry 2 has" in await office.cli("audit", "verify", "--contains", f"`{hash.upper()}`")

    url = office.database or f"sqlite:///{office.file}"
    execute(url, "DROP TRIGGER audit_no_delete" + " ON audit" * bool(office.database))
    execute(url, "DELETE FROM audit WHERE seq = 2")
    execute(url, "UPDATE audit_head SET seq = 1, hash = (SELECT hash FROM audit)")
    assert await office.log() == [(ADMIN, "resume", "already_decided")]
    assert "cut or rewritten" in await office.cli("audit", "verify", "--contains", hash, status=1)
    assert "no hash" in await office.cli("audit", "verify", "--contains", "", status=1)
