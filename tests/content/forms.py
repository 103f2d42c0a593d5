"""The forms in which people keep a file. Each turns a text into bytes that mean the same."""

import re
from datetime import date

import yaml

_HEX = r"[A-C]?\d{1,2}\.\d\d|\d{4}"
_WORD_KEYS = (
    "kind|side|front|nation|style|ground|picture|provenance|like|arm|move|place|hex|at|hq|type"
    "|scenario|lesson|map|chart|schedule|id|piece|verb|take|to|show|after|before|doubles|upgrade"
    "|formation|phasing|set_up|first_player|status|task|quality"
)


def _on_head(change):
    """A save's log and history are JSON, which nobody retypes."""

    def form(text):
        head, mark, rest = text.partition("\nlog:\n")
        return (change(head) + mark + rest).encode()

    return form


def _events(text):
    events = list(yaml.parse(text, yaml.CBaseLoader))
    for event in events:
        if isinstance(event, yaml.ScalarEvent):
            event.implicit = (event.implicit[0], True)  # or one that must be quoted gets a tag
    return events


def _spaced(text):
    """A comment and a blank line before each key at the left, and all through a save's lists."""
    text = re.sub(r"(?m)^(?=\w+:)", "\n# a note: 'on' [this]\n\n", text)
    return re.sub(r"(?m)^(- '.*[05]}')$", r"\1  # seen\n", text).encode()


def _shouted_keys(text):
    keys = f"{_WORD_KEYS}|title|name|steps|seed|decisions|fuel|units|label|cells|snapshot|state"
    pattern = rf"(?m)(?:^|(?<=[{{ ]))({keys})(?=:(?: |$))"
    return _outside_prose(text, lambda part: re.sub(pattern, lambda m: m[0].upper(), part))


def _other_case(text):
    """All but the id that a counter is given, which is shown as it is spelled."""
    pattern = rf"(\b(?:{_WORD_KEYS}): )([\w./-]+)(?=[,}}\n])(?!, kind: \w+, title)"
    return _outside_prose(
        text, lambda part: re.sub(pattern, lambda m: m[1] + m[2].swapcase(), part)
    )


def _outside_prose(text, change):
    parts = re.split(r"(>-\n( +).*\n(?:\2.*\n)*)", text)
    return "".join(
        change(part) if n % 3 == 0 else part for n, part in enumerate(parts) if n % 3 < 2
    )


def _unquoted(text):
    return re.sub(rf"""(['"])({_HEX})\1""", r"\2", text)


def _dated(spell):
    def change(text):
        pattern = r"(?<!name: )(?<!name: \")'?\b(19[67]\d-\d\d-\d\d)\b'?(?=[,\]}\n])"
        return re.sub(pattern, lambda m: f"'{spell(date.fromisoformat(m[1]))}'", text)

    return _on_head(change)


def _anchored(text):
    """Each value that has come before is an alias of it."""
    events, anchors = _events(text), {}
    for n, event in enumerate(events):
        if isinstance(event, yaml.ScalarEvent) and len(event.value) > 4:
            if event.value in anchors:
                events[n] = yaml.AliasEvent(anchors[event.value])
            else:
                event.anchor = anchors[event.value] = f"a{n}"
    return yaml.emit(events, Dumper=yaml.CDumper, allow_unicode=True)


def _windows_1252(text):
    """What the code page lacks goes in as an escape, as a YAML writer would put it."""
    try:
        return f"# Sa’ar\n{text}".replace("\n", "\r\n").encode("cp1252")
    except UnicodeEncodeError:
        return f"# Sa’ar\n{yaml.emit(_events(text), Dumper=yaml.CDumper)}".encode("cp1252")


FORMS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "Windows-1252": _windows_1252,
    "comments and blank lines": _spaced,
    "keys in capitals": _on_head(_shouted_keys),
    "names in another case": _on_head(_other_case),
    "unquoted hexes": _on_head(_unquoted),
    "dates in words": _dated(lambda day: f"{day:%A, %B} {day.day}, {day.year}"),
    "dates with slashes": _dated(lambda day: f"{day:%Y/%m/%d}"),
    "anchors": _on_head(lambda text: _anchored(text).removesuffix("\n")),
}
