"""Opening an XLSX workbook in little memory, and in a time that no number written in it can stretch."""

import json
import zlib
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import IO, Any
from xml.etree.ElementTree import iterparse

from openpyxl.reader.excel import ExcelReader
from openpyxl.workbook import Workbook
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

_BLOCK = 64
_ITEM, _RUN, _TEXT, _ROW = (f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("si", "r", "t", "row"))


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


def stored_rows(sheet: Any) -> Iterator[tuple[int, dict[int, Any]]]:
    """Each row's number, and its values by column. `iter_rows` would also make up every row that lies between."""
    book = sheet.parent
    with sheet._get_source() as part:
        parser = WorkSheetParser(
            part,
            sheet._shared_strings,
            data_only=True,
            epoch=book.epoch,
            date_formats=book._date_formats,
            timedelta_formats=book._timedelta_formats,
        )
        for _, element in iterparse(part):
            if element.tag == _ROW:
                number, cells = parser.parse_row(element)  # type: ignore[arg-type]
                element.clear()
                yield number, {cell["column"]: cell["value"] for cell in cells}
