"""Check that the installed package holds every file of the checkout, and that each module imports."""

import importlib
import subprocess
import sys
from pathlib import Path

import sayso

checkout = Path(sys.argv[1])
installed = Path(sayso.__file__).parent
if not installed.is_relative_to(sys.prefix):
    sys.exit(f"sayso was imported from {installed}, not from the wheel.")

folders = [link.name for link in (checkout / ".pkg/sayso").iterdir() if link.is_symlink()]
listing = subprocess.check_output(["git", "ls-files", "--", *folders], cwd=checkout, text=True)
files = [Path(name) for name in ["py.typed", *listing.splitlines()]]
if missing := [str(file) for file in files if not (installed / file).is_file()]:
    sys.exit(f"The wheel lacks {', '.join(missing)}.")

# Alembic's env.py runs only inside a migration, and the others need an extra.
apart = {Path("storage", name) for name in ("migrations/env.py", "jobs.py", "job_schema.py", "postgres.py")}
apart |= {Path("client/adapters/call_ids.py"), Path("client/adapters/adk_plugin.py"), Path("sandbox/shop.py")}
apart |= {file for file in files if file.parent == Path("client/commands/mcp") and file.stem != "__init__"}
modules = [file.with_suffix("") for file in files if file.suffix == ".py" and file not in apart]
for module in modules:
    importlib.import_module(".".join(("sayso", *module.parts)).removesuffix(".__init__"))
print(f"The wheel holds all {len(files)} files, and its {len(modules)} modules import.")
