"""Reading a recorded occupancy: a CSV with a time and a 0 or 1 in each row."""

import codecs
import csv
from datetime import UTC, datetime, timedelta
from pathlib import Path
import re

LONGEST = timedelta(days=366)
_VALUES = {
    "1": True,
    "on": True,
    "true": True,
    "0": False,
    "off": False,
    "false": False,
}
_LOOKS_LIKE_A_DATE = re.compile(r"\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}")
_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)[T ]+(\d\d?)(:\d\d.*)")


class UnreadableError(Exception):
    """The file is no occupancy record. The message says where and why."""


def read_occupancy(path):
    """Return `(second, occupied)` for every row, in order of time.

    The time is the first cell that is a date. The occupancy is the column headed
    so, else the last. Columns count from the right, because R writes a row's index
    with no heading.
    """
    found, from_right = {}, None
    for line, cells in _rows(path):
        stamp = next(filter(_LOOKS_LIKE_A_DATE.match, cells), None)
        names = [cell.lower() for cell in cells]
        if "occupancy" in names and not stamp and any(names[1:]):
            from_right = names.index("occupancy") - len(names)
        elif stamp and len(list(filter(None, cells))) > 1:
            cells = cells if from_right else list(filter(None, cells))  # noqa: PLW2901
            where = f"{path}, line {line}"
            moment = _moment(stamp, where)
            value = _occupied(cells[max(from_right or -1, -len(cells))], where)
            if found.setdefault(moment, value) != value:
                raise UnreadableError(f"{where}: {stamp} is both occupied and empty")
        elif found and not names[0].startswith("#"):
            raise UnreadableError(f"{path}, line {line}: expected a time and 0 or 1")
    if len(found) < 2:
        raise UnreadableError(
            f"{path}: expected at least two rows such as 2015-02-04 17:51:00,1"
        )
    start = min(found)
    if max(found) - start > LONGEST:
        raise UnreadableError(f"{path}: it spans more than {LONGEST.days} days")
    return [((at - start).total_seconds(), found[at]) for at in sorted(found)]


def _rows(path):
    try:
        data = Path(path).read_bytes()
    except OSError as err:
        raise UnreadableError(f"{path}: {err.strerror}") from err
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if wide else "utf-8-sig", errors="replace")
    lines = text.rstrip("\x1a").splitlines()
    # With decimal commas, a file has more commas than separators.
    separator = next((s for s in "\t;|" if text.count(s) >= len(lines) / 2), ",")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                yield reader.line_num, cells
    except csv.Error as err:
        raise UnreadableError(f"{path}, line {reader.line_num}: {err}") from err


def _moment(text, where):
    try:
        *day, hour, rest = _YEAR_FIRST.fullmatch(text).groups()
        year, month, date = map(int, day)
        moment = datetime.fromisoformat(f"{year}-{month:02}-{date:02}T{hour:0>2}{rest}")
    except AttributeError, ValueError:
        raise UnreadableError(
            f"{where}: write the time {text!r} like 2015-02-04 17:51:00"
        ) from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _occupied(text, where):
    if (value := _VALUES.get(re.sub(r"[.,]0+$", "", text.lower()))) is None:
        raise UnreadableError(f"{where}: the occupancy {text!r} should be 0 or 1")
    return value
