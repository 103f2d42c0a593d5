"""What is printed on each side of each counter. None of it changes in play, so it is cached."""

import re
from functools import lru_cache
from typing import Literal

from sinaiwar.engine.scene import Colour, Face, Figure, Livery
from sinaiwar.games.valley.data.components import Components
from sinaiwar.games.valley.data.roster import Unit, Values
from sinaiwar.games.valley.state import ISRAELI

ALLIED = Livery("#c5cc62", "#26290c", "#f6f7dc", "star")
LIVERIES = {
    "israel": Livery("#b3d3ea", "#14283c", "#f3f8fb", "disc"),
    "egypt": Livery("#dc9a4c", "#33200c", "#fcefd4", "triangle"),
    "syria": Livery("#664329", "#f6e7c8", "#efdfc0", "diamond"),
    "iraq": Livery("#7d8040", "#fbf6d8", "#efedc8", "wedge"),
    "jordan": Livery("#24523a", "#eef4dc", "#e2edd6", "square"),
    "palestine": Livery("#3f8050", "#f2f8e6", "#e2edd6", "square"),
    "morocco": Livery("#a2c583", "#1c2c14", "#f0f6e0", "star"),
}
MISSION_ICONS = {"as": "crosshair", "sead": "bolt", "deep": "factory", "cas": "bomb"}
YELLOW, GREEN = "#f6d743", "#35b04a"

_Style = Literal["black", "red", "white", "red_outline"]
_AV_STYLES: dict[str | None, _Style] = {
    "red": "red",
    "limited": "red_outline",
    "standoff": "black",
    "light": "white",
}
_MA_STYLES: dict[str, _Style] = {"tac": "red", "truck": "black", "leg": "white"}
_SIZES: dict[str, Literal["platoon", "company", "battalion", "regiment"]] = {
    "Plt": "platoon",
    "Co": "company",
    "Bn": "battalion",
    "TF": "battalion",
    "Rgt": "regiment",
}
_SHORTER = {
    "Syrian": "",
    "Arab": "",
    "(-)": "",
    "Iraqi": "Irq",
    "Jordanian": "Jor",
    "Moroccan": "Mor",
}


def home_nation(side: str, front: str) -> str:
    return "israel" if side == ISRAELI else "syria" if front == "golan" else "egypt"


def designation(formation_name: str) -> str:
    return formation_name.partition(" ")[0]


@lru_cache(maxsize=4096)
def unit_face(components: Components, id: str, side_up: str, formation: str | None) -> Face:
    """A Combat Unit, or a bridge, whose `side_up` may also be `emplaced`.

    An Independent wears the stripe of the Formation that it is assigned to.
    """
    roster = components.roster
    unit, owner = roster.units[id], roster.formations.get(formation or "")
    values = unit.faces.get(side_up, Values())
    return Face(
        LIVERIES.get(unit.nation, ALLIED),
        title=unit.short_name,
        corner=("" if unit.formation else "+") + designation(owner.name) if owner else "",
        stripe=owner.stripe if owner else None,
        symbol=unit.picture or unit.kind,
        symbol_fill=YELLOW if "hard" in unit.traits else None,
        echelon=next((_SIZES[word] for word in unit.name.split() if word in _SIZES), ""),
        boxed=str(unit.steps),
        figures=_figures(unit, side_up, values),
        chevrons=side_up == "move" and "deployed" in unit.faces,
        arrow=values.dual,
        art=f"valley/{id} {side_up}",
    )


def _figures(unit: Unit, side_up: str, values: Values) -> tuple[Figure, ...]:
    if side_up == "emplaced":
        return (Figure(unit.kind.upper(), "word"),)
    if values.av is not None:
        reach = str(values.range) if values.range > 1 else ""
        weapon = Figure(str(values.av), _AV_STYLES[values.av_type], reach)
    else:
        weapon = Figure(style="arrow") if values.arrow else Figure()
    if side_up == "support":
        return weapon, Figure("Support", "word")
    dot = GREEN if "zvika" in unit.traits else YELLOW if "no_rebuild" in unit.traits else None
    rating = Figure(str(values.ar), raised="S" if "support" in unit.faces else "", dot=dot)
    allowance = f"({values.ma})" if "towed" in unit.traits else str(values.ma)
    return weapon, rating, Figure(allowance, _MA_STYLES[values.ma_type])


def _short_title(formation_name: str) -> str:
    return " ".join(filter(None, (_SHORTER.get(word, word) for word in formation_name.split())))


@lru_cache(maxsize=512)
def hq_face(components: Components, formation: str, used: bool) -> Face:
    printed = components.roster.formations[formation]
    hq = printed.hq
    return Face(
        LIVERIES.get(printed.nation, ALLIED),
        "headquarters",
        _short_title(printed.name),
        stripe=printed.stripe,
        boxed=str(hq.arty),
        figures=(
            Figure(str(hq.radius)),
            Figure(str(hq.activation)),
            Figure(str(hq.ma), _MA_STYLES[hq.ma_type]),
        ),
        band=used,
        art=f"valley/{formation} hq {'used' if used else 'ready'}",
    )


@lru_cache(maxsize=512)
def trains_face(components: Components, formation: str, ghost: bool) -> Face:
    printed = components.roster.formations[formation]
    return Face(
        LIVERIES.get(printed.nation, ALLIED),
        title=_short_title(printed.name),
        stripe=printed.stripe,
        symbol="truck",
        figures=(Figure("GHOST" if ghost else "TRAINS", "word"),),
        faded=ghost,
        art=f"valley/{formation} trains {'ghost' if ghost else 'regular'}",
    )


@lru_cache(maxsize=512)
def chit_face(components: Components, formation: str) -> Face:
    printed = components.roster.formations[formation]
    livery, title = LIVERIES.get(printed.nation, ALLIED), _short_title(printed.name)
    return Face(livery, "marker", title, stripe=printed.stripe, big=designation(title))


@lru_cache(maxsize=512)
def air_face(components: Components, nation: str, type: str, steps: int) -> Face:
    printed = components.roster.aircraft[nation][type]
    guest = {"Iraqi": "iraq", "Arab": "allied"}.get(designation(type))
    return Face(
        LIVERIES.get(guest or nation, ALLIED),
        "aircraft",
        re.sub(r"^(Iraqi|Arab) | \(.*", "", type),
        symbol=printed.picture,
        figures=tuple(Figure(MISSION_ICONS[mission], "icon") for mission in printed.missions),
        band=steps < 2,
        faded=not steps,
        count=max(steps, 1),
        art=f"valley/{nation} {type} {'full' if steps == 2 else 'reduced'}",
    )


def marker_face(title: str, big: str, colour: Colour, icon: str = "") -> Face:
    light = sum(bytes.fromhex(colour[1:])) > 450
    ink = "#26211b" if light else "#ffffff"
    return Face(Livery(colour, ink, ink), "marker", title, symbol=icon, big=big)
