"""Logs that say what happened and where, and never what anyone wrote."""

import logging
import re
import sys
import sysconfig
import traceback
from pathlib import Path

import structlog
from structlog.typing import EventDict, Processor, WrappedLogger

_TOKEN = re.compile(r"\b(?:xox[a-z]|xapp|sk)-[\w-]+")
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
    handler.addFilter(lambda record: record.levelno >= logging.WARNING or not _is_from_library(record))
    logging.basicConfig(handlers=[handler], level=logging.INFO, force=True)
    logging.captureWarnings(True)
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


def _describe_record(_logger: WrappedLogger, _level: str, event: EventDict) -> EventDict:
    record: logging.LogRecord = event["_record"]
    # Libraries format request bodies and exception messages into their text, so only its origin is kept.
    if not _is_from_library(record):
        event["message"] = event["event"]
    event.update(event="log", logger=record.name, where=f"{record.module}:{record.lineno} in {record.funcName}")
    return event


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
