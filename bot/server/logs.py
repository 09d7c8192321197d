"""Logs that say what happened and where, and never what anyone wrote."""

import logging
import re
import sys
import sysconfig
import traceback
import warnings
from pathlib import Path

import structlog
from structlog.typing import EventDict, Processor, WrappedLogger

_TOKEN = re.compile(r"\b(?:xox[a-z]|xapp|sk)-[\w-]+")
_LEFT_OUT = "Its text is left out, since it may quote someone."
_PACKAGE = Path(__file__).parents[2]
_STDLIB = sysconfig.get_path("stdlib")


def configure_logs() -> None:
    """Send every log to stderr: JSON lines, or plain ones on a terminal. The event's name becomes `action`."""
    render: Processor = structlog.processors.JSONRenderer()
    if sys.stderr.isatty():
        render = structlog.dev.ConsoleRenderer(event_key="action", timestamp_key="at")
    formatter = structlog.stdlib.ProcessorFormatter(
        foreign_pre_chain=[_describe_record],
        processors=[
            structlog.stdlib.ProcessorFormatter.remove_processors_meta,
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso", key="at"),
            _describe_exception,
            _name_action,
            _hide_secrets,
            render,
        ],
    )
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(formatter)
    handler.addFilter(_is_worth_logging)
    logging.basicConfig(handlers=[handler], level=logging.INFO, force=True)
    warnings.showwarning = _log_warning
    structlog.configure(
        processors=[structlog.contextvars.merge_contextvars, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.stdlib.BoundLogger,
    )


def is_library_file(path: str) -> bool:
    file = Path(path)
    installed = file.is_relative_to(_STDLIB) or not {"site-packages", "dist-packages"}.isdisjoint(file.parts)
    return installed and not file.is_relative_to(_PACKAGE)


def _is_from_library(record: logging.LogRecord) -> bool:
    # The file decides, not the logger's name: a library may be handed any logger.
    return is_library_file(record.pathname)


def _is_worth_logging(record: logging.LogRecord) -> bool:
    # Bolt finds SLACK_BOT_TOKEN in the environment, and warns that it will not use it. Nor is it meant to.
    is_bolt_starting = (record.module, record.funcName) == ("async_app", "__init__")
    return not _is_from_library(record) or (record.levelno >= logging.WARNING and not is_bolt_starting)


def _log_warning(
    message: Warning | str, category: type[Warning], filename: str, lineno: int, *_: object, **__: object
) -> None:
    # Like an exception's, its text may quote a value.
    words = f"Python gave a {category.__name__}. {_LEFT_OUT}"
    structlog.get_logger().warning("python_warning", message=words, where=f"{filename}:{lineno}")


def _describe_record(logger: WrappedLogger, level: str, event: EventDict) -> EventDict:
    record: logging.LogRecord = event["_record"]
    if _is_from_library(record):
        event["message"] = _fixed_words(record) or f"{record.name} logged this. {_LEFT_OUT}"
    else:
        message = event["event"]
        event = {**structlog.stdlib.ExtraAdder()(logger, level, event), "message": message}
    where = f"{record.module}:{record.lineno} in {record.funcName}"
    return {"logger": record.name, "where": where, **event, "event": event.get("action", "log")}


def _fixed_words(record: logging.LogRecord) -> str | None:
    """As much of a library's message as stands in its source. It formats request bodies and the like into the rest."""
    text = record.msg if isinstance(record.msg, str) else ""
    for frame, _ in traceback.walk_stack(None):
        if frame.f_code.co_filename == record.pathname and frame.f_code.co_name == record.funcName:
            literals = [each for each in frame.f_code.co_consts if isinstance(each, str) and text.startswith(each)]
            words = max(literals, key=len, default="")
            return (words if words == text else f"{words}…") if re.search(r"\w{3}", words) else None
    return None


def _describe_exception(_logger: WrappedLogger, _level: str, event: EventDict) -> EventDict:
    """Keep the types and frames of an exception and its causes. Messages and locals may quote a customer."""
    info = event.pop("exc_info", None)
    error = sys.exception() if info is True else info[1] if isinstance(info, tuple) else info
    if isinstance(error, BaseException):
        event["error"] = type(error).__name__
        event["traceback"] = _trace(error, set())
    return event


def _trace(error: BaseException, seen: set[int]) -> list[str]:
    seen.add(id(error))
    frames = traceback.walk_tb(error.__traceback__)
    lines = [type(error).__name__, *(f"{f.f_code.co_filename}:{line} in {f.f_code.co_name}" for f, line in frames)]
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for cause in (*members, error.__cause__ or error.__context__):
        if cause is not None and id(cause) not in seen:
            lines += _trace(cause, seen)
    return lines


def _name_action(_logger: WrappedLogger, _level: str, event: EventDict) -> EventDict:
    return {"action": event.pop("event", None), **event}


def _hide_secrets(_logger: WrappedLogger, _level: str, event: EventDict) -> EventDict:
    for key, value in event.items():
        if isinstance(value, BaseException):
            event[key] = type(value).__name__
        elif isinstance(value, str):
            event[key] = _TOKEN.sub("[token]", value)
    return event
