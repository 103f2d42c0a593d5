"""The page that holds the plots of a series."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import mean

from sinaiwar.controller.markup import Markup, head, joined, tag
from sinaiwar.controller.series import figures
from sinaiwar.controller.series.outline import Outline
from sinaiwar.controller.series.record import NO_MANS_LAND, Record
from sinaiwar.engine.ruleset import DRAW, SIDES
from sinaiwar.saves import Game

_UNFINISHED = "unfinished"
_Lines = dict[str, list[list[int]]]
"""For each side and each milestone, the figure of every game."""


def page(game: Game, players: Mapping[str, str], records: Sequence[Record]) -> str:
    """`game` is any one of the series."""
    rules, listing = game.rules, game.rules.listing
    names = rules.game.side_names | {DRAW: "Draw", _UNFINISHED: "Unfinished"}
    title = f"{listing.title}: {len(records)} game{'s' * (len(records) > 1)}"
    facts = [f"{names[side]} side: the {players[side]} player." for side in SIDES]
    facts.append(f"Seeds {records[0].seed} to {records[-1].seed}.")
    if options := [option.title for option in rules.game.options if option.id in game.options]:
        facts.append(f"Options: {', '.join(options)}.")
    marks = max((record.marks for record in records), key=len)
    measures = _measures(records, len(marks))
    results = Counter(dict.fromkeys((*SIDES, DRAW), 0))
    results.update(record.winner or _UNFINISHED for record in records)
    body = tag(
        "body",
        tag("h1", title),
        tag("p", f"{rules.game.title}, scenario {listing.number} · {listing.dates}"),
        tag("p", " ".join(facts), " No person played in these games."),
        tag("h2", "Results"),
        _figure([figures.wins(results, names)], "The whiskers are 95% intervals (Wilson’s)."),
        tag("h2", "Victory points and losses"),
        _figure(
            (figures.by_turn(name, marks, lines, names) for name, lines in measures.items()),
            "Each line is the mean, and its band holds the middle four fifths of the games. "
            "A game that has ended keeps its last figures.",
        ),
        _table(("At the end", "Mean", "Middle four fifths"), _totals(records, measures, names)),
        tag("p", tag("small", "The score allows for any par or handicap of the scenario.")),
        *(part for id in rules.maps for part in _map(game, id, records)),
        tag("h2", "The games"),
        _table(
            ("Seed", "Winner", "Score", "Turns played", "Fall-backs"),
            (
                (r.seed, names[r.winner or _UNFINISHED], r.score, r.turn, r.fallbacks)
                for r in records
            ),
        ),
    )
    return f'<!DOCTYPE html>\n<html lang="en">\n{head(title)}{body}</html>\n'


def _measures(records: Sequence[Record], length: int) -> dict[str, _Lines]:
    """A measure that a game lacks, such as the losses of a Front that never opened, is nought."""
    measures: dict[str, _Lines] = {}
    for number, record in enumerate(records):
        for plot in record.plots:
            for side, line in plot.lines.items():
                lines = measures.setdefault(plot.title, {})
                if side not in lines:
                    lines[side] = [[0] * len(records) for _ in range(length)]
                for place, games in enumerate(lines[side]):
                    games[number] = line[min(place, len(line) - 1)]
    return measures


def _totals(
    records: Sequence[Record], measures: Mapping[str, _Lines], names: Mapping[str, str]
) -> Iterator[tuple[str, str, str]]:
    totals = {f"Score, higher for the {names[SIDES[0]]} side": [each.score for each in records]}
    for title, lines in measures.items():
        totals |= {f"{title}: {names[side]}": line[-1] for side, line in lines.items()}
    for title, games in totals.items():
        low, high = figures.spread(games)
        yield title, f"{mean(games):.1f}", f"{low} to {high}"


def _map(game: Game, id: str, records: Sequence[Record]) -> Iterator[Markup]:
    hex_map, names = game.rules.maps[id], game.rules.game.side_names
    outline = Outline(hex_map, records)
    caption = (
        f"Squares are {names[SIDES[0]]} pieces at the end, and triangles {names[SIDES[1]]}: "
        "the larger, the more games. "
    )
    if outline.has_front:
        caption += (
            "Each game’s last front is a red line, so the colour is deepest where most ended. "
            "The dotted line is the front at the start. A front runs midway between the two "
            f"sides’ units, where both are within {NO_MANS_LAND} hexes."
        )
    else:
        caption += "Crosses show where the losses fell: the larger, the more."
    what = "Where the front ended" if outline.has_front else "Where the fighting was"
    yield tag("h2", f"{what}: {hex_map.features.title}")
    yield _figure([outline.picture()], caption)


def _figure(pictures: Iterable[Markup], caption: str) -> Markup:
    return tag("figure", joined(pictures), tag("figcaption", caption))


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Markup:
    lines = (tag("tr", *(tag("td", str(cell)) for cell in row)) for row in rows)
    return tag("table", tag("tr", *(tag("th", each) for each in headings)), *lines)
