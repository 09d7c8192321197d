"""Logging in as an app: MSAL asks a token server on loopback, and Dovecot and an SMTP server check the token."""

import asyncio
import base64
import json
import socket
import ssl
import sys
import threading
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import ClassVar
from urllib.parse import parse_qsl

import jwt
import pytest
import trustme
from aiosmtpd.smtp import SMTP, AuthResult
from imap import Account, running_dovecot

from sayso.bot.mail import microsoft
from sayso.bot.mail.smtp import mailer_in
from sayso.bot.settings.file import load_settings
from sayso.bot.settings.schema import SettingsError
from sayso.bot.setup.mailboxes import examine_inboxes, examine_senders
from sayso.sandbox import ADMIN, ANA
from sayso.workflows.complaints.mail import MailRefused, OutgoingMail

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data is deprecated")

TENANT, CLIENT = "11111111-2222-3333-4444-555555555555", "aaaaaaaa-bbbb-cccc-dddd-eeeeeeeeeeee"
SECRET = "k3Q8~open.sesame_0123456789"
IMAP_ROLE, SMTP_ROLE = "IMAP.AccessAsApp", "SMTP.SendAsApp"
MAIL = OutgoingMail("dana@example.com", "Your parcel", "We are sorry.")


class Entra(ThreadingHTTPServer):
    """Gives tokens over TLS, and tells the mail servers whether one is good."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.authority, self.tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        self.authority.issue_cert("127.0.0.1").configure_cert(self.tls)
        self.socket = self.tls.wrap_socket(self.socket, server_side=True)
        self.url = f"https://127.0.0.1:{self.server_port}"

    def reset(self, mailbox):
        self.roles, self.mailbox, self.lifetime = [IMAP_ROLE, SMTP_ROLE], mailbox, 3600
        self.tokens, self.fault, self.smtp_refusal = {}, None, None

    def issue(self, form):
        if self.fault:
            return self.fault
        assert (form["grant_type"], form["scope"]) == ("client_credentials", "https://outlook.office365.com/.default")
        if form["client_id"] != CLIENT:
            return 400, {"error": "unauthorized_client", "error_description": "AADSTS700016: Not found."}
        if form["client_secret"] != SECRET:
            said = f"AADSTS7000215: Invalid client secret {form['client_secret']}.\r\nTrace ID: 1"
            return 401, {"error": "invalid_client", "error_description": said}
        # As long as a real one.
        token = jwt.encode({"roles": self.roles, "uti": f"{len(self.tokens):01200}"}, "k" * 32)
        self.tokens[token] = list(self.roles)
        return 200, {"access_token": token, "token_type": "Bearer", "expires_in": self.lifetime}

    def mailbox_for(self, token, role):
        return self.mailbox if role in self.tokens.get(token, ()) else None


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        base = f"{self.server.url}/{TENANT}"
        if self.path == f"/{TENANT}/v2.0/.well-known/openid-configuration":
            self.answer(200, {"authorization_endpoint": f"{base}/authorize", "token_endpoint": f"{base}/token"})
        else:
            self.answer(400, {"error": "invalid_tenant"})

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        if self.path == "/introspect":
            mailbox = self.server.mailbox_for(form["token"], IMAP_ROLE)
            self.answer(200, {"active": "true" if mailbox else "false", "email": mailbox or ""})
        else:
            self.answer(*self.server.issue(form))

    def answer(self, status, body):
        data = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Connection", "close")
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


class Exchange(SMTP):
    line_length_limit = 12_288
    command_size_limits: ClassVar = defaultdict(lambda: 12_288)


class Submission:
    def __init__(self, entra):
        self.entra, self.recipients = entra, []

    async def auth_XOAUTH2(self, smtp, arguments):
        user, bearer, *_ = base64.b64decode(arguments[1]).decode().split("\x01")
        mailbox = self.entra.mailbox_for(bearer.removeprefix("auth=Bearer "), SMTP_ROLE)
        if user == f"user={mailbox}" and not self.entra.smtp_refusal:
            return AuthResult(success=True)
        refusal = self.entra.smtp_refusal or "535 5.7.3 Authentication unsuccessful"
        return AuthResult(success=False, handled=False, message=refusal)

    async def handle_DATA(self, smtp, session, envelope):
        self.recipients += envelope.rcpt_tos
        return "250 OK"


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    with Entra() as entra:
        threading.Thread(target=entra.serve_forever, args=[0.01]).start()
        entra.authority.cert_pem.write_to_path(authority := tmp_path_factory.mktemp("entra") / "authority.pem")
        checking = f"introspection_mode = post\nintrospection_url = {entra.url}/introspect\n"
        checking += "active_attribute = active\nactive_value = true\ntls_allow_invalid_cert = yes\n"
        try:
            with running_dovecot(checking) as dovecot:
                authority.write_bytes(authority.read_bytes() + dovecot.authority.read_bytes())
                yield entra, dovecot, authority
        finally:
            entra.shutdown()


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """Any other host is refused before it is looked up, and fails the test."""
    others, look_up = [], socket.getaddrinfo

    def guarded(host, *arguments, **keywords):
        if host not in ("127.0.0.1", "localhost", None):
            others.append(host)
            raise OSError("Only loopback may be reached.")
        return look_up(host, *arguments, **keywords)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)
    monkeypatch.setenv("no_proxy", "*")
    for name in ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "IMAP_PASSWORD", "SMTP_PASSWORD"):
        monkeypatch.delenv(name, raising=False)
    yield
    assert others == []


class Tenant:
    def __init__(self, office, entra, account, submission, port):
        self.office, self.entra, self.account, self.submission = office, entra, account, submission
        self.email = {"imap_url": account.url, "smtp_url": f"smtp+starttls://{entra.mailbox}@127.0.0.1:{port}"}
        self.app = {"tenant_id": TENANT, "client_id": CLIENT, "login_url": entra.url}

    def settings(self, email=None, **app):
        self.office.configure(email=self.email | (email or {}), microsoft=self.app | app)
        return load_settings(self.office.folder / "sayso.toml")

    async def open(self):
        await self.account.open(email=self.email | {"sent_folder": "Sent"}, microsoft=self.app)

    async def findings(self, **app):
        """The doctor's, of IMAP and of SMTP."""
        settings = self.settings(**app)
        return [*await examine_inboxes(settings, 20), *await examine_senders(settings, 20)]


@pytest.fixture
async def tenant(servers, office, monkeypatch):
    entra, dovecot, authority = servers
    monkeypatch.setenv("SSL_CERT_FILE", str(authority))
    monkeypatch.setenv("MICROSOFT_CLIENT_SECRET", SECRET)
    account = Account(dovecot, office)
    entra.reset(f"{account.user}@example.com")
    submission = Submission(entra)
    options = {"hostname": "localhost", "tls_context": entra.tls, "auth_required": True}
    loop = asyncio.get_running_loop()
    async with await loop.create_server(lambda: Exchange(submission, **options), "127.0.0.1", 0) as listener:
        yield Tenant(office, entra, account, submission, listener.sockets[0].getsockname()[1])
        await office.stop()


async def test_mail_is_read_answered_and_filed_without_a_password(office, tenant, mail):
    await tenant.open()
    await tenant.account.deliver(mail())
    await office.slack.click(ANA, card := await office.card("The kettle leaks"), "Approve")
    await office.shows(card, "Sent.")
    await tenant.account.deliver(after=61)

    assert tenant.submission.recipients == ["dana@example.com"]
    assert len(tenant.account.contents("Sent")) == 1
    # One for reading and one for sending, however many logins there were.
    assert len(tenant.entra.tokens) == 2


async def test_a_token_that_is_about_to_expire_is_replaced(tenant):
    tenant.entra.lifetime = 60
    mailer = mailer_in(tenant.settings())
    await mailer.send(MAIL, "one")
    tenant.entra.tokens = dict.fromkeys(tenant.entra.tokens, ())
    await mailer.send(MAIL, "two")
    assert len(tenant.submission.recipients) == len(tenant.entra.tokens) == 2


async def test_consent_that_comes_late_needs_no_restart(office, tenant, mail):
    tenant.entra.roles = []
    await tenant.open()
    await office.server.mail.polled()
    assert IMAP_ROLE in (await office.health())[1]["problems"][0]["remedy"]

    tenant.entra.roles = [IMAP_ROLE]
    await tenant.account.deliver(after=301)
    await tenant.account.deliver(mail())
    assert await tenant.account.cases() == [(1, "The kettle leaks")]


@pytest.mark.parametrize(
    ("change", "of_imap", "of_smtp"),
    [
        ({}, None, None),
        ({"roles": [SMTP_ROLE]}, "lacks IMAP.AccessAsApp, or admin consent", None),
        ({"roles": [IMAP_ROLE]}, None, "lacks SMTP.SendAsApp, or admin consent"),
        ({"mailbox": "other@example.com"}, "New-ServicePrincipal", "Add-MailboxPermission"),
        (
            {"smtp_refusal": "535 5.7.139 Authentication unsuccessful, SmtpClientAuthentication is disabled."},
            None,
            "security defaults are on. Without them, run: Set-CASMailbox",
        ),
    ],
)
async def test_the_doctor_names_the_missing_permission(tenant, change, of_imap, of_smtp):
    vars(tenant.entra).update(change)
    for finding, remedy in zip(await tenant.findings(), (of_imap, of_smtp), strict=True):
        assert finding.ok if remedy is None else remedy in finding.remedy, finding
        assert not any(token in repr(finding) for token in tenant.entra.tokens)


@pytest.mark.parametrize(
    ("app", "variables", "found"),
    [
        ({}, {"MICROSOFT_CLIENT_SECRET": "hunter2"}, "not its Secret ID"),
        ({}, {"MICROSOFT_CLIENT_SECRET": ""}, "MICROSOFT_CLIENT_SECRET is not set"),
        ({"client_id": TENANT}, {}, "AADSTS700016"),
        ({"tenant_id": CLIENT}, {}, "does not know the tenant"),
        ({}, {"IMAP_PASSWORD": "hunter2", "SMTP_PASSWORD": "hunter2"}, "[microsoft] in the settings, and no"),
    ],
)
async def test_the_doctor_names_a_wrong_setting_and_no_secret(tenant, monkeypatch, app, variables, found):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    imap, smtp = (f"{finding.detail} {finding.remedy}" for finding in await tenant.findings(**app))
    assert found in imap and found in smtp and "hunter2" not in imap + smtp


async def test_a_login_that_exchange_takes_and_then_disowns_is_explained(tenant):
    async def exchange(reader, writer):
        writer.write(b"* OK [CAPABILITY IMAP4rev1 AUTH=XOAUTH2] Ready\r\n")
        async for line in reader:
            tag, command, *_ = line.split()
            if command == b"AUTHENTICATE":
                writer.write(b"+\r\n")
                await reader.readline()
            elif command == b"CAPABILITY":
                writer.write(b"* CAPABILITY IMAP4rev1 AUTH=XOAUTH2\r\n")
            is_taken = command in (b"AUTHENTICATE", b"CAPABILITY")
            writer.write(tag + (b" OK Done\r\n" if is_taken else b" BAD User is authenticated but not connected.\r\n"))
            if not is_taken:
                break
        writer.close()

    async with await asyncio.start_server(exchange, "127.0.0.1", 0) as server:
        url = f"imap://support@127.0.0.1:{server.sockets[0].getsockname()[1]}"
        [finding] = await examine_inboxes(tenant.settings({"imap_url": url}), 20)
    assert "not connected" in finding.detail and "Add-MailboxPermission" in finding.remedy


async def test_without_the_extra_the_doctor_names_it(tenant, monkeypatch):
    monkeypatch.setitem(sys.modules, "msal", None)
    assert ["extra `microsoft`" in finding.remedy for finding in await tenant.findings()] == [True, True]


async def test_an_untrusted_token_server_is_not_given_the_secret(tenant, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(tenant.account.server.authority))
    [finding] = await examine_inboxes(tenant.settings(), 20)
    assert "token server is not trusted" in finding.detail and not tenant.entra.tokens


@pytest.mark.parametrize(
    ("fault", "temporary"),
    [
        ((503, {}), True),
        ((429, {"error": "temporarily_unavailable"}), True),
        ((200, []), True),
        ((401, {"error": "invalid_client", "error_description": "AADSTS7000222: The keys are expired."}), False),
    ],
)
async def test_without_a_token_a_reply_is_certainly_not_sent(tenant, fault, temporary):
    tenant.entra.fault = fault
    with pytest.raises(MailRefused) as raised:
        await mailer_in(tenant.settings()).send(MAIL, "key")
    assert (raised.value.temporary, tenant.submission.recipients) == (temporary, [])


async def test_a_silent_token_server_holds_up_nothing_and_no_admin_is_asked(office, tenant, monkeypatch):
    monkeypatch.setattr(microsoft, "TOKEN_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        app = tenant.app | {"login_url": f"https://127.0.0.1:{silent.getsockname()[1]}"}
        await office.open(email=tenant.email, microsoft=app)
        await office.slack.click(ANA, card := await office.complain(), "Approve")
        await office.shows(card, "Not sent yet")
        assert "token server gave no usable answer" in (await office.health())[1]["problems"][0]["what"]
        assert not office.slack.dms(ADMIN)


async def test_a_server_without_oauth_is_given_no_token(office, tenant):
    url = office.box.smtp_url.replace("//", "//support@")
    [finding] = await examine_senders(tenant.settings({"smtp_url": url}), 20)
    assert "set SMTP_PASSWORD" in finding.remedy and not tenant.entra.tokens


@pytest.mark.parametrize(
    ("app", "problem"),
    [({"client_id": SECRET}, "Application (client) ID"), ({"login_url": "http://127.0.0.1"}, "microsoft.login_url")],
)
async def test_a_bad_setting_is_named_without_its_value(tenant, app, problem):
    with pytest.raises(SettingsError) as raised:
        tenant.settings(**app)
    assert problem in str(raised.value) and SECRET not in str(raised.value)


async def test_the_app_logs_in_for_a_queues_mailbox_on_the_same_servers(office, tenant):
    outlet = {"sender": "help@outlet.example", "imap_url": tenant.account.url.replace("Support", "INBOX")}
    office.configure(email=tenant.email, microsoft=tenant.app, queues={"outlet": {"email": outlet}})
    settings = load_settings(office.folder / "sayso.toml")

    findings = [*await examine_inboxes(settings, 20), *await examine_senders(settings, 20)]
    assert [each.subject for each in findings if each.ok] == ["Mailbox of outlet", "Mailbox", "Mail of outlet", "Mail"]
