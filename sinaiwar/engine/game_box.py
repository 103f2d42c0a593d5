"""What a game must offer before any scenario is chosen."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from sinaiwar.content.charts import Chart
from sinaiwar.content.component_set import ComponentSet, read_folder
from sinaiwar.content.components import Components
from sinaiwar.content.errors import FileError
from sinaiwar.content.folders import components_folder
from sinaiwar.content.maps import HexMap
from sinaiwar.content.reader import Document
from sinaiwar.engine.rule_options import RuleOption
from sinaiwar.engine.ruleset import Listing, Ruleset
from sinaiwar.engine.scene import Colour

if TYPE_CHECKING:
    from sinaiwar.engine.counter_tables import CounterTables
    from sinaiwar.engine.designer import Designer


class GameBox(ABC):
    """A game, before any scenario is chosen."""

    name: str
    title: str
    caveat: str = ""
    """A line under its title in the library: what a player should know before he starts."""
    side_names: dict[str, str]
    side_colours: dict[str, Colour]
    map_names: tuple[str, ...]
    options: Sequence[RuleOption] = ()

    @abstractmethod
    def components(self, own: ComponentSet | None = None) -> Components[Any]:
        """Here and below, None stands for the user's current set."""

    def charts(self, own: ComponentSet | None = None) -> Mapping[str, Chart]:
        return self.components(own).charts

    @abstractmethod
    def listing(self, scenario: Document) -> Listing: ...

    @abstractmethod
    def set_out(self, scenario: Document, own: ComponentSet) -> Ruleset[Any]: ...

    def open(self, scenario: Document, own: ComponentSet | None = None) -> Ruleset[Any]:
        own = self.components(own).own
        try:
            return self.set_out(scenario, own)
        except FileError as error:
            if not own or error.file in dict(own.files).values():
                raise
            raise self._blamed(scenario, own, error) from None

    def _blamed(self, scenario: Document, own: ComponentSet, error: FileError) -> FileError:
        """A sound file may be spoiled by an owner's, which is then the one to name."""
        for part, _ in own.overlays:
            with suppress(FileError):
                self.set_out(scenario, own.with_text(part, None))
                return FileError(own.file(part), f"does not suit {error}")
        return error

    def designer(self, own: ComponentSet) -> "Designer[Any]":
        """What the workshop needs in order to design its scenarios."""
        raise NotImplementedError

    def sound(self, own: ComponentSet | None = None) -> ComponentSet:
        """The set without its faulty parts."""
        own = read_folder(self.name, components_folder() / self.name)[0] if own is None else own
        for part in own.parts:  # counters and charts come before what depends on them
            try:
                if own.text(part) is not None:
                    self.components(own).check(part)
            except FileError:
                own = own.with_text(part, None)
        return own

    @abstractmethod
    def counter_tables(self) -> "CounterTables":
        """How the workshop sets out the counter file."""

    def check_chart(self, chart: Chart) -> None:
        """Raise `FileError` unless the rules could use this in place of the chart of its name."""
        shipped = self.components(ComponentSet(self.name))
        shipped.fit_chart(chart, shipped.chart(chart.table.chart))

    def check_map(self, hex_map: HexMap, source: Document) -> None:
        """Raise `FileError` unless the rules could use this in place of the map of its name."""
        self.components(ComponentSet(self.name)).check_map(hex_map, source)
