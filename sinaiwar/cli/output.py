"""Printing, for a person or as JSON."""

from collections.abc import Sequence

import msgspec


def print_json(value: object) -> None:
    import json  # here, since it would slow every launch

    print(json.dumps(msgspec.to_builtins(value)), flush=True)


def print_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print(
            "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
        )
