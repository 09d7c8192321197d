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
    tokens = {token.name: token for token in tx.tokens.by_name()}
    if name not in tokens:
        raise SaysoError(f"No token is named {name!r}. Choose from: {', '.join(tokens) or 'none'}.")
    if tokens[name].revoked_at is None:
        tx.tokens.update(tokens[name], revoked_at=now)
        tx.audit.append("revoke_token", at=now, detail={"token": name})
