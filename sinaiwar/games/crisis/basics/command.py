"""The Chain of Command (4.3).

Some HQs can command only so much in a phase. A unit claims its share when its status is judged,
and earlier claims are moved to other HQs that they could have used, so that no choice of the
player's could put more units In Command. To pick who goes without, he has a unit forgo its claim.
"""

from collections.abc import Iterator, Sequence

from msgspec import structs

from sinaiwar.games.crisis.basics import sectors
from sinaiwar.games.crisis.position import Play, Position, where
from sinaiwar.games.crisis.state import ARAB, ISRAELI, Claim, Piece
from sinaiwar.hexes import Hex

BATTALION = 4
"""In companies."""
BRIGADE_SPAN = 4 * BATTALION

Claims = dict[str, Claim]


def radius(position: Position, hq: Piece) -> int | None:
    """None for an HQ that commands a Sector."""
    radii = position.kind(hq).radius
    return radii[hq.replacement] if radii else None


def covers(position: Position, hq: Piece, hex: Hex, hq_at: Hex | None = None) -> bool:
    """Whether the hex is within the HQ's Command Radius or Sector."""
    reach = radius(position, hq)
    if reach is None:
        return sectors.sector_of(position, hex) == position.unit(hq).army
    return position.grid.distance(hq_at or where(hq), hex) <= reach


def posts(position: Position, side: str) -> object:
    """All that settles which hexes the side's HQs cover."""
    hqs = [(hq.id, hq.hex, hq.replacement) for hq in position.hqs(side)]
    return hqs, position.state.boundaries


def _areas(position: Position, side: str) -> dict[str, list[tuple[Piece, frozenset[Hex] | None]]]:
    """The HQs of each level and of each stripe, with what lies within their Command Radii."""
    found: dict[str, list[tuple[Piece, frozenset[Hex] | None]]] = {}
    for hq in position.hqs(side):
        reach = radius(position, hq)
        area = None if reach is None else position.land.disc(where(hq), reach)
        for group in (position.kind(hq).level or "", f"stripe {position.unit(hq).stripe}"):
            found.setdefault(group, []).append((hq, area))
    return found


def covering(position: Position, side: str, hex: Hex, group: str) -> list[Piece]:
    """The HQs of one level, or of one stripe, that cover the hex."""
    areas = position.keep(("areas", side), position.edits[side], lambda: _areas(position, side))
    return [
        hq
        for hq, area in areas.get(group, ())
        if (covers(position, hq, hex) if area is None else hex in area)
    ]


def _with_commander(position: Position, piece: Piece) -> bool:
    return any(position.arm(p) == "commander" for p in position.stacks[piece.side][where(piece)])


def _needs_no_claim(position: Position, piece: Piece) -> bool:
    kind, unit = position.kind(piece), position.unit(piece)
    if position.self_reliant(piece) or kind.arm == "commander":
        return True
    if piece.effort and piece.effort.entered:  # 13.1.2
        return True
    if kind.arm == "hq" and kind.level != "brigade":
        return True
    if piece.side == ISRAELI and _with_commander(position, piece):
        return True
    if kind.arm == "hq":
        return bool(covering(position, ISRAELI, where(piece), "division"))
    if unit.stripe:
        return bool(covering(position, piece.side, where(piece), f"stripe {unit.stripe}"))
    hq = sectors.sector_hq(position, where(piece)) if piece.side == ARAB else None
    return hq is not None and sectors.answers_to(position, piece, hq)


def _patrons(position: Position, piece: Piece) -> Iterator[Piece]:
    """The HQs that could spare it a share: brigades first, then those with one stack to give."""
    hex, striped = where(piece), bool(position.unit(piece).stripe)
    if position.arm(piece) == "hq":
        return
    if piece.side == ARAB:
        yield from covering(position, ARAB, hex, "army") * striped
        return
    brigades = [] if striped else covering(position, ISRAELI, hex, "brigade")
    if len(brigades) > 1:
        brigades.sort(key=lambda hq: position.grid.distance(where(hq), hex))
    yield from (hq for hq in brigades if _needs_no_claim(position, hq))
    yield from covering(position, ISRAELI, hex, "division")


def _chain(position: Position, side: str) -> object:
    """All that settles which HQs could command a hex."""
    return posts(position, side), [_needs_no_claim(position, hq) for hq in position.hqs(side)]


def _patron_ids(position: Position, piece: Piece) -> tuple[str, ...]:
    """They are the same for all of a hex's like units, until an HQ's post or command changes."""
    side, state = piece.side, position.state

    def while_hqs_stand() -> dict[object, tuple[str, ...]]:
        return position.keep(("patrons", side), _chain(position, side), dict)

    stamp = position.edits[side], state.turn, state.boundaries, state.movement is None
    known = position.keep(("patrons now", side), stamp, while_hqs_stand)
    alike = piece.hex, bool(position.unit(piece).stripe), position.arm(piece) == "hq"
    if alike not in known:
        known[alike] = tuple(hq.id for hq in _patrons(position, piece))
    return known[alike]


def _load(position: Position, piece: Piece) -> int:
    kind = position.kind(piece)
    if piece.side == ARAB or kind.arm in ("transport", "bridging"):
        return 0
    return 1 if kind.size == "company" else BATTALION


def _claim(position: Position, piece: Piece) -> Claim:
    choices = [] if piece.forgoes else list(_patron_ids(position, piece))
    return Claim("", where(piece), _load(position, piece), choices)


def _has_room(position: Position, claims: Claims, hq: str, claim: Claim) -> bool:
    theirs = [each for each in claims.values() if each.hq == hq]
    within_span = sum([each.load for each in theirs]) + claim.load <= BRIGADE_SPAN
    if position.kind(position.state.pieces[hq]).level == "brigade":
        return within_span
    if any(each.hex != claim.hex for each in theirs):
        return False
    # 4.3.1: a division's one stack may be any size where no brigade HQ reaches.
    return within_span or not covering(position, ISRAELI, claim.hex, "brigade")


def _seat(position: Position, claims: Claims, id: str, claim: Claim, full: set[str]) -> bool:
    """Find the claim an HQ, if need be by moving others on."""
    choices = [hq for hq in claim.choices if hq not in full]
    for hq in choices:
        if _has_room(position, claims, hq, claim):
            claims[id] = structs.replace(claim, hq=hq)
            return True
    for hq in choices:
        full.add(hq)
        trial = dict(claims)
        for rival in [rival for rival, theirs in claims.items() if theirs.hq == hq]:
            theirs = trial.pop(rival)
            if not _seat(position, trial, rival, theirs, full):
                trial[rival] = theirs
            elif _has_room(position, trial, hq, claim):
                claims.update(trial)
                claims[id] = structs.replace(claim, hq=hq)
                return True
    return False


def judge(position: Position, pieces: Sequence[Piece]) -> tuple[list[Piece], Claims]:
    """Which of them would be Out of Command if all were judged now, and the claims after it."""
    needy = [piece for piece in pieces if not _needs_no_claim(position, piece)]
    claims, out = position.state.claims, []
    if needy:
        again = {piece.id for piece in needy}
        claims = {id: claim for id, claim in claims.items() if id not in again}
    for piece in needy:
        if not _seat(position, claims, piece.id, _claim(position, piece), set()):
            out.append(piece)
    return out, claims


def share_needed(position: Position, piece: Piece) -> Claim | None:
    """What it would claim if it were judged now."""
    return None if _needs_no_claim(position, piece) else _claim(position, piece)


def granting(position: Position, id: str, claim: Claim) -> Claims | None:
    """The claims as they would be with this one met, if it can be."""
    claims = dict(position.state.claims)
    claims.pop(id, None)
    return claims if _seat(position, claims, id, claim, set()) else None


def _is_stretched(position: Position, hq: Piece) -> bool:
    """More units may look to it than it can command."""

    def demand() -> int:
        stacks = position.stacks[hq.side]
        area = position.land.disc(where(hq), radius(position, hq) or 0)
        near = (p for hex in stacks.keys() & area for p in stacks[hex])
        plain = (p for p in near if not position.unit(p).stripe and position.arm(p) != "hq")
        return sum(_load(position, p) for p in plain if not _needs_no_claim(position, p))

    if position.kind(hq).level != "brigade":
        return True
    stamp = position.edits[hq.side], position.state.turn  # last turn's arrivals now need command
    return position.keep(("demand", hq.id), stamp, demand) > BRIGADE_SPAN


def competes(position: Position, piece: Piece) -> bool:
    """Whether its being In Command could leave another unit without."""
    if piece.side == ARAB and not position.unit(piece).stripe:
        return False  # it has no patron
    patrons, pieces = _patron_ids(position, piece), position.state.pieces
    stretched = bool(patrons) and all(_is_stretched(position, pieces[id]) for id in patrons)
    return stretched and not _needs_no_claim(position, piece)


def in_command(position: Position, piece: Piece) -> bool:
    claim = share_needed(position, piece)
    return claim is None or granting(position, piece.id, claim) is not None


def leaderless(position: Position, side: str) -> dict[Hex, frozenset[str]]:
    """All the side's pieces that would be Out of Command, each if it were judged next, by hex."""
    stacks = position.stacks[side]

    def needy(hex: Hex) -> list[tuple[str, Claim]]:
        return [(p.id, claim) for p in stacks[hex] if (claim := share_needed(position, p))]

    claimants = position.sift(("needy", side), side, _chain(position, side), needy)
    out = {
        hex: [id for id, c in each if not granting(position, id, c)]
        for hex, each in claimants.items()
    }
    return {hex: frozenset(ids) for hex, ids in out.items() if ids}


def draw_command(play: Play, pieces: Sequence[Piece]) -> list[Piece]:
    """Judge them in earnest, and return those that are Out of Command."""
    out, play.state.claims = judge(play, pieces)
    for side in {piece.side for piece in pieces}:
        play.clerk.cite("4.3", "4.3.1" if side == ISRAELI else "4.3.2")
    return out
