"""The kinds of value that several sections of the settings take."""

import os
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationInfo

from sayso.workflows.complaints.mail import is_address


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True, str_strip_whitespace=True)


def from_folder(path: Path, info: ValidationInfo) -> Path:
    folder: Path = info.context or Path.cwd()
    return folder / os.path.expanduser(path)


def check_url(url: str, schemes: tuple[str, ...], example: str) -> None:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in schemes and parts.hostname and parts.port != 0 and " " not in url
    except ValueError:
        usable = False
    if not usable:
        raise ValueError(f"write a URL such as {example}")


def in_variable(name: str) -> str:
    """How a queue or a policy is spelt in the name of a variable."""
    return name.upper().replace("-", "_")


def _web_url(url: str) -> str:
    check_url(url, ("http", "https"), '"https://host/path"')
    return url


def _address(text: str) -> str:
    if not is_address(text):
        raise ValueError('write one bare address, such as "team@example.com"')
    return text


def _address_pattern(text: str) -> str:
    if not is_address(text.replace("*", "x")):
        raise ValueError('write one address, or a pattern such as "*@example.com"')
    return text


File = Annotated[Path, AfterValidator(from_folder)]
WebUrl = Annotated[str, AfterValidator(_web_url)]
Address = Annotated[str, AfterValidator(_address)]
AddressPattern = Annotated[str, AfterValidator(_address_pattern)]
