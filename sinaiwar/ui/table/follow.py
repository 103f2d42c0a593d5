"""Keeps the action in view without jerking the map about."""

from collections.abc import Sequence

from sinaiwar.controller import cues
from sinaiwar.controller.controller import Controller
from sinaiwar.hexes import Hex
from sinaiwar.ui import theme
from sinaiwar.ui.table.stage import Stage

OPENING_ZOOM = 70
"""Enough to read every value on a counter."""
_FEW = 4
_MARGIN = 3
_NEAR = 6
"""How many hexes from its middle the window is sure to show."""


class Follower:
    def __init__(self, stage: Stage, controller: Controller) -> None:
        self._stage, self._view = stage, stage.map
        self._controller, self._table = controller, controller.table
        self._question: tuple[object, ...] | None = None
        self._actors: list[str] = []
        self._framed = False
        self._visited: set[str] = set()

    def show_map(self, id: str, hexes: Sequence[Hex] = ()) -> None:
        """A map seen for the first time opens on `hexes`, or else on its counters."""
        self._view.set_map(self._table.rules.maps[id])
        if id not in self._visited:
            self._visited.add(id)
            if here := self._on_map(hexes) or self._on_map(list(self._table.own.stacks)):
                self._view.open_at(self._middle(here), theme.px(OPENING_ZOOM))

    def other_map(self) -> str:
        ids, shown = list(self._table.rules.maps), self._view.hex_map
        return ids[(ids.index(shown.id) + 1) % len(ids)] if shown else ids[0]

    def show_other_map(self) -> None:
        self.show_map(self.other_map())
        self._stage.turn_to("map")

    def show_hex(self, hex: Hex) -> None:
        self.show_map(next(id for id, each in self._table.rules.maps.items() if hex in each.grid))
        if self._stage.page == "map":
            self._stage.turned.emit()  # the keyboard stays in the list that is being read
        else:
            self._stage.turn_to("map")
        self._view.ensure_visible([hex])

    def follow_decision(self) -> None:
        """When a new kind of decision comes up, turn to the page and the place where it is made."""
        decision, own = self._table.decision, self._table.own
        now = (decision.side, decision.topic, decision.piece, decision.board) if decision else ()
        actors = [stage.title for stage in own.scene.stages]
        if (*now, own.scene.map, *actors) == self._question:
            return
        new_seat = bool(self._question) and now[:1] != (self._question or ())[:1]
        watching = self._table.waiting and (self._question or ())[1:2] == now[1:2]
        first, self._question = self._question is None, (*now, own.scene.map, *actors)
        moved_elsewhere, self._actors = actors != self._actors and any(actors), actors
        hexes = list(decision.hexes) if decision else []
        lit = [own.hexes[id] for id in self._controller.lit if id in own.hexes]
        if decision and decision.secret and new_seat:
            # Where the last player left the map would tell what he was looking at.
            turning = (s.hex for s in own.scene.stacks if s.counters[0].facing is not None)
            hexes, moved_elsewhere = hexes or list(turning) or lit, True
        self.show_map(own.scene.map, hexes or lit)
        if decision and decision.board:
            self._stage.displays.current = decision.board
        if not watching:  # he may be reading the rules while the computer plays
            self._stage.turn_to("displays" if decision and decision.board else "map")
        was_framed, self._framed = self._framed, bool(own.scene.frame)
        if own.scene.frame:
            covered = self._stage.tray.height() * bool(cues.off_map(self._controller))
            self._view.fit(self._with_margin(own.scene.frame), covered)
        elif was_framed and (here := self._on_map(hexes or lit or list(own.stacks))):
            self._view.open_at(self._middle(here), theme.px(OPENING_ZOOM))
        elif not first:
            self._keep_in_view(self._on_map(hexes), centre=moved_elsewhere)

    def follow_selection(self) -> None:
        """A piece picked by key or from the tray may be out of sight, or have yet to come on."""
        controller = self._controller
        piece = controller.selected
        if piece is None or controller.dragging:
            return
        home = self._table.own.hexes.get(piece)
        places = [option.hex for option in controller.menu.of(piece, "step", "pick") if option.hex]
        reach = list(controller.reach.costs) if controller.reach else []
        hexes = self._on_map([home] if home else places + reach)
        if not any(map(self._in_view, hexes)):
            self._view.ensure_visible(hexes[:1])

    def _keep_in_view(self, hexes: list[Hex], *, centre: bool) -> None:
        if not hexes:
            return
        if centre or (len(hexes) > _FEW and sum(map(self._in_view, hexes)) * 2 < len(hexes)):
            self._view.centre_on(self._middle(hexes))
        elif len(hexes) <= _FEW:
            self._view.ensure_visible(hexes)
            if not any(map(self._in_view, hexes)):  # they lie too far apart to show together
                self._view.centre_on(hexes[0])

    def _with_margin(self, hexes: Sequence[Hex]) -> list[Hex]:
        """Room to drag into, and for the cards that lie over the map's edges."""
        assert self._view.hex_map
        within = self._view.hex_map.grid.within
        return [near for hex in self._on_map(hexes) for near in within(hex, _MARGIN)]

    def _in_view(self, hex: Hex) -> bool:
        return self._view.rect().adjusted(30, 30, -30, -30).contains(self._view.point_of(hex))

    def _on_map(self, hexes: Sequence[Hex]) -> list[Hex]:
        shown = self._view.hex_map
        return [hex for hex in hexes if shown and hex in shown.grid]

    def _middle(self, hexes: list[Hex]) -> Hex:
        """The middle of the thickest cluster, since between two there may be nothing to see."""
        assert self._view.hex_map
        distance, sample = self._view.hex_map.grid.distance, hexes[:: len(hexes) // 40 + 1]

        def remoteness(hex: Hex) -> tuple[int, int]:
            distances = [distance(hex, other) for other in sample]
            return sum(each > _NEAR for each in distances), sum(distances)

        return min(sample, key=remoteness)
