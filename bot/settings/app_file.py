"""Loading the file that holds a team's own workflows."""

import sys
import traceback
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from types import ModuleType

from sayso.bot.settings.schema import Settings
from sayso.workflows.base.errors import InvalidWorkflow, describe_error
from sayso.workflows.complaints.loop import complaint_loop
from sayso.workflows.graph.workflow import Workflow

# Fixed, so that the file may be called anything, and a request finds its answer's type again after a rename.
MODULE = "sayso_app"


def served_workflows(settings: Settings) -> list[Workflow]:
    return [complaint_loop, *(load_app(settings.app).workflows if settings.app else ())]


def load_app(path: Path) -> ModuleType:
    """Run the file, which must define a list `workflows`. It can import the modules beside it."""
    if not path.is_file():
        raise InvalidWorkflow(f"There is no app file {path}. Check the path.")
    loader = SourceFileLoader(MODULE, str(path))
    spec = spec_from_loader(MODULE, loader)
    assert spec is not None
    sys.modules[MODULE] = module = module_from_spec(spec)
    # Last, so that a file named like a standard module hides nothing.
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    try:
        loader.exec_module(module)
    except Exception as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        where = f"{path}, line {lines[-1]}" if lines else str(path)
        raise InvalidWorkflow(f"Cannot load {where}. {describe_error(error)}") from error
    if not isinstance(getattr(module, "workflows", None), list | tuple):
        raise InvalidWorkflow(f"{path} lists no workflows. End it with a line like `workflows = [my_workflow]`.")
    return module
