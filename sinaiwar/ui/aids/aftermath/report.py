"""The report of a game: one HTML file that needs nothing else."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from sinaiwar.content.errors import FileError
from sinaiwar.controller import aftermath
from sinaiwar.controller.aftermath import Milestone, Plot
from sinaiwar.controller.markup import head, joined, tag
from sinaiwar.controller.remarks import Remarks, map_notes
from sinaiwar.controller.timeline import Timeline
from sinaiwar.engine.log import LogEntry
from sinaiwar.engine.reasons import signed
from sinaiwar.hexes import Hex
from sinaiwar.saves.files import require_writable, write_atomically
from sinaiwar.saves.margin import MapNote
from sinaiwar.ui.aids.aftermath.pictures import Atlas, plot_picture

_ROOM_FOR_A_NOTE = 3
"""Hexes."""


def writing(timeline: Timeline, path: Path) -> Iterator[str]:
    """Write the report a part at a time, saying how far it has got. Raises `FileError`."""
    target, save = require_writable(path), timeline.game.path
    if save and target == save.resolve():
        raise FileError(path, "this is the saved game itself; name another file for the report")
    report = _Report(timeline)
    for atlas in report.atlases:
        yield from (f"Painting the map: {atlas.map.features.title}" for _ in atlas.art())
    parts = [report.opening()]
    for place, milestone in enumerate(report.milestones):
        yield f"Drawing the maps: {place + 1} of {len(report.milestones)}"
        parts.append(report.chapter(place, milestone))
    parts.append("</body></html>\n")
    write_atomically(path, (part.encode(errors="replace") for part in parts))
    yield f"The report is in {path}"


class _Report:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline, self._game, self._rules = timeline, timeline.game, timeline.game.rules
        self._names = self._rules.game.side_names
        self.milestones = aftermath.milestones(timeline)
        self._remarks = Remarks(timeline, timeline.viewer).listed()
        occupied: defaultdict[str, set[Hex]] = defaultdict(set)
        for milestone in self.milestones:
            for stack in timeline.sight(milestone.stop).scene.stacks:
                occupied[stack.map].add(stack.hex)
        maps = self._rules.maps
        self._notes = map_notes(self._game, timeline.viewer)
        for note in self._notes:
            if note.map in maps:
                grid = maps[note.map].grid
                for hex in filter(grid.__contains__, (note.hex, note.to or note.hex)):
                    occupied[note.map].update(grid.within(hex, _ROOM_FOR_A_NOTE))
        pictures = len(maps) * len(self.milestones)
        self.atlases = [Atlas(each, occupied[id], pictures) for id, each in maps.items()]

    def opening(self) -> str:
        game, listing = self._game, self._rules.listing
        title = f"{listing.title}: {'after the battle' if game.outcome else 'the battle so far'}"
        options = [option.title for option in self._rules.game.options if option.id in game.options]
        links = (
            joined([tag("a", milestone.mark, href=f"#part-{place}"), " "])
            for place, milestone in enumerate(self.milestones)
        )
        body = [
            tag("h1", title),
            tag("p", f"{self._rules.game.title}, {listing.number} · {listing.dates}"),
            tag("p", tag("b", aftermath.result(game))),
            tag("p", aftermath.knowledge(game, self._timeline.viewer)),
            tag("p", f"Options: {', '.join(options)}.") if options else "",
            tag("nav", "Turn by turn: ", *links),
            *self._plots(aftermath.plots(self._timeline)),
            *self._map_notes(self._notes),
        ]
        return f'<!DOCTYPE html>\n<html lang="en">{head(title)}<body>\n{joined(body)}'

    def _plots(self, plots: Sequence[Plot]) -> Iterable[str]:
        yield tag("h2", "Victory points and losses")
        for plot in plots:
            picture = plot_picture(plot, self.milestones, self._names)
            yield tag("img", src=picture, alt=f"Plot: {plot.title}", class_="plot")
        columns = {
            f"{plot.title}: {self._names[side]}": line
            for plot in plots
            for side, line in plot.lines.items()
        }
        heads = tag("tr", *(tag("th", text) for text in ("Turn", *columns)))
        rows = (
            tag("tr", tag("th", m.mark), *(tag("td", str(c[place])) for c in columns.values()))
            for place, m in enumerate(self.milestones)
        )
        yield tag("details", tag("summary", "The figures"), tag("table", heads, *rows))

    def _signed(self, text: str, author: str) -> str:
        name = f"the {self._names[author]} player" if author in self._names else author
        return tag("blockquote", text, tag("small", f" ({name})") if author else "")

    def _map_notes(self, notes: Sequence[MapNote]) -> Iterable[str]:
        if notes:
            yield tag("h2", "Notes on the map")
            last = tag("a", "the last turn’s map", href=f"#part-{len(self.milestones) - 1}")
            yield tag("p", "They are drawn on ", last, ".")
        for note in notes:
            place = f"Arrow from {note.hex} to {note.to}" if note.to else f"Hex {note.hex}"
            yield self._signed(f"{place}: {note.text}" if note.text else place, note.author)

    def chapter(self, place: int, milestone: Milestone) -> str:
        timeline = self._timeline
        since = self.milestones[place - 1].stop if place else -1
        scene = timeline.sight(milestone.stop).scene
        lines = timeline.log(milestone.stop)[len(timeline.log(since)) if place else 0 :]
        parts: list[str] = [tag("h2", milestone.title), tag("p", scene.score)]
        for stop, remark in self._remarks:
            if since < stop <= milestone.stop:
                latest = "".join(f", at: {line.text}" for line in timeline.log(stop)[-1:])
                parts.append(tag("small", f"{'Note' if remark.text else 'Bookmark'}{latest}"))
                parts.append(self._signed(remark.text, remark.author) if remark.text else tag("p"))
        notes = self._notes if milestone is self.milestones[-1] else ()  # they bear no date
        for atlas in self.atlases:
            caption = f"{atlas.map.features.title}. {milestone.title}."
            source = atlas.picture(scene, notes, self._names)
            picture = tag("img", src=source, alt=caption, loading="lazy")
            parts.append(tag("figure", picture, tag("figcaption", caption)))
        if lines:
            summary = tag("summary", f"Log ({len(lines)} line{'s' * (len(lines) != 1)})")
            parts.append(tag("details", summary, tag("ol", *map(_line, lines))))
        return tag("section", *parts, id=f"part-{place}")


def _line(entry: LogEntry) -> str:
    dice = f"dice {', '.join(map(str, entry.dice))}" if entry.dice else ""
    modifiers = (f"{signed(each.value)} {each.reason}" for each in entry.modifiers)
    details = " · ".join(filter(None, (dice, *modifiers, entry.detail, entry.rule)))
    return tag("li", entry.text, tag("small", f" {details}") if details else "", class_=entry.kind)
