"""A digest of JSON values, the same in every process."""

import hashlib
import json
from typing import Any


def fingerprint(*values: Any) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()
