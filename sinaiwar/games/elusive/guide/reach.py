"""Where a flight can fly, and where a planner may put a piece."""

from collections.abc import Sequence
from functools import cached_property
from heapq import heappop, heappush
from itertools import count, pairwise
from typing import NamedTuple

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.ruleset import Placing, Reach, Route
from sinaiwar.games.elusive.attack import runs, targets
from sinaiwar.games.elusive.defences import flak
from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.geometry import BAND_NAMES, hexes_of, on_hexside
from sinaiwar.games.elusive.movement import launch, move
from sinaiwar.games.elusive.movement.steps import Stepper, Stride
from sinaiwar.games.elusive.planning import air, ground
from sinaiwar.games.elusive.position import Position, log_of
from sinaiwar.games.elusive.state import Flight, Pose, RunKind
from sinaiwar.hexes import Hex

_USUAL_RUNS: tuple[RunKind, ...] = ("dive", "radar", "level", "strafe")


class Node(NamedTuple):
    stride: Stride
    before: "Node | None"

    def line(self) -> list[Stride]:
        strides, node = [], self
        while node.before:
            strides.append(node.stride)
            node = node.before
        return [node.stride, *reversed(strides)]


def wanted_band(flight: Flight) -> int | None:
    """The altitude that its player has told its paths to make for."""
    word = log_of(flight).orders.get("height", "")
    return int(word) if word.isdecimal() else None


def _onward(stepper: Stepper, pose: Pose, wanted: int | None) -> list[Stride]:
    """It climbs at once, though it never zooms, and takes every free descent."""
    plotted = stepper.course.band(pose.leg, pose.spot) if pose.spot else None
    if plotted not in (None, pose.band):
        return stepper.all_strides(pose)
    level = stepper.level_strides(pose)
    if plotted is not None or wanted is None or wanted == pose.band or not pose.spot:
        return level
    verb = "descend" if wanted < pose.band else "" if pose.climbs else "climb"
    changes = [stride for stride in stepper.changes_of_band(pose) if stride.verb == verb]
    return changes + [each for each in level if each.pose.left == pose.left] if changes else level


def explore(stepper: Stepper, start: Node, wanted: int | None = None) -> dict[Hex, Node]:
    """The cheapest way to each hex's centre, or failing that to one of its sides. It is level,
    unless the flight's plot or its player wants another band."""
    best: dict[Hex, Node] = {}
    seen: dict[tuple[object, ...], tuple[int, int]] = {}
    serial = count()
    queue = [(-start.stride.pose.left, 0, next(serial), start)]
    while queue:
        _, turns, _, node = heappop(queue)
        pose = node.stride.pose
        if node.stride.verb in ("ahead", "enter"):
            if pose.left or stepper.ends_well(pose):
                for hex in hexes_of(pose.spot):
                    known = best.get(hex)
                    if known is None or (on_hexside(known.stride.pose.spot) and hex == pose.spot):
                        best[hex] = node
            if not pose.left:
                continue
        for stride in _onward(stepper, pose, wanted):
            after = stride.pose
            key = after.spot, after.heading, after.band, after.turned, after.paid
            # Of equally cheap ways, the straightest.
            price = -after.left, turns + (stride.verb in ("left", "right"))
            if after.spot and price < seen.get(key, (1, 0)):
                seen[key] = price
                heappush(queue, (*price, next(serial), Node(stride, node)))
    return best


class Way(NamedTuple):
    word: str
    """The speed to declare; empty if it has been."""
    stepper: Stepper
    node: Node


class FlightReach(Reach):
    def __init__(self, position: Position, flight: Flight, via: Sequence[Hex]) -> None:
        self._position, self._flight, self._via = position, flight, via

    def _search(self, word: str, stepper: Stepper, pose: Pose) -> dict[Hex, Way]:
        wanted = wanted_band(self._flight)
        found = explore(stepper, Node(Stride("", "", pose), None), wanted)
        for waypoint in self._via:
            found = explore(stepper, found[waypoint], wanted) if waypoint in found else {}
        return {hex: Way(word, stepper, node) for hex, node in found.items()}

    @cached_property
    def _ways(self) -> dict[Hex, Way]:
        """With no speed declared: at the usual one, a slower that ends there, or else at dash."""
        position, flight, under_way = self._position, self._flight, self._position.state.move
        if under_way:
            free = not under_way.must_descend
            return (
                self._search("", move.stepper_for(position, under_way), under_way.pose)
                if free
                else {}
            )
        ways: dict[Hex, Way] = {}
        fragile = sheets.has_bombs(log_of(flight))
        words = launch.speed_words(position, flight, landing=False)
        words = [
            w for w in words if not fragile or int(w[1:]) <= launch.FASTEST_WITH_BOMBS
        ] or words
        for word in words:
            if word[0] == "d" and f"c{word[1:]}" in words:
                continue
            for hex, way in self._search(word, *launch.prepare(position, flight, word)).items():
                known, exact = ways.get(hex), not way.node.stride.pose.left
                if known is None or (word[0] == "c" and exact and known.node.stride.pose.left):
                    ways[hex] = way
        ways.pop(flight.spot if flight.place == "air" else "", None)
        return ways

    @cached_property
    def costs(self) -> dict[Hex, str]:
        return {
            hex: "D" * way.word.startswith("d") + str(way.stepper.speed - way.node.stride.pose.left)
            for hex, way in self._ways.items()
        }

    @property
    def stops(self) -> frozenset[Hex]:
        return frozenset()

    def _run_at(self, way: Way, pose: Pose, hex: Hex) -> Option | None:
        """A way that leads straight to a target declares the usual run as it passes the IP."""
        position, flight = self._position, self._flight
        sheet, dash = (
            log_of(flight),
            way.word.startswith("d") or (not way.word and log_of(flight).dash),
        )
        if sheet.dummy or sheet.aborted or sheet.disordered or flight.run or not pose.spot:
            return None
        for over, seen in runs.photo_runs(position, flight, pose):
            if over == hex:
                return Option("run", flight.id, hex, f"recon {seen}")
        prey = [each for each in targets.of_flight(position, flight) if each.hex == hex]
        kinds = (
            list(runs.kinds_for(position, flight, speed=way.stepper.speed, dash=dash))
            if prey
            else []
        )
        for kind in (kind for kind in _USUAL_RUNS if kind in kinds):
            if any(runs.suits(kind, each) for each in prey) and runs.may_begin(
                position, flight, kind, pose, hex
            ):
                return Option("run", flight.id, hex, kind)
        return None

    def route(self, destination: Hex) -> Route:
        way, flight = self._ways[destination], self._flight
        line = way.node.line()
        options = [Option("speed", flight.id, word=way.word)] * bool(way.word)
        path, run = [(line[0].pose.spot or flight.spot, "")], None
        for before, stride in pairwise(line):
            if stride.verb == "ahead" and (found := self._run_at(way, before.pose, destination)):
                run = len(options), found
            options.append(move.stride_option(flight, before.pose, stride))
            if stride.pose.spot != path[-1][0] and stride.pose.spot:
                path.append((stride.pose.spot, str(way.stepper.speed - stride.pose.left)))
        if run:
            options.insert(*run)
        end = line[-1].pose
        notes = {
            f"at dash speed {way.stepper.speed}, which burns fuel": way.word.startswith("d"),
            f"ends at {BAND_NAMES[end.band]}": end.band != line[0].pose.band,
            "begins its run": run is not None,
            "crosses known flak": any(
                site.side != flight.side and flak.needs(self._position, column, stride.pose.band)
                for stride in line[1:]
                if stride.pose.spot
                for site, column in flak.zones(self._position, stride.pose.spot)
            ),
            f"{end.left} MP still to fly": end.left > 0,
        }
        return Route(
            tuple(options), tuple(path), warning="; ".join(n for n, on in notes.items() if on)
        )


def reach(position: Position, id: str, via: Sequence[Hex]) -> Reach | None:
    state, step = position.state, position.state.agenda[0]
    if step.name in ("ground", "plan"):
        places = (ground.places if step.name == "ground" else air.places)(position, step.side, id)
        return Placing(places, [Option("lift", id)], "lay")
    flight = state.flights.get(id)
    return FlightReach(position, flight, via) if flight and flight.sheet else None
