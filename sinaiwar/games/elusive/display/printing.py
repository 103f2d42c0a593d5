"""What is printed on each counter."""

from sinaiwar.engine.scene import Colour, Face, Figure, Livery

_CREAM = "#fffdf4"

LIVERIES = {
    "israeli": Livery("#245fa8", "#ffffff", _CREAM, "disc"),
    "arab": Livery("#d9a04a", "#1d1b18", _CREAM, "triangle"),
}

_SITES = {
    "sam": "sam", "warning": "sam_warning", "aaa": "flak", "fire_can": "radar",
    "gun_dish": "flak_tank", "ewr": "aerial", "infantry": "infantry", "mechanized": "mech",
    "armor": "armor",
}  # fmt: skip
_STATES: dict[str, tuple[str, Colour]] = {
    "on": ("RADAR ON", "#c62a20"),
    "off": ("OFF", "#343c44"),
    "inactive": ("INACTIVE", "#d5d8d6"),
    "hidden": ("HIDDEN", "#5d3f86"),
    "destroyed": ("DESTROYED", "#141210"),
}
_MARKERS = {
    "waypoint": "waypoint", "ingress": "way_in", "egress": "way_out", "target": "crosshair",
    "rally": "flag", "jammer": "beam", "corridor": "corridor", "parachute": "parachute",
    "success": "burst", "collateral": "house", "turn": "clock",
}  # fmt: skip


def generic_face(side: str, label: str, suit: str) -> Face:
    """An unidentified flight. It has no suit until it is detected."""
    art = f"elusive/{side} flight {'detected' if suit else 'undetected'}"
    return Face(LIVERIES[side], "flight", label, symbol="dart", figures=_detection(suit), art=art)


def flight_face(
    side: str, name: str, family: str, picture: str, aircraft: int, suit: str, type: str = ""
) -> Face:
    """An identified flight, or any flight as its owner sees it."""
    return Face(
        LIVERIES[side],
        "flight",
        name,
        corner=family,
        symbol=picture,
        boxed=str(aircraft),
        figures=_detection(suit),
        art=f"elusive/aircraft {type}" if type else "",
    )


def dummy_face(side: str, label: str, suit: str) -> Face:
    """For its owner only: the enemy must be shown `generic_face`."""
    return Face(
        LIVERIES[side],
        "flight",
        label,
        corner="DUMMY",
        symbol="dart",
        figures=_detection(suit),
        faded=True,
    )


def site_face(side: str, kind: str, title: str, state: str, model: str = "") -> Face:
    """`model` is a SAM's system or the density of AAA."""
    word, colour = _STATES[state] if state else ("", None)
    return Face(
        LIVERIES[side],
        "site",
        title,
        stripe=colour,
        symbol=_SITES[kind],
        figures=(Figure(word, "word"),) if word else (),
        faded=state in ("inactive", "hidden", "destroyed"),
        struck=state == "destroyed",
        art=f"elusive/{side} {kind} {model} {'off' if state in ('off', 'inactive') else 'on'}",
    )


def marker_face(side: str, kind: str, text: str) -> Face:
    """A figure or two is printed large beside the icon, and longer text above it."""
    livery, symbol = LIVERIES[side], _MARKERS[kind]
    if kind == "jammer":
        return Face(livery, "flight", text, symbol=symbol)
    # Pale, so that a marker is not taken for a unit.
    pale = Livery(_CREAM, "#1c4f90" if side == "israeli" else "#80500e", _CREAM, livery.emblem)
    title, big = (text, "") if len(text) > 2 else (kind.title(), text)
    return Face(pale, "marker", title, stripe=livery.body, symbol=symbol, big=big)


def _detection(suit: str) -> tuple[Figure, ...]:
    return (Figure(suit, "icon") if suit else Figure("?"),)
