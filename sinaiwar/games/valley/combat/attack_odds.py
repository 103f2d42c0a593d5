"""The Combat Table and its modifiers (BCS 5.1e, 5.1f)."""

from typing import NamedTuple

from msgspec import structs

from sinaiwar.engine.reasons import Forecast, Modifier, total
from sinaiwar.games.valley.basics.command import is_egyptian, off_plan, uses_prepared_defense
from sinaiwar.games.valley.basics.support import support_for
from sinaiwar.games.valley.combat import odds
from sinaiwar.games.valley.combat.barrage import Salvo, victims
from sinaiwar.games.valley.combat.objectives import has_double_objective
from sinaiwar.games.valley.movement.effort import effort
from sinaiwar.games.valley.position import STACKING_LIMIT, Position
from sinaiwar.games.valley.state import Assault, Piece
from sinaiwar.hexes import Hex

_MODIFIERS = "combat-modifiers"
NO_SALVO = Salvo()


class Result(NamedTuple):
    attacker_loss: int
    defender_loss: int
    retreat: str
    traffic: bool

    @property
    def reading(self) -> odds.Reading:
        parts = [
            f"attacker loses {self.attacker_loss}" if self.attacker_loss else "",
            f"defender loses {self.defender_loss}" if self.defender_loss else "",
            {"situational": "Situational Retreat", "automatic": "retreats"}.get(self.retreat, ""),
            "Traffic" if self.traffic else "",
        ]
        text = ", ".join(filter(None, parts)) or "no effect"
        text = text[0].upper() + text[1:]
        return text, "bad" if self.retreat == "none" else "mixed" if self.attacker_loss else "good"


def defenders(position: Position, hex: Hex) -> list[Piece]:
    return [piece for piece in victims(position, hex) if position.role(piece) == "combat"]


def _rating(position: Position, piece: Piece, hex: Hex, rows: dict[str, object]) -> list[Modifier]:
    """A unit's Action Rating, what helps either side alike, and the `rows` that hold."""
    values, formation = position.values(piece), position.formation_of(piece)
    rows = {"dual": values.dual, "msr_blocked": formation and formation.msr_blocked, **rows}
    return [
        Modifier(values.ar, f"{position.unit(piece).short_name}: Action Rating", "BCS 5.1e"),
        *off_plan(position, piece, hex),
        *(position.modifier(_MODIFIERS, row) for row, holds in rows.items() if holds),
    ]


def attack_total(position: Position, assault: Assault, suppression: Salvo) -> list[Modifier]:
    attacker, shock = position.state.pieces[assault.attacker], assault.shock
    breakthrough = position.has(attacker, "breakthrough")
    # BCS 6.3a: off the map it has the roads of the Entry hex, which its Support can use.
    standing = (
        (position, attacker) if attacker.hex else position.with_piece_in(attacker, assault.hex)
    )
    supports, urban = support_for(*standing), assault.hex in position.lands[attacker.front].urban
    rows: dict[str, object] = {
        "support": any(position.values(support).av_type == "red" for support in supports),
        "double_obj": has_double_objective(position, attacker, assault.hex),
        "own_prepared": position.active.prepared_defense,
        "assist": assault.assist,
        "off_map": attacker.hex is None,
        "singleton": urban and len(defenders(position, assault.hex)) == 1,
        "suppression": not shock and any(suppression),
        "shock_suppression": shock and suppression.arty,
        "shock_air_suppression": shock and suppression.air,
        "softened": shock and effort(attacker).softened == assault.hex,
        "breakthrough": shock and breakthrough,
        "hard_shock": shock and position.is_hard_red(attacker) and not breakthrough,
    }
    return _rating(position, attacker, assault.hex, rows)


def defense_total(position: Position, assault: Assault, defender: Piece) -> list[Modifier]:
    attacker, hex = position.state.pieces.get(assault.attacker), assault.hex
    land, values = position.lands[defender.front], position.values(defender)
    cover, units = land.cover(hex), len(defenders(position, hex))
    prepared = uses_prepared_defense(position, defender)
    takes_cover = values.av is None or values.dual or values.av_type == "standoff"
    tanks = position.is_hard_red(defender) and not values.dual
    shelter = land.shelters(attacker.hex, hex) if attacker and attacker.hex else []
    bridged = attacker and attacker.hex in land.roads.get(hex, ())
    if attacker and position.has(attacker, "amphibious") and not bridged:
        shelter = [kind for kind in shelter if kind != "water_barrier"]
    rows: dict[str, object] = {
        "support": support_for(position, defender),
        "prepared": prepared,
        "second_unit": units == STACKING_LIMIT,
        "over_stacked": units > STACKING_LIMIT,
        "hexside": shelter,
        "terrain": takes_cover and cover == "terrain",
        "city": takes_cover and cover == "city",
        "open_armor": tanks and cover == "open" and not prepared,
        "rpg": is_egyptian(position, defender) and values.arrow,
    }
    return _rating(position, defender, hex, rows)


def stoutest(position: Position, assault: Assault) -> list[Piece]:
    """The defenders that can be seen, the best Action Rating unit first."""
    seen = [unit for unit in defenders(position, assault.hex) if not unit.hidden]
    return sorted(
        seen, key=lambda unit: (-total(defense_total(position, assault, unit)), -unit.steps)
    )


def _defender(position: Position, assault: Assault) -> Piece:
    return (
        position.state.pieces[assault.defender]
        if assault.defender
        else stoutest(position, assault)[0]
    )


def modifiers(
    position: Position, assault: Assault, suppression: Salvo = NO_SALVO
) -> list[Modifier]:
    defense = defense_total(position, assault, _defender(position, assault))
    return attack_total(position, assault, suppression) + odds.against(defense)


def result(position: Position, assault: Assault, modified_roll: int) -> Result:
    chart = position.charts["combat"]
    row = chart.row_for(modified_roll).id
    prepared = uses_prepared_defense(position, _defender(position, assault))
    return Result(
        chart.number(row, "attacker_prepared" if prepared else "attacker"),
        chart.number(row, "defender"),
        chart.cell(row, "retreat"),
        chart.cell(row, "traffic") == "yes",
    )


def defense_forecast(position: Position, assault: Assault, defender: Piece) -> Forecast:
    """All that the defender can work out before the Attack unit is named (BCS 5.1b)."""
    listed = defense_total(position, assault, defender)
    net = Modifier(total(listed), "Net Action Rating", "BCS 5.1e")
    notes = ("The attacker names his units next. A hexside may add to this.",)
    summary = f"Defends at {net.value}"
    return Forecast("Defense", "BCS 5.1b", summary, (), tuple(listed), net, notes, estimate=True)


def forecast(
    position: Position, assault: Assault, suppression: Salvo = NO_SALVO, *notes: str
) -> Forecast:
    unseen = not assault.defender and any(u.hidden for u in defenders(position, assault.hex))
    assault = structs.replace(assault, defender=_defender(position, assault).id)
    listed = modifiers(position, assault, suppression)
    drm = total(listed)
    chances = odds.chances(2, lambda dice: result(position, assault, dice + drm).reading)
    summary = odds.summary(drm, chances, "win", "at a cost", "repulsed")
    title = "Shock Attack" if assault.shock else "Regular Attack"
    net = Modifier(drm, "Net modifier", "BCS 5.1e")
    return Forecast(title, "BCS 5.1f", summary, chances, tuple(listed), net, notes, unseen)
