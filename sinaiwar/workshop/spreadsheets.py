"""Tables of text as spreadsheets save, open and copy them."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from sinaiwar.content.errors import FileError
from sinaiwar.content.reader import read_bytes, read_text

Rows = list[tuple[int, list[str]]]
"""Each with the line of the file on which it begins."""

MOST_BYTES = 2_000_000
_SEPARATORS = ",;\t|"
_SEP_LINE = re.compile(r'\s*"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MONTH = (
    "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mrz|mär|mai|okt|dez|fév|avr|jui|aoû|déc)"
    r"[^\W\d]*\.?"
)
_TIME = r"[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?(?: ?[ap]m)?"
_DATE = re.compile(
    rf"[0-9]{{1,2}}[-./ ]+{_MONTH}(?:[-./ ]+[0-9]{{2,4}})?"
    rf"|{_MONTH}[-./ ]+[0-9]{{1,2}}(?:,? [0-9]+)?"
    rf"|[0-9]{{1,4}}([-./])[0-9]{{1,2}}\1[0-9]{{2,4}}(?:[ t]{_TIME})?",
    re.IGNORECASE,
)
_AT_RISK = re.compile(r"\s*['=+@\-\t\r＝＋－＠].*|[0-9]{1,2}(?: ?[-/:] ?[0-9]{1,2})+", re.DOTALL)
"""What a spreadsheet would take for a formula, a date or a time."""


def guarded(text: str) -> str:
    """An apostrophe keeps it text. A negative number needs none."""
    needed = _AT_RISK.fullmatch(text) and not re.fullmatch(r"-[0-9]+(\.[0-9]+)?", text)
    return f"'{text}" if needed else text


def unguarded(text: str) -> str:
    text = text.strip()
    if as_formula := re.fullmatch(r'="([^"]*)"', text):  # the other way to keep text as text
        return as_formula[1]
    return text[1:] if text.startswith("'") and _AT_RISK.fullmatch(text[1:]) else text


def mangling(text: str) -> str:
    """Why a cell that makes no sense may be so, if it looks like a spreadsheet's doing."""
    text = text.strip()
    if _DATE.fullmatch(text):
        what = "a date"
    elif re.fullmatch(_TIME, text, re.IGNORECASE):
        what = "a time"
    elif re.fullmatch(r"#[A-Z/0]+[?!]?|Err:[0-9]+", text):
        what = "a formula"
    else:
        return ""
    return f"a spreadsheet seems to have taken it for {what}: format the cell as text and retype it"


def odds_behind(text: str) -> str:
    """`3:1` for the `3:01:00 AM` that a spreadsheet makes of it; any other text as it is."""
    time = re.fullmatch(r"([0-9]{1,2}):([0-9]{2})(?::00)?(?: ?am)?", text, re.IGNORECASE)
    return f"{int(time[1])}:{int(time[2])}" if time else text


def written(rows: Sequence[Sequence[str]], separator: str = ",") -> str:
    out = io.StringIO()
    # A spreadsheet that splits at another separator must find no formula in the pieces either.
    quoting = csv.QUOTE_ALL if separator == "," else csv.QUOTE_MINIMAL
    writer = csv.writer(out, delimiter=separator, quoting=quoting)  # type: ignore[arg-type]
    writer.writerows([guarded(cell) for cell in row] for row in rows)
    return out.getvalue()


def copied(block: Sequence[Sequence[str]]) -> str:
    return written(block, "\t").replace("\r\n", "\n")


def pasted(text: str) -> list[list[str]]:
    """An empty line is a row with one empty cell."""
    text = re.sub(r"\r\n?", "\n", text)
    try:
        return [row or [""] for _, row in _split(text, "\t", "The clipboard")]
    except FileError:  # typed text, with a stray quotation mark
        return [line.split("\t") for line in text.splitlines()]


def readings(path: Path) -> Iterator[Rows]:
    """The file split at each separator that it may use. The caller knows which makes sense."""
    raw = read_bytes(path)
    if raw.startswith(_WORKBOOKS):
        raise FileError(path, "is a workbook or an archive: save the sheet as CSV")
    if len(raw) > MOST_BYTES:
        raise FileError(
            path, f"is larger than the limit of {MOST_BYTES // 1_000_000} MB for a table"
        )
    text = read_text(path)
    if not text.strip():
        raise FileError(path, "is empty")
    separators, faults = _SEPARATORS, []
    if named := _SEP_LINE.match(text):
        separators, text = named[1], "\n" * named[0].count("\n") + text[named.end() :]
    for separator in separators:
        try:
            yield _split(text, separator, path)
        except FileError as error:
            faults.append(error)
    if faults:  # the separator that got furthest is the file's
        raise max(faults, key=lambda fault: fault.line or 0)


def _split(text: str, separator: str, file: object) -> Rows:
    rows, line = Rows(), 1
    try:
        lines = io.StringIO(re.sub(r'" +(?=[,;\t|]|$)', '"', text, flags=re.MULTILINE))
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
        for row in reader:
            rows.append((line, [unguarded(cell) for cell in row]))
            line = reader.line_num + 1
    except (csv.Error, ValueError) as error:
        raise FileError(
            file, f"is not a table of text, or a quotation is left open ({error})", line
        ) from None
    return rows
