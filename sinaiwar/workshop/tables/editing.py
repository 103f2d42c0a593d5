"""What an owner can do to a table. Each is one step to undo."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

from sinaiwar.content.errors import FileError
from sinaiwar.content.proof import Proof
from sinaiwar.content.spelling import Path
from sinaiwar.workshop.tables.cell_text import get, node_of, put, says_the_same, text_of
from sinaiwar.workshop.tables.ledger import HEADINGS, LABELS, Ledger, Spot, Tables


def _paths(ledger: Ledger, spots: Iterable[Spot]) -> list[Path]:
    return [cell.path for spot in spots if (cell := ledger.cell(spot))]


def commit(
    ledger: Ledger, data: Any, label: str, pin: Iterable[Spot] = (), unpin: Iterable[Spot] = ()
) -> None:
    ledger.desk.change(ledger.part, data, label, _paths(ledger, pin), _paths(ledger, unpin))


def with_texts(ledger: Ledger, tables: Tables, texts: Mapping[Spot, str]) -> tuple[Any, list[Spot]]:
    """The data with these typed into it, and the cells that they change."""
    data, changed = tables.data, []
    for spot, typed in texts.items():
        if (cell := tables.cell(spot)) is None:
            continue
        node = node_of(typed, cell.type)
        text = text_of(node, cell.type)
        if says_the_same(text, tables.text(spot)):
            continue
        inherited = (get(data, path) for path in cell.behind)
        behind = text_of(next((each for each in inherited if each is not None), None), cell.type)
        if says_the_same(text, ledger.shipped.text(spot)) and behind in ("", text):
            node = ledger.shipped.node(spot)
        in_a_row = ledger.is_chart or isinstance(cell.path[-1], int)
        data = tables.putting(data, spot, (node or "") if in_a_row else node)
        changed.append(spot)
    if ledger.is_chart:
        data = _respelled(ledger, tables, data, changed)
        changed = [
            s for s in changed if (c := tables.cell(s)) and get(data, c.path) != tables.node(s)
        ]
    return data, changed


def _respelled(ledger: Ledger, tables: Tables, data: Any, changed: Sequence[Spot]) -> Any:
    """`d1r` becomes `D1R`."""
    with suppress(FileError):
        rows = ledger.fitted(Proof(ledger.part, "", data)).table.rows
        for spot in changed:
            match (cell := tables.cell(spot)) and cell.path:
                case ("rows", int(row), "cells", int(column)):
                    text = rows[row].cells[column]
                    ours = says_the_same(text, ledger.shipped.text(spot))
                    data = tables.putting(data, spot, ledger.shipped.node(spot) if ours else text)
    return data


def enter(ledger: Ledger, texts: Mapping[Spot, str], label: str) -> list[Spot]:
    data, changed = with_texts(ledger, ledger, texts)
    if changed:
        commit(ledger, data, label)
    return changed


def confirm(ledger: Ledger, spots: Iterable[Spot]) -> int:
    """The owner's box has these values too, so later changes of ours must not reach them."""
    data, open = ledger.data, [spot for spot in spots if not ledger.standing(spot)]
    open = [s for s in open if ledger.column(s).printed and ledger.text(s) and s[1] != HEADINGS]
    for spot in open:
        if (cell := ledger.cell(spot)) and ledger.node(spot) is None:
            data = ledger.putting(data, spot, node_of(ledger.text(spot), cell.type))
    if open:
        commit(ledger, data, "Confirm", pin=open)
    return len(open)


def vouch(ledger: Ledger, spots: Collection[Spot]) -> int:
    """Confirm those that the owner has just entered and that prove to be as we had them."""
    if not spots:
        return 0
    now = Ledger(ledger.desk, ledger.part, ledger.shipped)
    return confirm(now, [s for s in spots if now.cell(s)])


def reset(ledger: Ledger, spots: Sequence[Spot]) -> None:
    """What the owner added has no value of ours, and stays."""
    data = ledger.data
    for spot in spots:
        if ledger.shipped.cell(spot) and ledger.node(spot) != ledger.shipped.node(spot):
            data = ledger.putting(data, spot, ledger.shipped.node(spot))
    commit(ledger, data, "Reset", unpin=spots)


def reset_sheet(ledger: Ledger, sheet: str) -> None:
    if ledger.is_chart or ledger.is_unreadable:
        ledger.desk.reset(ledger.part)
        return
    if section := ledger.sheets[sheet].section:
        data = ledger.data | {section: ledger.shipped.data[section]}
        ledger.desk.change(ledger.part, data, "Reset", unpin=[(section,)])
        return
    data, spots = ledger.data, list[Spot]()
    for line in ledger.sheets[sheet].lines:
        if (sheet, line.id) in ledger.shipped.lines:
            spots += ledger.spots(sheet, line.id)
        elif isinstance(line.path[-1], str):
            data = put(data, line.path, None)
    for line in ledger.shipped.sheets[sheet].lines:
        if (sheet, line.id) not in ledger.lines and isinstance(line.path[-1], str):
            data = put(data, line.path, get(ledger.shipped.data, line.path))
    for spot in set(spots).intersection(ledger.touched):
        if ledger.shipped.cell(spot):
            data = ledger.putting(data, spot, ledger.shipped.node(spot))
    commit(ledger, data, "Reset", unpin=spots)


def new_id(like: str, taken: Collection[str]) -> str:
    stem = "_".join(re.findall("[A-Za-z0-9-]+", like)) or "new"
    return next(id for n in count(2) if (id := f"{stem}_{n}") not in taken)


def copy_line(ledger: Ledger, sheet: str, id: str) -> str:
    """The id of the copy, which follows it."""
    line, taken = ledger.lines[sheet, id], [each.id for each in ledger.sheets[sheet].lines]
    *above, place = line.path
    holder, copy = get(ledger.data, tuple(above)), new_id(id, taken)
    entry = get(ledger.data, line.path)
    if isinstance(place, int):
        entry = entry | {"id": copy} if ledger.is_chart else entry
        holder, path = [*holder[: place + 1], entry, *holder[place + 1 :]], (*above, place + 1)
    else:
        holder, path = holder | {copy: entry}, (*above, copy)
    commit(ledger, data := put(ledger.data, tuple(above), holder), "Copy a row")
    lines = Tables(ledger.desk, ledger.part, data).sheets[sheet].lines
    return next(each.id for each in lines if each.path == path)


def remove_line(ledger: Ledger, sheet: str, id: str) -> None:
    *above, place = ledger.lines[sheet, id].path
    holder = get(ledger.data, tuple(above)).copy()
    del holder[place]
    commit(ledger, put(ledger.data, tuple(above), holder), "Remove a row")


def copy_column(ledger: Ledger, id: str) -> str:
    """Of a chart."""
    columns = ledger.data["columns"]
    place, copy = _column_place(ledger, id), new_id(id, [each["id"] for each in columns])
    places = [*range(place + 1), *range(place, len(columns))]
    data = _with_columns(ledger.data, places)
    commit(ledger, put(data, ("columns", place + 1, "id"), copy), "Copy a column")
    return copy


def remove_columns(ledger: Ledger, ids: Collection[str]) -> None:
    places = [n for n, column in enumerate(ledger.data["columns"]) if column["id"] not in ids]
    commit(ledger, _with_columns(ledger.data, places), "Remove a column")


def _column_place(ledger: Ledger, id: str) -> int:
    assert id != LABELS
    return [each["id"] for each in ledger.data["columns"]].index(id)


def _with_columns(data: Any, places: Sequence[int]) -> Any:
    rows = [row | {"cells": [get(row, ("cells", n)) or "" for n in places]} for row in data["rows"]]
    return data | {"columns": [data["columns"][n] for n in places], "rows": rows}
