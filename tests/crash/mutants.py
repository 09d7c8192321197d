"""Run the desk's state machine on a copy of the source without each guard, and say which check finds that out.

Name some guards, or none for all. Exits with 1 if one goes unnoticed.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(TESTS))

from crash.guards import DESK_GUARDS, copy_source  # noqa: E402


def finding_without(guard):
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"PYTHONPATH": str(copy_source(Path(folder), guard))}
        test = [sys.executable, "-m", "pytest", "-x", "--tb=short", TESTS / "workflows/test_desk_promises.py"]
        output = subprocess.run(test, env=environment, capture_output=True, text=True, check=False).stdout
    if found := re.search(r"^E +AssertionError: (.*)", output, re.MULTILINE):
        return found[1]
    # It passed, or failed for another reason.
    print(*output.splitlines()[-3:], sep="\n", file=sys.stderr)
    return None


if __name__ == "__main__":
    findings = []
    for guard in sys.argv[1:] or DESK_GUARDS:
        findings.append(finding_without(guard))
        print(f"{guard}: {findings[-1] or 'NO CHECK FAILED'}", flush=True)
    sys.exit(not all(findings))
