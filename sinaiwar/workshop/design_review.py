"""What is wrong with a design, and where in its pages and on its maps each thing is."""

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from sinaiwar import games
from sinaiwar.content.errors import FileError
from sinaiwar.content.proof import Proof
from sinaiwar.engine.design_forms import Field, Item, Page, Path
from sinaiwar.engine.designer import Placed
from sinaiwar.hexes import Hex
from sinaiwar.workshop.design import Design

Address = tuple[Hashable, ...]
"""The keys of a page and of those that it lies within, the outermost first."""


class Problem(NamedTuple):
    text: str
    path: Path
    fatal: bool = True
    """It cannot be played so."""


def problems(design: Design) -> list[Problem]:
    proof, found = Proof(str(design.path), "", design.data), []
    if design.id in games.shipped_scenarios():
        found.append(Problem("a shipped scenario has this name: give it another", (), False))
    try:
        rules = design.box.set_out(proof, design.own)
        if not proof.faults:
            design.designer.review(games.first_state(rules))
    except FileError as error:
        found += [Problem(error.cause, ())] * (not proof.faults)
    except Exception:  # a check that counted on one which has failed
        if not proof.faults:
            raise
    found += [Problem(cause, path) for cause, path in dict.fromkeys(proof.faults)]
    return found + [Problem(text, path, False) for text, path in design.designer.omissions()]


def _begins(path: Path, start: Path) -> bool:
    return path[: len(start)] == start


class Place(NamedTuple):
    address: Address
    titles: tuple[str, ...]
    field: str = ""
    """The label of a control on that page."""


def _places(items: Iterable[Item], path: Path, within: Place) -> Iterator[tuple[float, Place]]:
    """Each with how near it comes to `path`."""
    for item in items:
        if isinstance(item, Page) and (_begins(path, item.path) or _begins(item.path, path)):
            place = Place((*within.address, item.key), (*within.titles, item.title))
            if _begins(path, item.path):
                yield len(item.path), place
                yield from _places(item.fill(), path, place)
            else:
                yield len(path) - 0.5, within
        elif isinstance(item, Field) and item.path and _begins(path, item.path):
            yield len(item.path) + 0.5, within._replace(field=item.label)
        elif isinstance(item, Field) and _begins(item.path, path):
            yield len(path) - 0.5, within._replace(field=item.label)


def place_of(pages: Sequence[Page], path: Path) -> Place | None:
    found = _places(pages, path, Place((), ())) if path else ()
    best = max(found, key=lambda each: each[0], default=None)
    return best[1] if best and best[1].address else None


def follow(pages: Sequence[Page], address: Address) -> list[Page]:
    """The pages on the way to an address, as far as they still exist."""
    trail: list[Page] = []
    for key in address:
        items = trail[-1].fill() if trail else pages
        if (page := next((p for p in items if isinstance(p, Page) and p.key == key), None)) is None:
            break
        trail.append(page)
    return trail or [pages[0]]


def in_the_pages_words(problem: Problem, pages: Sequence[Page]) -> str:
    """A reader speaks of the file's keys, and the designer sees their controls."""
    if "'" not in problem.text or not (place := place_of(pages, problem.path)):
        return problem.text
    fields = (i for i in follow(pages, place.address)[-1].fill() if isinstance(i, Field) and i.path)
    labels: dict[object, str] = {}
    for field in fields:
        labels |= {field.path[-1]: field.label}
        labels |= {field.value: field.choices[field.value]} if _is_a_choice(field) else {}
    return re.sub(
        r"'(\w+)'", lambda key: f"“{labels[key[1]]}”" if key[1] in labels else key[0], problem.text
    )


def _is_a_choice(field: Field) -> bool:
    return field.kind == "choice" and field.value in field.choices


def piece_at(pieces: Iterable[Placed], path: Path) -> Placed | None:
    """The piece that a place in the file is about, or one of the stack that it is about."""
    about = (p for p in pieces if _begins(path, p.path) or (path[-1:] == (p.hex,) == p.path[-2:-1]))
    return next(about, None)


def hex_named(design: Design, problem: Problem) -> tuple[str, Hex] | None:
    """The first hex that a problem speaks of, with its map."""
    maps = sorted(design.designer.maps.items(), key=lambda each: each[0] not in problem.path)
    words = re.findall(r"[A-Z]?[0-9]+\.[0-9]{2}|[0-9]{4}(?![0-9-])", problem.text)
    return next(((id, word) for word in words for id, each in maps if word in each.grid), None)
