"""What a mailbox logs in with. A password or a token goes only to the server that it was meant for."""

from sayso.bot.mail.microsoft import MicrosoftApp
from sayso.bot.settings.mail import EmailSettings, Protocol
from sayso.bot.settings.schema import Settings
from sayso.storage.cases import DEFAULT_QUEUE

_MICROSOFTS = (".office365.com", ".office365.us", ".office.com", ".outlook.com")


def credentials(
    settings: Settings, email: EmailSettings, protocol: Protocol, app: MicrosoftApp | None
) -> tuple[str | None, MicrosoftApp | None]:
    """A password, the app, or neither."""
    if password := settings.secrets.get(email.variable(protocol)):
        return password, None
    if email.queue == DEFAULT_QUEUE or not (login := email.login(protocol)):
        return None, app
    main = settings.email and settings.email.login(protocol)
    mains_password = settings.email and settings.secrets.get(settings.email.variable(protocol))
    if login == main and mains_password:
        return mains_password, None
    # The app's token opens every mailbox that the app may read, whichever user it is sent for.
    gets_it_anyway = main and main.user and not mains_password and main._replace(user=login.user) == login
    return None, app if gets_it_anyway or login.host.endswith(_MICROSOFTS) else None
