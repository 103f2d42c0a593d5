"""Reads the plain sort of YAML that saves and shipped files are in, faster than PyYAML can.

It gives up at anything else, and at every fault, so the full parser has the last word.
"""

import re
from typing import Any

_MOST_DEPTH = 20
_NULLS = frozenset(("null", "Null", "NULL"))
_UNUSUAL = "'\"nN"
"""A scalar that starts otherwise is neither quoted nor null, and stands for itself."""

# Groups repeat as `(?>(?:…)*)`, since Python before 3.11.5 mismatches `(?:…)*+`.
_FIRST = r"(?:[\w(+]|-\w)"
_QUOTED = r"""'(?>(?:[^'\n]+|'')*)'|"[^"\\\n]*+\""""
_IN_BLOCK = rf"{_FIRST}(?>(?:[^\n:# ]+| +(?=[^\n:# ])|:(?=[^ \n]))*)"
_IN_FLOW = rf"{_FIRST}[^\n:#,\[\]{{}}?]*+(?<! )"

_NEXT_LINE = re.compile(r"(?: ++#.*| *+)\n(?>(?: *+(?:#.*)?\n)*)( *+)").match
_KEY = re.compile(rf"({_IN_BLOCK}|{_QUOTED}):(?:( ++)(?![#\n])|(?=[ \n]))").match
_SCALAR = re.compile(rf"{_IN_BLOCK}|{_QUOTED}").match
_FOLDED = re.compile(r">-\n(( ++)(?>[^\n]+(?:\n\2[^ \n].*)*))(?!(?:\n *?)*\n\2)").match
_ENTRY = re.compile(
    rf"(?:\n? ++)?(?:({_IN_FLOW}|{_QUOTED}): ++)?(?:({_IN_FLOW}|{_QUOTED})|(?=[\[{{]))"
).match
_BARE_LIST = re.compile(rf"\[{_IN_FLOW}(?>(?:,\n? ++{_IN_FLOW})*)\]").match


class _Doubt(Exception):
    pass


def quickly(text: str) -> dict[str, Any] | None:
    """What the full parser would make of the text, or None."""
    if not text.replace("\n", "").isprintable():
        return None
    parser = _Parser(f"\n{text}\n")
    try:
        parser.next_line()
        data = parser.mapping(0) if parser.indent == 0 else None
    except _Doubt:
        return None
    return data if parser.indent < 0 else None


def _scalar(written: str) -> str | None:
    if written[0] == "'":
        return written[1:-1].replace("''", "'")
    if written[0] == '"':
        return written[1:-1]
    return None if written in _NULLS else written


def _new_key(written: str, mapping: dict[str, Any]) -> str:
    key = _scalar(written) if written[0] in _UNUSUAL else written
    if key is None or key in mapping or key == "<<" or len(written) > 200:
        raise _Doubt
    return key


class _Parser:
    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0
        self.indent = 0
        """The column in which the next key or item starts; -1 at the end of the text."""

    def next_line(self) -> None:
        if not (gap := _NEXT_LINE(self.text, self.at)):
            raise _Doubt
        self.at = gap.end()
        self.indent = len(gap[1]) if self.at < len(self.text) else -1

    def at_item(self) -> bool:
        return self.text.startswith("- ", self.at)

    def block(self, depth: int) -> Any:
        if depth > _MOST_DEPTH:
            raise _Doubt
        return self.sequence(depth) if self.at_item() else self.mapping(depth)

    def mapping(self, depth: int) -> dict[str, Any]:
        indent, found = self.indent, dict[str, Any]()
        while self.indent == indent:
            if not (match := _KEY(self.text, self.at)):
                raise _Doubt
            key, self.at = _new_key(match[1], found), match.end()
            if match[2]:
                found[key] = self.rest_of_line(depth)
                continue
            self.next_line()
            nested = self.indent > indent or (self.indent == indent and self.at_item())
            found[key] = self.block(depth + 1) if nested else None
        return found

    def sequence(self, depth: int) -> list[Any]:
        indent, found = self.indent, []
        while self.indent == indent and self.at_item():
            self.at += 2
            if self.at_item() or _KEY(self.text, self.at):
                self.indent += 2
                found.append(self.block(depth + 1))
            else:
                found.append(self.rest_of_line(depth))
        return found

    def rest_of_line(self, depth: int) -> Any:
        if self.text[self.at] in "[{":
            value = self.flow(depth + 1)
        elif match := _SCALAR(self.text, self.at):
            value, self.at = _scalar(match[0]), match.end()
        elif (match := _FOLDED(self.text, self.at)) and len(match[2]) > self.indent:
            value, self.at = match[1].lstrip(" ").replace(f"\n{match[2]}", " "), match.end()
        else:
            raise _Doubt
        self.next_line()
        return value

    def flow(self, depth: int) -> Any:
        """A list or mapping in brackets."""
        text = self.text
        if depth > _MOST_DEPTH:
            raise _Doubt
        if (bare := _BARE_LIST(text, self.at)) and "null" not in bare[0].lower():
            self.at = bare.end()
            return list(map(str.lstrip, bare[0][1:-1].split(",")))
        is_list, at = text[self.at] == "[", self.at + 1
        found: Any = [] if is_list else {}
        closer = "]" if is_list else "}"
        while text[at] != closer:
            if not (entry := _ENTRY(text, at)):
                raise _Doubt
            (key, value), at = entry.groups(), entry.end()
            if value is None:
                self.at = at
                value, at = self.flow(depth + 1), self.at
            elif value[0] in _UNUSUAL:
                value = _scalar(value)
            if is_list != (key is None):
                raise _Doubt
            if is_list:
                found.append(value)
            else:
                found[_new_key(key, found)] = value
            if text[at] == ",":
                at += 1
            elif text[at] != closer:
                raise _Doubt
        self.at = at + 1
        return found
