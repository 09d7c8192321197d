"""Help articles for the tests to read."""

from io import BytesIO

from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def pdf(*pages, password=None):
    """Each page is a list of lines, with the size of their type."""

    def table(**entries):
        values = {key: NameObject(value) if isinstance(value, str) else value for key, value in entries.items()}
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in values.items()})

    writer = PdfWriter()
    for lines in pages:
        page, stream = writer.add_blank_page(600, 800), DecodedStreamObject()
        font = table(Type="/Font", Subtype="/Type1", BaseFont="/Helvetica")
        page[NameObject("/Resources")] = table(Font=table(F=font))
        drawn = (f"BT /F {size} Tf 50 {750 - 30 * row} Td ({text}) Tj ET" for row, (size, text) in enumerate(lines))
        stream.set_data("\n".join(drawn).encode())
        page.replace_contents(stream)
    if password is not None:
        writer.encrypt(password, "owner")
    writer.write(file := BytesIO())
    return file.getvalue()
