"""Fits what people type to a schema, or finds the exact place where it does not fit."""

import re
from typing import Any

from msgspec import inspect

from sinaiwar.content.dates import month_name, readings
from sinaiwar.content.errors import suggestion

Path = tuple[str | int, ...]

_GAPS = re.compile(r"[\s_-]+")
_TRUTH = {
    **dict.fromkeys(("true", "yes", "y", "on", "1"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0"), False),
}


class Misfit(Exception):
    def __init__(self, cause: str, path: Path) -> None:
        self.cause, self.path = cause, path


def respell(node: Any, schema: Any) -> Any:
    """`node` with its numbers, dates, keys and fixed words spelled as `schema` spells them."""
    return _fit(node, inspect.type_info(schema), ())


def plain(word: str) -> str:
    """A key or fixed word, without its letter case or its choice of spaces and hyphens."""
    return _GAPS.sub("_", word.strip().lower())


def whole_number(text: str) -> int | None:
    match = re.fullmatch(r"([+\-−–]?[0-9]{1,30})([.,]0{0,2})?", text.strip())
    return int(re.sub("[−–]", "-", match[1])) if match else None


def truth(text: str) -> bool | None:
    return _TRUTH.get(text.strip().lower())


def _misfit(node: Any, wanted: str, path: Path, hint: str = "") -> Misfit:
    name = next((f"'{key}'" for key in reversed(path) if isinstance(key, str)), "the file")
    kinds = {dict: "a mapping", list: "a list", type(None): "nothing"}
    found = kinds.get(type(node)) or f"'{node[:60]}'"
    return Misfit(f"{name} must be {wanted}, not {found}{hint}", path)


def _fit(node: Any, kind: inspect.Type, path: Path) -> Any:
    match kind:
        case inspect.UnionType():
            return _fit_union(node, kind, path)
        case inspect.StructType(array_like=True) if isinstance(node, list):
            parts = enumerate(zip(node, kind.fields, strict=False))
            return [_fit(item, field.type, (*path, i)) for i, (item, field) in parts]
        case inspect.StructType():
            return _fit_record(node, kind, path)
        case inspect.DictType() | inspect.CollectionType() if node is None:
            return {} if isinstance(kind, inspect.DictType) else []
        case inspect.DictType():
            return _fit_mapping(node, kind, path)
        case inspect.CollectionType():
            if isinstance(node, str):
                return [_fit(node, kind.item_type, path)]
            if not isinstance(node, list):
                raise _misfit(node, "a list", path)
            return [_fit(item, kind.item_type, (*path, i)) for i, item in enumerate(node)]
        case inspect.TupleType():
            if not isinstance(node, list) or len(node) != len(kind.item_types):
                raise _misfit(node, f"a list of {len(kind.item_types)}", path)
            return [_fit(item, kind.item_types[i], (*path, i)) for i, item in enumerate(node)]
    return _fit_scalar(node, kind, path)


def _fit_union(node: Any, kind: inspect.UnionType, path: Path) -> Any:
    if node is None and kind.includes_none:
        return None
    misfits = []
    for member in kind.types:
        if not isinstance(member, inspect.NoneType):
            try:
                return _fit(node, member, path)
            except Misfit as misfit:
                is_mapping = isinstance(member, inspect.StructType | inspect.DictType)
                misfits.append((len(misfit.path), is_mapping == isinstance(node, dict), misfit))
    # The member that fitted furthest is the one that the writer meant.
    raise max(misfits, key=lambda found: found[:2])[2]


def _fit_mapping(node: Any, kind: inspect.DictType, path: Path) -> dict[str, Any]:
    if not isinstance(node, dict):
        raise _misfit(node, "a mapping", path)
    fitted = {}
    for key, value in node.items():
        name = str(_fit(key, kind.key_type, (*path, key)))
        if name in fitted:
            raise Misfit(f"'{name}' is given twice", (*path, key))
        fitted[name] = _fit(value, kind.value_type, (*path, key))
    return fitted


def _fit_record(node: Any, kind: inspect.StructType, path: Path) -> dict[str, Any]:
    if not isinstance(node, dict):
        raise _misfit(node, "a mapping", path)
    fields = {field.encode_name: field for field in kind.fields}
    fitted = {}
    for key, value in node.items():
        field = fields.get(plain(key))
        if field is None:
            if kind.forbid_unknown_fields:
                raise Misfit(f"unknown key '{key}'{suggestion(key, fields)}", (*path, key))
        elif field.encode_name in fitted:
            raise Misfit(f"'{field.encode_name}' is given twice", (*path, key))
        elif value is not None or field.required:
            fitted[field.encode_name] = _fit(value, field.type, (*path, key))
    for name, field in fields.items():
        if field.required and name not in fitted:
            raise Misfit(f"'{name}' is missing", path)
    return fitted


def _fit_scalar(node: Any, kind: inspect.Type, path: Path) -> Any:
    text = node.strip().removesuffix(",") if isinstance(node, str) else ""
    match kind:
        case inspect.IntType():
            if (number := whole_number(text)) is None:
                raise _misfit(node, "a whole number", path)
            if kind.ge is not None and number < kind.ge:
                raise _misfit(node, f"at least {kind.ge}", path)
            if kind.le is not None and number > kind.le:
                raise _misfit(node, f"at most {kind.le}", path)
            return number
        case inspect.FloatType():
            try:
                return float(re.sub(r",(?=[0-9]{1,2}$)", ".", text).replace("−", "-"))
            except ValueError:
                raise _misfit(node, "a number", path) from None
        case inspect.BoolType():
            if truth(text) is None:
                raise _misfit(node, "true or false", path)
            return truth(text)
        case inspect.LiteralType():
            words = {plain(str(value)): value for value in kind.values}
            if plain(text) not in words:
                raise _misfit(node, f"one of {', '.join(words)}", path, suggestion(text, words))
            return words[plain(text)]
        case inspect.DateType():
            if len(days := readings(text)) != 1:
                meant = " or ".join(f"{day.day} {month_name(day)} {day.year}" for day in days)
                hint = f" (either number could be the month: write {meant})" if days else ""
                raise _misfit(node, "a date such as 1973-10-06 or 6 Oct 1973", path, hint)
            return days[0]
        case inspect.StrType() if not isinstance(node, str):
            raise _misfit(node, "text", path)
    return node
