"""What a moving flight may do next (6.1-6.4), as changes to its `Pose`.

Nothing here alters the state, so the same steps serve the rules, the window's reach and the
autopilot.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from msgspec.structs import replace

from sinaiwar.content.charts import Chart
from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.flights import airfields, sheets
from sinaiwar.games.elusive.geometry import DECK, HEADINGS, Spot, distance, hexes_of, on_hexside
from sinaiwar.games.elusive.movement import approach, course
from sinaiwar.games.elusive.position import Position, log_of
from sinaiwar.games.elusive.state import Flight, Pose

NIGHT_TURN = 60
MOST_IN_A_WHEEL = 8
OFF_MAP = ""


class Stride(NamedTuple):
    verb: str
    word: str
    pose: Pose


def turn_limits(position: Position, speed: int) -> tuple[int, int]:
    """6.32, 23.21."""
    most = NIGHT_TURN if position.night else 180
    free, paid = _turn_table(position.charts["turns"], speed)
    return min(free, most), min(paid, most)


@lru_cache(maxsize=32)
def _turn_table(chart: Chart, speed: int) -> tuple[int, int]:
    row = chart.row_for(speed).id
    return chart.number(row, "free"), chart.number(row, "most")


def clash(a: Spot, b: Spot) -> bool:
    """6.4."""
    return a == b or (on_hexside(a) != on_hexside(b) and not distance(a, b))


def may_circle(position: Position, flight: Flight) -> bool:
    """7.11."""
    sheet = log_of(flight)
    able = position.can(flight, "defensive_wheel") and not sheets.is_laden(sheet)
    return able and not (sheet.disordered or flight.stage)


def fits_in_wheel(flight: Flight, circling: Iterable[Flight]) -> bool:
    """7.11."""
    return sum(sheets.flying(log_of(each)) for each in (flight, *circling)) <= MOST_IN_A_WHEEL


def entry_hexes(position: Position, flight: Flight) -> list[Spot]:
    """8.11."""
    edges = position.sky.on_edges(position.force(flight.side).edges)
    reach = max(course.NEAR, min(distance(hex, flight.spot) for hex in edges))
    return [hex for hex in edges if distance(hex, flight.spot) <= reach]


class Stepper:
    """For one flight, at one speed and throttle."""

    def __init__(
        self, position: Position, flight: Flight, speed: int, *, dash: bool, must_land: bool = False
    ) -> None:
        self.position, self.flight, self.sky, self.speed = position, flight, position.sky, speed
        sheet = log_of(flight)
        self.hovers = position.can(flight, "helicopter")
        self.free, self.most = (360, 360) if self.hovers else turn_limits(position, speed)
        self.course = course.Course(position, flight)
        self.ceiling = sheets.ceiling(position, flight)
        self.zooms = dash and not sheets.is_laden(sheet)
        self.fields = airfields.landing_fields(position, flight) if must_land else None
        self._gates = frozenset(
            (geometry.ahead(field, (heading + 180) % 360), heading)
            for field in self.fields or ()
            if distance(field, flight.spot) <= speed + 2
            for heading in self.sky.airfields[field].headings
        )
        self.friends = [f for f in position.aloft(flight.side) if f is not flight]
        escorting = sheet.task == "close_escort" and not (sheet.aborted or sheet.disordered)
        charges = course.charges(position, flight) if escorting else []
        self.charges = [f.spot for f in charges if f.place == "air"]
        group, bait = position.group_of(flight), position.special("bait", flight.side)
        self.is_bait = (
            bool(group and group.bait and bait and position.state.turn < bait.turn)
            and not sheet.any_height
        )
        self._ends_well: dict[Pose, bool] = {}

    def start(self) -> Pose:
        flight = self.flight
        spot = flight.spot if flight.place == "air" else OFF_MAP
        leg = log_of(flight).leg
        return Pose(spot, flight.heading, flight.band, self.speed, locked=flight.turned, leg=leg)

    def _entered(self, pose: Pose, to: Spot, heading: int) -> Pose:
        leg = course.leg_at(self.position, self.flight, pose.leg, to) if to else pose.leg
        left = pose.left - 1 if to else 0
        return Pose(
            to, heading, pose.band, left, "move", climbs=pose.climbs, travelled=True, leg=leg
        )

    def _is_on_course(self, pose: Pose, spot: Spot, heading: int) -> bool:
        to = geometry.ahead(spot, heading)
        return self.course.allows(pose.leg, spot, to) and not self.sky.bars(spot, to, pose.band)

    def turn(self, pose: Pose, by: int) -> Pose | None:
        """6.32. A turn beyond the free allowance, or with no action under way, costs an MP."""
        turned = pose.turned + by
        spot = geometry.after_turn(pose.spot, pose.heading, by > 0)
        heading = (pose.heading + by) % 360
        if self.hovers:
            return replace(pose, spot=spot, heading=heading)
        if pose.locked or pose.turned * by < 0 or abs(turned) > self.most:
            return None
        if goal := self.course.goal(pose.leg, pose.spot):
            error = geometry.off_nose(pose.spot, pose.heading, goal)
            closes = geometry.off_nose(spot, heading, goal) < error
            dodges = self.sky.bars(pose.spot, geometry.ahead(pose.spot, pose.heading), pose.band)
            if not (closes or dodges or self._is_on_course(pose, spot, heading)):
                return None
        within = pose.action == "turn" or (pose.action and abs(turned) <= self.free)
        if within and not pose.fell:
            return replace(pose, spot=spot, heading=heading, turned=turned)
        if pose.paid or not pose.left:
            return None
        return replace(
            pose, spot=spot, heading=heading, turned=turned, left=pose.left - 1, action="turn",
            paid=True, fell=False,
        )  # fmt: skip

    def forward(self, pose: Pose) -> Pose | None:
        to = geometry.ahead(pose.spot, pose.heading)
        if not pose.left or self.sky.bars(pose.spot, to, pose.band):
            return None
        return self._entered(pose, to if self.sky.holds(to) else OFF_MAP, pose.heading)

    def _new_band(self, pose: Pose, band: int, **changes: object) -> Pose:
        return replace(
            pose, band=band, turned=0, locked=False, paid=False, travelled=True, **changes
        )

    def _may_descend(self, pose: Pose) -> bool:
        return pose.band > DECK and pose.action in ("move", "turn") and not pose.fell

    def changes_of_band(self, pose: Pose) -> Iterator[Stride]:
        """6.31, 6.33."""
        if self._may_descend(pose):
            yield Stride("descend", "", self._new_band(pose, pose.band - 1, fell=True))
        cost, may_climb = 1 + bool(pose.climbs), self.zooms or not pose.climbs
        may_climb &= pose.vertical != "dive" and not self.flight.anti_radar
        if may_climb and pose.band < self.ceiling and pose.left >= cost:
            climbed = self._new_band(
                pose, pose.band + 1, left=pose.left - cost, action="climb", vertical="climb",
                climbs=pose.climbs + 1, fell=False,
            )  # fmt: skip
            yield Stride("climb", "", climbed)
        for band in reversed(range(pose.band if pose.left and pose.vertical != "climb" else 0)):
            dived = self._new_band(
                pose, band, left=pose.left - 1, action="dive", vertical="dive", fell=False
            )
            yield Stride("dive", str(band), dived)

    def _entries(self, pose: Pose) -> Iterator[Stride]:
        """6.36."""
        for hex in entry_hexes(self.position, self.flight):
            for heading in HEADINGS:
                outside = not self.sky.holds(geometry.ahead(hex, (heading + 180) % 360))
                if outside and self.sky.holds(geometry.ahead(hex, heading)):
                    yield Stride("enter", f"{hex} {heading}", self._entered(pose, hex, heading))
        if pose.left > 1:
            yield Stride("wait", "", replace(pose, left=pose.left - 1))

    def _breaks_cover(self, pose: Pose) -> bool:
        """A scenario's bait must keep west of the canal."""
        return self.is_bait and (not pose.spot or self.sky.bank(hexes_of(pose.spot)[0]) != "west")

    def level_strides(self, pose: Pose) -> list[Stride]:
        """Turning and going ahead, as far as the course allows."""
        if pose.spot == OFF_MAP:
            return list(self._entries(pose)) if pose.left else []
        turns = [(verb, self.turn(pose, by)) for verb, by in (("left", -30), ("right", 30))]
        strides = [Stride(verb, "", after) for verb, after in turns if after]
        after = self.forward(pose)
        if after and strides and self._breaks_cover(after):
            after = None
        if after and not self._is_on_course(pose, pose.spot, pose.heading):
            goal = self.course.goal(pose.leg, pose.spot)
            error = geometry.off_nose(pose.spot, pose.heading, goal)
            errors = (geometry.off_nose(s.pose.spot, s.pose.heading, goal) for s in strides)
            after = None if any(each < error for each in errors) else after
        return [Stride("ahead", "", after), *strides] if after else strides

    def all_strides(self, pose: Pose) -> list[Stride]:
        """Before any thought of how the move must end."""
        level = self.level_strides(pose)
        if pose.spot == OFF_MAP:
            return level
        if pose.turned and pose.left and pose.action in ("move", "climb", "dive"):
            # 6.31: a turn that could be free may be flown as a Turn action, to use up an MP.
            paid = replace(pose, left=pose.left - 1, action="turn", paid=True)
            level.append(Stride("linger", "", paid))
        vertical = list(self.changes_of_band(pose))
        wanted = self.course.band(pose.leg, pose.spot)
        if wanted is None:
            return level + vertical
        wanted = min(wanted, self.ceiling)
        low, high = sorted((pose.band, wanted))
        toward = [stride for stride in vertical if low <= stride.pose.band <= high]
        if any(stride.pose.left < pose.left for stride in toward):
            # 8.53: it may spend no MP on anything else, unless that brings a free descent to it.
            level = [s for s in level if s.pose.left == pose.left or pose.band == wanted + 1]
            if any(stride.verb == "descend" for stride in toward):
                level = [stride for stride in level if stride.pose.left == pose.left]
        # Only a flight that has an MP to spend, and no other way to, may leave its altitude.
        return level + toward or (vertical if pose.left else [])

    def can_spend(self, pose: Pose) -> bool:
        """Whether there is a way to use another MP, perhaps after a free turn or descent."""
        if self.hovers or not pose.left:
            return bool(pose.left)
        onward = (stride.pose for stride in self.all_strides(pose))
        return any(after.left < pose.left or self.can_spend(after) for after in onward)

    def is_stacked(self, pose: Pose) -> bool:
        """6.4, 7.11."""
        mates = [friend.spot for friend in self.friends if friend.band == pose.band]
        return bool(pose.spot) and any(clash(spot, pose.spot) for spot in mates)

    def joins_a_wheel(self, pose: Pose) -> bool:
        mates = [f for f in self.friends if f.wheel and (f.spot, f.band) == (pose.spot, pose.band)]
        if not mates or pose.action != "move":
            return False
        return may_circle(self.position, self.flight) and fits_in_wheel(self.flight, mates)

    def may_end(self, pose: Pose) -> bool:
        if not pose.spot:
            return self.fields is None and not self.charges
        if self.fields is not None:
            place = pose.spot, pose.heading, pose.band
            lined_up = airfields.lined_up(self.position, self.fields, *place)
            return bool(lined_up) and not self.is_stacked(pose)
        if self.is_stacked(pose):
            return self.joins_a_wheel(pose)
        return not (self.has_strayed(pose) or self._owes_a_descent(pose))

    def _owes_a_descent(self, pose: Pose) -> bool:
        """8.53."""
        wanted = self.course.band(pose.leg, pose.spot)
        return wanted is not None and pose.band > wanted and self._may_descend(pose)

    def has_strayed(self, pose: Pose) -> bool:
        """8.34."""
        return bool(pose.spot and self.charges) and self._astray(pose) > 0

    def _astray(self, pose: Pose) -> int:
        return min(map(partial(distance, pose.spot), self.charges)) - course.ESCORT_RANGE

    def ends_well(self, pose: Pose) -> bool:
        """Whether the move can be finished without breaking a rule about where it ends."""
        known = self._ends_well.get(pose)
        if known is None:
            self._ends_well[pose] = False  # a helicopter can turn in circles
            known = self._ends_well[pose] = self._search(pose)
        return known

    def _search(self, pose: Pose) -> bool:
        hovers = self.hovers and bool(pose.spot)
        if (hovers or not pose.left) and self.may_end(pose):
            return True
        if pose.spot and self.fields is not None:
            if not self._might_land(pose):
                return False
        elif pose.spot and self.charges and self._astray(pose) > pose.left:
            return False
        strides = self.all_strides(pose)
        if pose.spot and self.charges:
            strides.sort(key=self._promise)
        elif self.fields is not None:
            strides.sort(key=lambda each: (each.pose.band, each.pose.left))
        return any(self.ends_well(stride.pose) for stride in strides)

    def _might_land(self, pose: Pose) -> bool:
        if not pose.left and pose.band > self._may_descend(pose):
            return False
        turn = self.most if pose.action == "turn" or self.hovers else self.free * bool(pose.action)
        turn = 0 if pose.fell else turn - abs(pose.turned) * bool(turn)
        place, limits = (pose.spot, pose.heading), (self.free, self.most)
        return approach.might_line_up(self._gates, limits, *place, pose.left, turn)

    def _promise(self, stride: Stride) -> float:
        """Lowest for the stride that is likeliest to bring an escort back to its charges."""
        pose = stride.pose
        if not pose.spot:
            return 99
        charge = min(self.charges, key=partial(distance, pose.spot))
        askew = geometry.off_nose(pose.spot, pose.heading, charge)
        return distance(pose.spot, charge) - pose.left + askew / 60

    def strides(self, pose: Pose) -> list[Stride]:
        """If no way of going on ends as it should, any is allowed."""
        every = self.all_strides(pose)
        if self.fields is None and not self.charges and pose.left > 1:
            good = [each for each in every if each.pose.left or self.ends_well(each.pose)]
        else:
            good = [each for each in every if self.ends_well(each.pose)]
        return good if good or (not pose.left and self.may_end(pose)) else every
