"""What is printed on each counter (2.2)."""

from collections import Counter as Tally
from functools import lru_cache

from sinaiwar.engine.scene import Colour, Echelon, Face, Figure, Livery
from sinaiwar.games.crisis.data.roster import AirType, Kind, Roster, Unit

_WHITE, _BLACK, _CREAM = "#ffffff", "#1d1b18", "#fbf6e6"

LIVERIES = {
    "israeli": Livery("#2c66a8", _WHITE, _CREAM, "disc"),
    "israeli_breakdown": Livery("#a9cdec", "#10233c", _CREAM, "disc"),
    "second": Livery("#cfa64e", _BLACK, _CREAM, "triangle"),
    "third": Livery("#5f7a38", _WHITE, _CREAM, "triangle"),
    "port_said": Livery("#93343a", _WHITE, _CREAM, "triangle"),
    "ghq": Livery("#6b4a30", _WHITE, _CREAM, "triangle"),
    "allies": Livery("#f28a2a", _BLACK, _CREAM, "diamond"),
    "arab_breakdown": Livery("#d9cf9c", _BLACK, _CREAM, "triangle"),
    "arab": Livery("#b98a3c", _BLACK, _CREAM, "triangle"),
}
"""By 2.2.3 and 2.2.4. `arab` is for what belongs to no army: aircraft, markers, hidden pieces."""

_STRIPES = {
    "israeli": ("#1c1e24", "#f2c83b", "#c8322b", "#2f8f4a", "#e9a3c9", "#f0923a", "#7d45a8"),
    "arab": (
        "#1f6f45", "#b8261f", "#1c1e24", "#f2d23b", "#8fd6dc",
        "#e9e4d2", "#e0452f", "#a9d06a", "#6a2f8f", "#eda3c4",
    ),
}  # fmt: skip
_BRIGADE_TINTS = (
    "#ffd93b", "#ff8f7a", "#8fe08a", "#ffffff", "#ffb04a", "#7fe6e6", "#f7a8e0", "#c9b0ff",
    "#d6ee5a", "#d8b98a", "#b9c2c9",
)  # fmt: skip
_ECHELONS: dict[str, Echelon] = {
    "company": "company", "battalion": "battalion", "brigade": "brigade", "division": "division",
    "force": "division", "army": "army", "front": "front",
}  # fmt: skip
_ARMS = {
    "antitank": "antitank", "engineer": "engineer", "ferry": "ferry", "bridging": "bridge",
    "garrison": "fort", "commander": "commander",
}  # fmt: skip
_INFANTRY = {
    "amphibious": "amphibious", "halftrack": "halftrack_infantry", "mech": "mech",
    "parachute": "airborne", "airmobile": "airmobile", "commando": "commando",
}  # fmt: skip
"""By the first of these traits that the unit has."""
_TANKS = {"Ti-67": "t55", "Sherman": "sherman", "T-62": "t62"}
_PATTON_BRIGADES = ("il-14", "il-401", "il-421", "il-600")
_SILHOUETTES = {
    "Phantom": "phantom", "Skyhawk": "skyhawk", "Mirage": "delta", "Kfir": "canard",
    "Mystère": "mystere", "CH-53": "heavy_helicopter", "Frelon": "boat_helicopter",
    "Bell 205": "light_helicopter", "Noratlas": "twin_boom", "MiG-21": "mig21", "MiG-17": "swept",
    "Su-7": "sukhoi", "Su-20": "swing_wing", "Mirage 5": "slim_delta", "Hunter": "hunter",
    "Tu-16": "bomber", "Mi-8": "pod_helicopter", "An-12": "freighter",
}  # fmt: skip


def unit_face(roster: Roster, unit: Unit, kind: Kind, steps: int, *, back: bool = False) -> Face:
    """`back` is a Replacement HQ, a Committed Commander or a bridge Under Construction."""
    remnant = kind.steps == 4 and steps <= 2
    side_up = "back" if back else steps
    return Face(
        _livery(unit),
        "classic",
        _designation(roster, unit, kind),
        corner="Rem" if remnant else _corner(roster, unit, kind, back),
        stripe=_stripes(roster).get(unit.stripe),
        symbol=_hq_symbol(roster, unit.formation) if kind.arm == "hq" else _symbol(unit, kind),
        symbol_fill=_brigade_tints(roster).get(unit.formation),
        echelon="" if kind.arm == "transport" else _ECHELONS.get(kind.level or kind.size or "", ""),
        figures=_figures(unit, kind, steps, remnant, back),
        band=back or (kind.steps - steps) % 2 == 1,
        staff=kind.arm == "hq",
        art=_art(roster, unit, kind, side_up),
    )


def air_face(type: AirType, steps: int) -> Face:
    at = type.steps - min(max(steps, 1), type.steps)
    combat = Figure(_combat(type.combat[at], type.defends_only))
    if type.lift:
        ratings = [Figure(str(type.lift[at]))]
    else:
        ratings = [
            Figure(f"{each[at]:g}".replace("0.5", "½").replace(".5", "½") if each else "–")
            for each in (type.cas, type.strike)
        ]
    usual = "pod_helicopter" if type.helicopter else "freighter" if type.lift else "swept"
    return Face(
        LIVERIES[type.side],
        "classic",
        type.name,
        symbol=_SILHOUETTES.get(type.name, usual),
        boxed="" if type.lift else f"{type.pilot:+}".replace("+0", "0").replace("-", "−"),
        figures=(combat, *ratings),
        band=at > 0,
        art=f"crisis/air {type.side} {type.name} {'damaged' if at else 'full'}",
    )


def marker_face(side: str | None, symbol: str, title: str, big: str = "") -> Face:
    """`symbol` is `wreck`, `boundary`, `radar`, `sam`, `bridge`, any other icon, or empty."""
    livery = LIVERIES[side] if side else Livery("#e9e6da", _BLACK, _CREAM)
    return Face(livery, "marker", title, symbol="span" if symbol == "bridge" else symbol, big=big)


def _art(roster: Roster, unit: Unit, kind: Kind, side_up: int | str) -> str:
    """A unit that has been converted or upgraded is no longer the counter that it was."""
    id = next((id for id, each in roster.kinds.items() if each is kind), unit.kind)
    of_kind = f"crisis/kind {id} {side_up}"
    return f"crisis/unit {unit.id} {side_up}|{of_kind}" if id == unit.kind else of_kind


def _livery(unit: Unit) -> Livery:
    return LIVERIES[(unit.army or unit.side) if unit.formation else f"{unit.side}_breakdown"]


@lru_cache(maxsize=4)
def _stripes(roster: Roster) -> dict[str, Colour]:
    found = {}
    for side, colours in _STRIPES.items():
        own = (f for f in roster.formations.values() if f.side == side)
        for at, formation in enumerate(f for f in own if f.striped and not f.doubles):
            found[formation.id] = colours[at % len(colours)]
    return found


@lru_cache(maxsize=4)
def _brigade_tints(roster: Roster) -> dict[str, Colour]:
    """An Israeli brigade has no stripe, so a tint in the symbol shows which units are its own."""
    brigades = dict.fromkeys(
        unit.formation
        for unit in roster.units.values()
        if unit.side == "israeli" and unit.hq and not unit.stripe
    )
    return {id: _BRIGADE_TINTS[at % len(_BRIGADE_TINTS)] for at, id in enumerate(brigades)}


def _designation(roster: Roster, unit: Unit, kind: Kind) -> str:
    """A Dedicated unit's HQ follows a slash (2.2.2)."""
    dedicated = unit.hq and bool(unit.stripe) == (unit.side == "arab")
    if not dedicated or kind.arm in ("hq", "commander") or "/" in unit.title:
        return unit.title
    return f"{unit.title}/{roster.units[unit.hq].title}"


def _corner(roster: Roster, unit: Unit, kind: Kind, back: bool) -> str:
    if kind.arm == "commander":
        return roster.units[unit.hq].title if unit.hq else ""
    if kind.bridge and kind.bridge != unit.title.lower():
        return kind.bridge.upper() if len(kind.bridge) == 3 else kind.bridge[:3].title()
    return "Repl" if back and kind.arm == "hq" else ""


def _symbol(unit: Unit, kind: Kind) -> str:
    match kind.arm:
        case "tank":
            israeli = "patton" if unit.formation in _PATTON_BRIGADES else "centurion"
            return _TANKS.get(kind.name.split(" ")[0], israeli if unit.side == "israeli" else "t55")
        case "recon":
            return "amphibious" if "amphibious" in kind.traits else "armored_cavalry"
        case "infantry":
            plain = "motorized" if kind.move == "motorized" else "infantry"
            return next((name for trait, name in _INFANTRY.items() if trait in kind.traits), plain)
        case "artillery":
            gun = "self_propelled" if kind.move == "tracked" else "artillery"
            return "rocket" if "rocket" in kind.traits else gun
        case "transport" if kind.move == "tracked":
            return "halftrack" if "halftrack" in kind.traits else "apc"
        case "transport":
            return "bus" if "road_only" in kind.traits else "truck"
    return _ARMS[kind.arm]


@lru_cache(maxsize=64)
def _hq_symbol(roster: Roster, formation: str) -> str:
    """That of most of its fighting units. A command with none of its own is armor or infantry."""
    own = roster.formations[formation]

    def arm(kind: Kind) -> str:
        if kind.arm == "tank":
            return "armor"
        if "mech" in kind.traits:
            return "mech"
        return "airborne" if "parachute" in kind.traits else "infantry"

    kinds = [roster.kinds[unit.kind] for unit in own.units]
    level = next(kind.level for kind in kinds if kind.arm == "hq")
    arms = Tally(arm(kind) for kind in kinds if kind.arm in ("tank", "infantry"))
    if arms and level == ("brigade" if own.side == "israeli" else "division"):
        return arms.most_common(1)[0][0]
    return "armor" if own.side == "israeli" else "infantry"


def _combat(factor: int, defends_only: bool) -> str:
    return f"({factor})" if defends_only else str(factor)


def _figures(unit: Unit, kind: Kind, steps: int, remnant: bool, back: bool) -> tuple[Figure, ...]:
    allowance = str(kind.remnant_ma if remnant and kind.remnant_ma else kind.ma)
    move = Figure(
        allowance,
        "black" if kind.move == "leg" else "square" if kind.move == "tracked" else "circle",
    )
    if kind.arm == "commander":
        return (Figure("Committed", "word") if back else Figure(str(unit.rating)), move)
    if kind.arm == "bridging" and back:
        return (Figure("Building", "word"),)
    at = kind.steps - min(max(steps, 1), kind.steps)
    antitank = str(kind.antitank[at] or "") if kind.antitank else ""
    combat = Figure(_combat(kind.combat[at], kind.defends_only), raised=antitank)
    middles = {
        "hq": str(kind.radius[back]) if kind.radius else "*",
        "artillery": str(kind.range),
        "transport": str(steps),
        "bridging": f"T{kind.towed_ma}",
    }
    return (combat, Figure(middles[kind.arm]), move) if kind.arm in middles else (combat, move)
