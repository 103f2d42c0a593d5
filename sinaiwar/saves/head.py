"""Writes the head of a save: all but its log and history."""

import io
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import Any

import msgspec
import yaml

from sinaiwar.saves.format import SaveFile

_EVENTS_AT_ONCE = 1000
_COLLECTIONS = (dict, list, tuple)
_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_SPELLER = yaml.SafeDumper(io.StringIO())


@lru_cache(maxsize=None, typed=True)
def _scalar(value: object) -> yaml.ScalarEvent:
    node = _SPELLER.yaml_representers[type(value)](_SPELLER, value)
    assert isinstance(node, yaml.ScalarNode)
    resolve: Any = _SPELLER.resolve
    bare = node.tag == resolve(yaml.ScalarNode, node.value, (True, False))
    style = "|" if "\n" in node.value else None  # a scenario inside a save keeps its lines
    return yaml.ScalarEvent(None, node.tag, (bare, type(value) is str), node.value, style=style)


def _events(value: Any) -> Iterator[yaml.Event]:
    """As `yaml.dump` makes them, but it cannot be paused and takes three times as long."""
    is_mapping = isinstance(value, dict)
    items = list(chain.from_iterable(value.items())) if is_mapping else value
    scalars = [None if isinstance(item, _COLLECTIONS) else _scalar(item) for item in items]
    on_one_line = all(scalar and not scalar.style for scalar in scalars)
    start = yaml.MappingStartEvent if is_mapping else yaml.SequenceStartEvent
    yield start(None, None, True, flow_style=on_one_line)
    for item, scalar in zip(items, scalars, strict=True):
        if scalar:
            yield scalar
        else:
            yield from _events(item)
    yield yaml.MappingEndEvent() if is_mapping else yaml.SequenceEndEvent()


def head_parts(save: SaveFile) -> Iterator[bytes]:
    """Empty parts, at each of which the work may pause, and last the whole head."""
    text = io.StringIO()
    dumper = _Dumper(text, allow_unicode=True, width=200)
    events = chain(
        (yaml.StreamStartEvent(), yaml.DocumentStartEvent()),
        _events(msgspec.to_builtins(save)),
        (yaml.DocumentEndEvent(), yaml.StreamEndEvent()),
    )
    try:
        while some := list(islice(events, _EVENTS_AT_ONCE)):
            for event in some:
                dumper.emit(event)
            yield b""
    finally:
        _scalar.cache_clear()
    head = text.getvalue()
    # After a text that ends in a blank line the dumper closes the document, but the log follows.
    yield (head.removesuffix("...\n") if head.endswith("\n...\n") else head).encode()
