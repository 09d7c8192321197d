"""Opening an XLSX workbook in little memory."""

import json
import zlib
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import IO, Any
from xml.etree.ElementTree import iterparse

from openpyxl.reader.excel import ExcelReader
from openpyxl.workbook import Workbook
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

_BLOCK = 64
_ITEM, _RUN, _TEXT = (f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("si", "r", "t"))


class _SharedText:
    """Excel keeps all of a workbook's text in one table, which openpyxl would hold as a list. This packs it."""

    def __init__(self, texts: Iterator[str]) -> None:
        blocks = []
        while block := list(islice(texts, _BLOCK)):
            blocks.append(zlib.compress(json.dumps(block).encode(), 1))
        self._block = lru_cache(128)(lambda number: json.loads(zlib.decompress(blocks[number])))

    def __getitem__(self, index: int) -> Any:
        return self._block(index // _BLOCK)[index % _BLOCK]


def _texts(part: IO[bytes]) -> Iterator[str]:
    events = iterparse(part, ("start", "end"))
    _, table = next(events)
    for event, item in events:
        if event == "end" and item.tag == _ITEM:
            # A cell in several styles has a run for each.
            yield "".join(piece.findtext(_TEXT, "") for piece in (item, *item.findall(_RUN)))
            table.clear()


class _Reader(ExcelReader):
    def read_strings(self) -> None:
        if listed := self.package.find(SHARED_STRINGS):  # type: ignore[no-untyped-call]
            with self.archive.open(listed.PartName.removeprefix("/")) as part:
                self.shared_strings = _SharedText(_texts(part))  # type: ignore[assignment]


def open_workbook(file: IO[bytes]) -> Workbook:
    """Formulas are read as their last results."""
    reader = _Reader(file, read_only=True, data_only=True)
    reader.read()
    return reader.wb
