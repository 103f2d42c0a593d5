"""Dates in English. `strptime` and `strftime` would follow the locale, which Qt sets."""

import re
from datetime import date

_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_DAY, _NAME = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th)?", r"(?P<month>[a-z]{3,9})"
_YEAR, _GAP = r"(?P<year>(?:[0-9]{2}){1,2})", r"[-/., ]+"
_NUMBER = r"(?P<month>[0-9]{1,2})"
_FORMS = (
    rf"(?P<year>[0-9]{{4}}){_GAP}{_NUMBER}{_GAP}{_DAY}",
    r"(?P<year>[0-9]{4})(?P<month>[0-9]{2})(?P<day>[0-9]{2})",
    rf"(?P<year>[0-9]{{4}}){_GAP}{_NAME}{_GAP}{_DAY}",
    f"{_DAY}(?: of |{_GAP})?{_NAME}(?:{_GAP})?'?{_YEAR}",
    f"{_NAME}{_GAP}{_DAY}{_GAP}'?{_YEAR}",
    f"{_DAY}{_GAP}{_NUMBER}{_GAP}{_YEAR}",
    f"{_NUMBER}{_GAP}{_DAY}{_GAP}{_YEAR}",
)
_WEEKDAY = r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[., ]+"
_MIDNIGHT = r"[t ]0?0:00(:00(\.0+)?)?(z|\+00:00)?$"


def month_name(day: date) -> str:
    return _MONTHS[day.month - 1][:3]


def read_date(text: str) -> date | None:
    """None unless the text has exactly one reading."""
    days = readings(text)
    return days[0] if len(days) == 1 else None


def readings(text: str) -> list[date]:
    """Two for `6/10/1973`, which is June to an American. Short years are of the 1900s."""
    text = re.sub(f"{_WEEKDAY}|{_MIDNIGHT}", "", text.strip().lower())
    matches = filter(None, (re.fullmatch(form, text) for form in _FORMS))
    return list(dict.fromkeys(filter(None, map(_day, matches))))


def _day(match: re.Match[str]) -> date | None:
    year, month = int(match["year"]), match["month"]
    named = (n for n, name in enumerate(_MONTHS, 1) if name.lower().startswith(month))
    number = int(month) if month.isdecimal() else next(named, 0)
    try:
        return date(year + 1900 if year < 100 else year, number, int(match["day"]))
    except ValueError:
        return None
