"""A value of a file as the text of one cell, and back."""

import re
from contextlib import suppress
from datetime import date
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from sinaiwar.content.spelling import Misfit, Path, respell, truth

_NUMBERS = inspect.IntType | inspect.FloatType


@cache
def _shape(type: Any) -> inspect.Type:
    info = inspect.type_info(type)
    return info.types[0] if isinstance(info, inspect.UnionType) else info


def _item(shape: inspect.Type) -> inspect.Type | None:
    if isinstance(shape, inspect.TupleType):
        return shape.item_types[0]
    return shape.item_type if isinstance(shape, inspect.CollectionType) else None


def text_of(node: Any, type: Any) -> str:
    if node is None:
        return ""
    if isinstance(node, dict):
        return ", ".join(f"{key}: {value}" if value else key for key, value in node.items())
    if isinstance(node, list):
        return (" " if isinstance(_item(_shape(type)), _NUMBERS) else ", ").join(map(str, node))
    if isinstance(_shape(type), inspect.BoolType) and truth(str(node)) is not None:
        return "yes" if truth(str(node)) else "no"
    return str(node)


def node_of(text: str, type: Any) -> Any:
    """Spelled as the file would spell it. What does not fit the type is kept as it was typed."""
    shape, text = _shape(type), " ".join(text.split())
    if not text:
        return None
    node: Any = text
    words = [word.strip() for word in re.split(r"[;]|,(?![0-9]\b)", text) if word.strip()]
    if isinstance(shape, inspect.DictType):
        pairs = [re.fullmatch(r"(.+?)(?: ?[:=] ?| )([-+0-9.,]+)", word) for word in words]
        named = {pair[1]: pair[2] for pair in pairs if pair}
        node = named if len(named) == len(words) else text
    elif isinstance(item := _item(shape), _NUMBERS):
        comma = r",(?![0-9])" if isinstance(item, inspect.FloatType) else ","
        node = [word for word in re.split(rf"[ /;]|{comma}", text.replace("½", ".5")) if word]
        node = text if re.search(r"/[0-9]{4}$", text) else node  # a spreadsheet's date
    elif item:
        node = words
    with suppress(Misfit):
        return _as_text(respell(node, type))
    return node


def _as_text(node: Any) -> Any:
    match node:
        case dict():
            return {key: _as_text(value) for key, value in node.items()}
        case list():
            return [_as_text(each) for each in node]
        case bool():
            return str(node).lower()
        case float():
            return f"{node:g}"
        case date():
            return node.isoformat()
    return str(node)


def misfit(node: Any, type: Any) -> str:
    """Why a value is not of its type; empty if it is."""
    if node is None:
        return ""
    try:
        msgspec.convert(respell(node, type), type, strict=False, str_keys=True)
    except Misfit as fault:
        cause = re.sub(r"^(the file|'[^']*') must", "must", fault.cause)
        whole = re.match("must be a (mapping|list)", cause)
        return f"must be {wanted(type)}, not '{text_of(node, type)}'" if whole else cause
    except msgspec.ValidationError:
        return f"must be {wanted(type)}, not '{text_of(node, type)}'"
    return ""


def wanted(type: Any) -> str:
    """What may be typed; empty for any text."""
    return _described(_shape(type))


def _described(shape: inspect.Type) -> str:
    match shape:
        case inspect.IntType() | inspect.FloatType():
            kind = "a whole number" if isinstance(shape, inspect.IntType) else "a number"
            limits = (
                f" from {shape.ge:g} to {shape.le:g}" if shape.le and shape.ge is not None else ""
            )
            return (
                kind + limits + (f", in steps of {shape.multiple_of}" if shape.multiple_of else "")
            )
        case inspect.BoolType():
            return "yes or no"
        case inspect.DateType():
            return "a date such as 1973-10-06"
        case inspect.LiteralType():
            return f"one of {', '.join(str(each) for each in shape.values if each)}"
        case inspect.DictType():
            return "pairs such as 'first: 3, second: 2', each named once"
        case inspect.TupleType():
            return f"{len(shape.item_types)} figures, each {_described(shape.item_types[0])}"
        case inspect.CollectionType(item_type=inspect.IntType() | inspect.FloatType()):
            return f"figures with spaces between, each {_described(shape.item_type)}"
        case inspect.CollectionType():
            each = _described(shape.item_type)
            return "words with commas between" + f", each {each}" * bool(each)
    return ""


def says_the_same(one: str, other: str) -> bool:
    """As `+1` and the `1` or `1,00` that a spreadsheet makes of it."""
    one, other = (re.sub("[−–]", "-", " ".join(text.split())) for text in (one, other))
    with suppress(ValueError):
        if float(one.replace(",", ".")) == float(other.replace(",", ".")):
            return True
    return one == other


def get(data: Any, path: Path, shorthand: str = "") -> Any:
    for key in path:
        if isinstance(data, dict):
            data = data.get(key)
        elif isinstance(data, list) and isinstance(key, int) and key < len(data):
            data = data[key]
        elif key != shorthand:
            return None
    return data


def put(data: Any, path: Path, node: Any, shorthand: str = "") -> Any:
    """A copy that shares all that is unchanged. None removes a key, and a mapping left empty."""
    if not path:
        return node
    key: Any = path[0]
    if isinstance(data, list):
        data = data + [""] * (key + 1 - len(data))  # a row that was written too short
        return [*data[:key], put(data[key], path[1:], node, shorthand), *data[key + 1 :]]
    copy = dict(data) if isinstance(data, dict) else {shorthand: data} if data and shorthand else {}
    copy[key] = put(copy.get(key), path[1:], node, shorthand)
    if copy[key] is None:
        del copy[key]
    return copy[shorthand] if list(copy) == [shorthand] else copy or None
