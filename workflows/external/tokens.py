"""Making, finding and revoking tokens. Only a token's digest is stored."""

import hashlib
import re
import secrets

from sayso.storage.errors import SaysoError
from sayso.storage.external import TokenRow
from sayso.storage.transaction import Tx


def secret_digest(text: str) -> str:
    # A token has 256 random bits, so a slow hash would add nothing.
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


def create_token(tx: Tx, name: str, policies: list[str], workflows: list[str], now: float) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9._-]{0,39}", name):
        raise SaysoError(
            f"A token cannot be named {name!r}. Use up to 40 letters, digits, dots, dashes or underscores."
        )
    if earlier := tx.tokens.get(name):
        if earlier.revoked_at is None:
            raise SaysoError(f"There is a token named {name!r} already. Revoke it first, or choose another name.")
        tx.tokens.delete(earlier)
    secret = f"sayso_{secrets.token_urlsafe(32)}"
    row = TokenRow(name=name, digest=secret_digest(secret), policies=policies, workflows=workflows, created_at=now)
    tx.tokens.add(row)
    tx.audit.append("create_token", at=now, detail={"token": name, "policies": policies, "workflows": workflows})
    return secret


def revoke_token(tx: Tx, name: str, now: float) -> None:
    if (token := _named(tx, name)).revoked_at is None:
        tx.tokens.update(token, revoked_at=now, suspended_at=None)
        tx.audit.append("revoke_token", at=now, detail={"token": name})


def enable_token(tx: Tx, name: str, now: float) -> None:
    """Lift the suspension that a restore puts on every token."""
    if (token := _named(tx, name)).revoked_at is not None:
        raise SaysoError(f"The token {name} is revoked for good. Make a new one with `sayso token create`.")
    if token.suspended_at is not None:
        tx.tokens.update(token, suspended_at=None)
        tx.audit.append("enable_token", at=now, detail={"token": name})


def _named(tx: Tx, name: str) -> TokenRow:
    tokens = {token.name: token for token in tx.tokens.by_name()}
    if name not in tokens:
        raise SaysoError(f"No token is named {name!r}. Choose from: {', '.join(tokens) or 'none'}.")
    return tokens[name]
