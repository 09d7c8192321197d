"""Logging in to Microsoft 365 as an app: its tokens, and what is missing when one is refused."""

import asyncio
import ssl
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from pydantic import SecretStr

from sayso.bot.settings.mail import MicrosoftSettings
from sayso.bot.settings.schema import Settings
from sayso.workflows.base.errors import SaysoError

IMAP_PERMISSION, SMTP_PERMISSION = "IMAP.AccessAsApp", "SMTP.SendAsApp"
# For one request, and for getting a token in all.
REQUEST_SECONDS, TOKEN_SECONDS = 10, 30

_SCOPE = "https://outlook.office365.com/.default"
# The errors of OAuth that asking again does not mend.
_LASTING = ("invalid_", "unauthorized_", "unsupported_")
_CHECK_NETWORK = "Check that this machine can reach microsoft.login_url."
_CHECK_IDS = "Compare microsoft.tenant_id and microsoft.client_id with the app's Overview in Entra."
_REMEDIES = {
    "AADSTS7000215": "Put the secret's Value in MICROSOFT_CLIENT_SECRET, not its Secret ID.",
    "AADSTS7000222": "Make a new secret under the app's Certificates & secrets, and put it in MICROSOFT_CLIENT_SECRET.",
}


class NoToken(SaysoError):
    def __init__(self, what: str, remedy: str, *, temporary: bool = False) -> None:
        super().__init__(f"{what} {remedy}")
        self.what, self.remedy, self.temporary = what, remedy, temporary


class MicrosoftApp:
    """MSAL keeps a token until shortly before it expires. It blocks, so its calls run in a thread of their own."""

    def __init__(self, settings: MicrosoftSettings, secret: SecretStr | None) -> None:
        self._settings, self._secret = settings, secret.get_secret_value() if secret else ""
        self._thread = ThreadPoolExecutor(1, "sayso-token")
        self._msal: Any = None
        self._was_refused = False

    async def token(self) -> str:
        """Raises `NoToken`."""
        try:
            async with asyncio.timeout(TOKEN_SECONDS):
                answer = await asyncio.get_running_loop().run_in_executor(self._thread, self._ask)
        except NoToken:
            raise
        except Exception as error:  # MSAL has no one error for a server that is down, or answers oddly.
            raise _unreachable(error) from None
        if token := answer.get("access_token"):
            return str(token)
        said = str(answer.get("error_description") or answer.get("error")).replace(self._secret, "[secret]")
        said = " ".join(said.partition("Trace ID")[0].split())[:300]
        lasting = str(answer.get("error")).startswith(_LASTING)
        remedy = _REMEDIES.get(said.partition(":")[0], _CHECK_IDS if lasting else "Sayso asks again.")
        raise NoToken(f"Microsoft gave no token: {said.rstrip('.')}.", remedy, temporary=not lasting)

    def refused(self, token: str, permission: str, user: str, said: str) -> str:
        """Drop a token that a server has refused, since only a new one shows new consent. Returns the remedy."""
        self._was_refused = True
        if "SmtpClientAuthentication is disabled" in said or "security defaults" in said.lower():
            return (
                "SMTP AUTH is switched off. It stays off while Entra's security defaults are on. "
                f"Without them, run: Set-CASMailbox {user} -SmtpClientAuthenticationDisabled $false"
            )
        if permission not in _roles(token):
            return (
                f"The app lacks {permission}, or admin consent for it. Under its API permissions in Entra, add that "
                "application permission of Office 365 Exchange Online, and click Grant admin consent."
            )
        protocol = permission.partition(".")[0]
        return (
            f"The app has {permission}, so look in Exchange. It needs a service principal there (New-ServicePrincipal, "
            f"with the Object ID under Enterprise applications) that has FullAccess to {user} (Add-MailboxPermission). "
            f"{protocol} must be on for that mailbox (Get-CASMailbox)."
        )

    def _ask(self) -> dict[str, Any]:
        self._msal = self._msal or self._connect()
        if self._was_refused:
            self._was_refused = False
            self._msal.remove_tokens_for_client()
        return dict(self._msal.acquire_token_for_client([_SCOPE]))

    def _connect(self) -> Any:
        try:
            import msal
        except ImportError:
            remedy = "Install Sayso with its extra `microsoft`."
            raise NoToken("Logging in to Microsoft 365 needs MSAL, which is not installed.", remedy) from None
        if not self._secret:
            raise NoToken("MICROSOFT_CLIENT_SECRET is not set.", "Put it in .env or the environment.")
        try:
            return msal.ConfidentialClientApplication(
                self._settings.client_id,
                self._secret,
                authority=f"{self._settings.login_url.rstrip('/')}/{self._settings.tenant_id}",
                # With either of these, it would call other hosts than the one in the settings.
                instance_discovery=False,
                azure_region=False,
                # The authorities that the mail servers are checked against.
                verify=ssl.get_default_verify_paths().cafile or True,
                timeout=REQUEST_SECONDS,
            )
        except ValueError:
            raise NoToken(f"Microsoft does not know the tenant {self._settings.tenant_id}.", _CHECK_IDS) from None


def microsoft_app(settings: Settings) -> MicrosoftApp | None:
    return MicrosoftApp(settings.microsoft, settings.secrets.microsoft_client_secret) if settings.microsoft else None


def _unreachable(error: Exception) -> NoToken:
    if "CERTIFICATE_VERIFY_FAILED" in str(error):
        remedy = "If a proxy stands between, name its authority's file in SSL_CERT_FILE."
        return NoToken("The certificate of Microsoft's token server is not trusted.", remedy)
    what = f"Microsoft's token server gave no usable answer ({type(error).__name__})."
    return NoToken(what, _CHECK_NETWORK, temporary=True)


def _roles(token: str) -> list[str]:
    """They only explain a refusal, so the signature does not matter."""
    import jwt

    try:
        return list(jwt.decode(token, options={"verify_signature": False}).get("roles", ()))
    except jwt.InvalidTokenError:
        return []
