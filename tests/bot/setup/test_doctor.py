import math
import socket

import pytest

from sayso.bot.settings.schema import Settings, SettingsError
from sayso.bot.setup import screens
from sayso.bot.setup.doctor import examine, examine_file
from sayso.bot.setup.manifest import BOT_SCOPES
from sayso.bot.setup.rehearsal import rehearse
from sayso.sandbox import ADMIN, ANA, APP_TOKEN, BOT, BOT_TOKEN, GENERAL, LEAD, LEADS, REVIEW, SAM, Sandbox
from sayso.sandbox.slack import limits

DRAWN = []


@pytest.fixture
async def box():
    async with Sandbox() as box:
        box.slack.scopes = set(BOT_SCOPES)
        yield box


@pytest.fixture(autouse=True)
def _own_database(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def _drawn_once(monkeypatch):
    """The samples do not depend on the settings, and take a second or two."""

    async def rehearsed():
        DRAWN[:] = DRAWN or await rehearse()
        return DRAWN

    monkeypatch.setattr(screens, "rehearse", rehearsed)


def settings_for(box, *, policy=None, **sections):
    values = {
        "slack": {"channel": REVIEW, "admins": [ADMIN], "api_url": box.api_url},
        "policies": {"default": {"approvers": [ANA, LEADS], **(policy or {})}},
        "secrets": {"slack_bot_token": BOT_TOKEN, "slack_app_token": APP_TOKEN},
    }
    return Settings.model_validate(values | sections)


async def failures(settings, **options):
    failed = [finding for finding in await examine(settings, **options) if not finding.ok]
    assert all(finding.remedy for finding in failed)
    return {finding.subject: f"{finding.detail} {finding.remedy}" for finding in failed}


async def test_a_sound_installation_passes_and_nobody_is_disturbed(box):
    model = {"name": "drafter", "base_url": box.model_url}
    email = {"sender": "help@shop.example", "smtp_url": box.smtp_url}

    findings = await examine(settings_for(box, policy={"channel": GENERAL}, model=model, email=email))

    assert [finding for finding in findings if not finding.ok] == []
    assert [finding.subject for finding in findings] == [
        *("Bot token", "Slack transport", "Scopes", f"Channel {REVIEW}", f"Channel {GENERAL}"),
        *(f"Person {ADMIN}", f"Person {ANA}", f"Group {LEADS}", f"Approvers in {GENERAL}"),
        *("Cards and modals", "Guidelines", "Templates"),
        *("Workflows", "Model", "Mail", "Database"),
    ]
    assert len(box.model.requests) == 1
    assert box.slack.edits == box.mailbox.mails == []


@pytest.mark.parametrize(
    ("secrets", "subject", "expected"),
    [
        ({"slack_app_token": APP_TOKEN}, "Slack secrets", "SLACK_BOT_TOKEN is not set"),
        ({"slack_bot_token": "xoxb-wrong", "slack_signing_secret": "s"}, "Bot token", "invalid_auth"),
        ({"slack_bot_token": BOT_TOKEN, "slack_app_token": "xapp-wrong"}, "Slack transport", "SLACK_APP_TOKEN"),
    ],
)
async def test_a_bad_token_is_one_finding_that_does_not_repeat_it(box, secrets, subject, expected):
    failed = await failures(settings_for(box, secrets=secrets))
    assert list(failed) == [subject]
    assert expected in failed[subject]
    assert "-wrong" not in failed[subject]


async def test_missing_scopes_are_named(box):
    box.slack.scopes -= {"chat:write", "im:history"}
    assert "Missing: chat:write, im:history." in (await failures(settings_for(box)))["Scopes"]


async def test_the_scope_for_files_is_needed_only_where_they_are_uploaded(box):
    email = {"sender": "support@example.com", "smtp_url": box.smtp_url}
    model = {"name": "scripted", "base_url": box.model_url, "attachments": True}
    assert await failures(settings_for(box, email=email, model=model)) == {}
    uploading = settings_for(box, email=email | {"attachments": True})
    assert "[email] attachments needs files:write" in (await failures(uploading))["Scopes"]
    box.slack.scopes.add("files:write")
    assert await failures(uploading) == {}


@pytest.mark.parametrize(
    ("state", "remedy"),
    [
        ({"has_bot": False}, "/invite"),
        ({"has_bot": False, "private": True}, "private"),
        ({"archived": True}, "Unarchive"),
    ],
)
async def test_every_policys_channel_is_checked(box, state, remedy):
    vars(box.slack.channels[GENERAL]).update(state)
    failed = await failures(settings_for(box, policy={"channel": GENERAL}))
    assert list(failed) == [f"Channel {GENERAL}"]
    assert remedy in failed[f"Channel {GENERAL}"]


async def test_whoever_could_never_vote_is_named(box):
    box.slack.people[ANA].deleted = True
    box.slack.groups[LEADS].members.clear()
    failed = await failures(settings_for(box, policy={"escalate_to": ["U0NOBODY", "S0NOBODY", BOT]}))
    assert set(failed) == {f"Person {ANA}", f"Group {LEADS}", "Person U0NOBODY", "Group S0NOBODY", f"Person {BOT}"}


async def test_a_group_too_small_for_the_quorum_is_found(box):
    assert await failures(settings_for(box, policy={"quorum": 3})) == {}
    assert "only 3 may vote" in (await failures(settings_for(box, policy={"quorum": 4})))["Policy default"]


@pytest.mark.parametrize("fault", ["server_error", "rate_limit", "lose_reply"])
async def test_an_outage_is_not_blamed_on_the_tokens(box, fault):
    for method in ("auth.test", "apps.connections.open"):
        getattr(box.slack.faults, fault)(method, times=math.inf)
    failed = await failures(settings_for(box))
    assert list(failed) == ["Bot token", "Slack transport"]
    assert not any("_TOKEN" in words for words in failed.values())


async def test_unreadable_files_are_found(box, tmp_path):
    (tmp_path / "templates.md").write_text("No heading")
    files = {"guidelines": tmp_path / "gone.md", "templates": tmp_path / "templates.md"}
    failed = await failures(settings_for(box, complaints=files))
    assert "gone.md cannot be read" in failed["Guidelines"]
    assert "holds no template" in failed["Templates"]


@pytest.mark.parametrize(("status", "remedy"), [(401, "key in .env"), (404, "model's name"), (503, "later")])
async def test_a_models_refusal_gets_its_own_remedy(box, status, remedy):
    box.model.script(status)
    failed = await failures(settings_for(box, model={"name": "drafter", "base_url": box.model_url}))
    assert remedy in failed["Model"]


@pytest.mark.parametrize("listening", [False, True], ids=["down", "silent"])
async def test_servers_that_do_not_answer_do_not_hold_the_doctor_up(box, listening):
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        if listening:
            server.listen()
        host = f"127.0.0.1:{server.getsockname()[1]}"
        settings = settings_for(
            box,
            slack={"channel": REVIEW, "admins": [ADMIN], "api_url": f"http://{host}/api/"},
            model={"name": "drafter", "base_url": f"http://{host}/v1", "timeout": "0.5s"},
            email={"sender": "help@shop.example", "smtp_url": f"smtp://{host}"},
        )
        assert list(await failures(settings, seconds=0.5)) == ["Bot token", "Slack transport", "Model", "Mail"]


async def test_slack_is_reached_as_the_server_reaches_it_whatever_the_proxy(box, monkeypatch):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HTTPS_PROXY", f"http://127.0.0.1:{unheard.getsockname()[1]}")
        assert await failures(settings_for(box)) == {}


async def test_webhooks_without_a_secret_are_found_before_they_stop_start_up(box):
    found = await failures(settings_for(box, http={"webhook_prefixes": [box.url]}))
    assert list(found) == ["Webhooks"] and "WEBHOOK_SECRET" in found["Webhooks"]


async def finding(settings, subject, **options):
    return next(each for each in await examine(settings, **options) if each.subject == subject)


async def test_an_approver_who_is_not_in_the_channel_is_named(box):
    crowd = [box.slack.add_person(f"U1P{number}") for number in range(250)]
    box.slack.people[ANA] = box.slack.people.pop(ANA)  # On the second page.
    box.slack.channels[REVIEW].members = set(crowd)
    assert list((await failures(settings_for(box))).items()) == [
        (
            f"Approvers in {REVIEW}",
            f"Not in #review, where their cards are posted: Ana ({ANA}), {LEAD}. "
            "Invite them to the channel, or take them out of the approvers.",
        )
    ]
    box.slack.channels[REVIEW].members |= {ANA, LEAD}
    assert await failures(settings_for(box)) == {}


async def test_a_scope_that_only_the_doctor_uses_fails_nothing_and_is_named(box):
    box.slack.scopes -= {"channels:read", "users:read"}
    findings = {each.subject: each for each in await examine(settings_for(box))}
    assert all(each.ok for each in findings.values())
    for subject, scope in ((f"Channel {REVIEW}", "channels:read"), (f"Person {ANA}", "users:read")):
        assert "could not be checked" in findings[subject].detail and scope in findings[subject].detail


@pytest.mark.parametrize("private", [False, True])
async def test_a_private_channel_is_advised(box, private):
    box.slack.channels[REVIEW].private = private
    found = await finding(settings_for(box), f"Channel {REVIEW}")
    assert found.ok and ("private channel" in found.remedy) != private


async def test_slack_validates_every_sample_through_a_rate_limit(box):
    box.slack.faults.spare("blocks.validate", times=3)
    box.slack.faults.rate_limit("blocks.validate")
    found = await finding(settings_for(box), "Cards and modals")
    sent = [call.args.get("view") or call.args for call in box.slack.calls_to("blocks.validate") if not call.error]
    assert sent == [screen.payload for screen in DRAWN]
    assert found.detail == f"Slack accepts all {len(sent)} samples."


async def test_the_block_that_slack_refuses_is_named(box, monkeypatch):
    without_dates = {
        kind: check for kind, check in (limits._INPUTS | limits._MODAL_INPUTS).items() if kind != "datepicker"
    }
    blocks = limits._blocks(100, without_dates)
    monkeypatch.setattr(limits, "view_problems", lambda view, kind: list(blocks(view["blocks"], "/view/blocks")))
    found = await finding(settings_for(box), "Cards and modals")
    said = found.detail
    assert not found.ok and "modal after Answer on a form (invalid_view)" in said
    form = next(screen.payload for screen in DRAWN if screen.name == "modal after Answer on a form")
    index = [block.get("element", {}).get("type") for block in form["blocks"]].index("datepicker")
    assert f"Block {index}, the input block “Day”: type must be" in said


@pytest.mark.parametrize("code", ["unknown_method", "ratelimited"])
async def test_a_validator_that_does_not_answer_fails_nothing_and_says_so(box, code):
    box.slack.faults.error("blocks.validate", code, times=math.inf)
    found = await finding(settings_for(box), "Cards and modals", seconds=0.8)
    assert found.ok and f"{len(DRAWN)} of {len(DRAWN)} could not be checked" in found.detail and code in found.detail


async def ids_for(office, **names):
    office.configure(**names)
    with pytest.raises(SettingsError, match="is not the id of") as refusal:
        await examine_file(office.folder / "sayso.toml")
    return [line.strip() for line in str(refusal.value).partition("\nIds:\n")[2].splitlines()]


async def test_names_in_the_settings_are_answered_with_their_ids(office):
    for number in range(250):
        office.slack.add_person(f"U1P{number}")
    office.slack.add_person("U2", "Kim Park")
    office.slack.add_person("U3", "Kim Roy", guest=True)
    office.slack.people[office.slack.add_person("U4", "Kim Gone")].deleted = True
    policy = {"approvers": [ANA, "kim park", "Kim", "@leads", "Nobody"]}
    assert await ids_for(office, slack={"channel": "#review", "admins": ["@max"]}, policy=policy) == [
        f'slack.channel: for "#review", paste "{REVIEW}" (#review).',
        f'slack.admins: for "@max", paste "{ADMIN}" (Max, @max, Admin).',
        'policies.default.approvers: for "kim park", paste "U2" (Kim Park, @kim park).',
        'policies.default.approvers: for "Kim", paste "U2" (Kim Park, @kim park) or "U3" (Kim Roy, @kim roy, a guest).',
        f'policies.default.approvers: for "@leads", paste "{LEADS}" (the group @leads).',
        'policies.default.approvers: Slack has no match for "Nobody".',
    ]


async def test_an_address_is_looked_up_only_where_the_scopes_allow(office):
    office.slack.people[ANA].email = "ana@shop.example"
    policy = {"approvers": ["ana@shop.example", "gone@shop.example"]}
    assert "needs the scope users:read.email" in (await ids_for(office, policy=policy))[0]
    office.slack.scopes.add("users:read.email")
    found, lost = await ids_for(office, policy=policy)
    assert f'paste "{ANA}"' in found and "no match" in lost


async def test_a_secret_in_the_place_of_a_name_is_neither_shown_nor_sent(office):
    lines = await ids_for(office, policy={"approvers": ["xoxb-pasted-here"]})
    assert lines and "pasted" not in str([lines, office.slack.calls])


async def test_each_queues_own_workflow_and_files_are_examined(box, tmp_path):
    (tmp_path / "tone.md").write_text("Be brief.")
    queues = {
        "legal": {"workflow": "lawyers", "guidelines": "gone.md", "about": "Threats"},
        "outlet": {"guidelines": "tone.md", "templates": "tone.md"},
        "plain": {},
    }
    found = {each.subject: each for each in await examine(settings_for(box, queues=queues))}

    failed = {subject for subject, each in found.items() if not each.ok}
    assert failed == {"Guidelines of legal", "Templates of outlet", "Workflows"}
    assert "queues.legal.guidelines" in found["Guidelines of legal"].remedy
    assert found["Workflows"].detail.startswith("queues.legal.workflow: ")
    assert found["Guidelines of outlet"].detail.startswith("2 words") and "Guidelines of plain" not in found
    assert "Add [model]" in found["Queue legal"].remedy


@pytest.mark.parametrize(
    ("queue", "seniors", "told"),
    [
        ({"policy": "seniors"}, {"approvers": [LEAD]}, "in #review: legal (seniors), default (default)."),
        ({"policy": "seniors"}, {"approvers": [LEAD], "channel": GENERAL}, None),
        # The same people, named in another way.
        ({"policy": "seniors"}, {"approvers": [ANA, LEAD, ADMIN]}, None),
        ({"policy_over": {100: "seniors"}}, {"approvers": [SAM]}, "legal (default, seniors), default (default)."),
        ({"policy_over": {100: "seniors"}}, {"approvers": [SAM], "channel": GENERAL}, None),
        ({}, {"approvers": [SAM]}, None),
    ],
)
async def test_queues_with_different_approvers_in_one_channel_get_advice(box, queue, seniors, told):
    policies = {"default": {"approvers": [ANA, LEADS]}, "seniors": seniors}
    findings = await examine(settings_for(box, policies=policies, queues={"legal": queue}))

    advice = [each.detail for each in findings if each.subject.startswith("Queues in")]
    assert all(each.ok for each in findings)
    assert [told in each for each in advice] == ([True] if told else [])
