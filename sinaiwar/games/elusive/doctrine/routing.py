"""A raid's flight path: the way in and out that crosses least, as low as the ground allows."""

from collections.abc import Iterator
from itertools import pairwise

from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.elusive.doctrine.outlook import Outlook
from sinaiwar.games.elusive.doctrine.strikes import share_of_dummies
from sinaiwar.games.elusive.geometry import BAND_NAMES, DECK, HIGH, LOW, MEDIUM, distance, span
from sinaiwar.games.elusive.planning import paths
from sinaiwar.games.elusive.planning.garrison import DENSITIES
from sinaiwar.games.elusive.position import ARMY
from sinaiwar.games.elusive.state import ARAB, Raid
from sinaiwar.hexes import Hex
from sinaiwar.tactics.influence import Influence

MILE = 0.5
"""The cost of a hex flown, against 1 for a hex over a SAM."""
OVER_A_RIDGE = 1.5
"""How much worse a leg is if it cannot be flown on the Deck."""
SUSPICION = (0, 5, 4.5, 3)
"""Of a SAM, by its distance from the flak on show. Beside it is both guarded and doubtful."""
HARDNESS = 0.7
"""For each step from infantry to armor, which is harder to hit and shoots back more."""
MOST_GATES, DOGLEGS = 12, (6, 11)


def danger(outlook: Outlook) -> dict[Hex, float]:
    """From the known SAMs and flak, and from the fields where the enemy's fighters stand."""
    position = outlook.position
    sources = [(hex, 0.6, 9) for hex in position.force(outlook.enemy).open]
    for site in outlook.defences:
        if site.kind == "sam":
            system = position.system(site)
            low = not (position.night or position.special("medium_approach", outlook.side))
            sources.append((site.hex, 1 + low * system.deck / 6, system.attack_range + 1))
        else:
            weight = 3 + 2 * DENSITIES.index(site.density)
            sources.append((site.hex, weight, int(site.kind == "aaa")))
    return Influence(position.grid.neighbours.__getitem__).of(sources)


def _is_ridged(outlook: Outlook, a: Hex, b: Hex) -> bool:
    sky = outlook.position.sky
    return not sky.beside_ridges.isdisjoint(sky.grid.sight_lines(a, b)[0][2:-2])


def _cost(outlook: Outlook, a: Hex, b: Hex) -> float:
    felt, line = outlook.once(danger), outlook.position.grid.sight_lines(a, b)[0]
    ridged = not outlook.position.sky.beside_ridges.isdisjoint(line[2:-2])
    return sum(MILE + felt.get(hex, 0) for hex in line[1:]) * (OVER_A_RIDGE if ridged else 1)


def _some(outlook: Outlook, hexes: list[Hex], target: Hex) -> list[Hex]:
    """The nearest few, and others by whim."""
    nearest = sorted(hexes, key=lambda hex: span(hex, target))
    others = outlook.whim(f"gates {target}").sample(nearest[:60], min(len(hexes), MOST_GATES))
    return nearest[:2] + others


def way(outlook: Outlook, raid: Raid) -> tuple[Hex, Hex, Hex]:
    """Its ingress, its one dogleg if any, and its egress."""
    position, side, whim = outlook.position, outlook.side, outlook.whim(f"path {raid.order}")
    aims = [point.hex for point in raid.path if point.kind == "target"]
    exits, fields = paths.egress_hexes(position, side, raid), position.sky.airfields
    exits = [hex for hex in exits if hex not in fields or fields[hex].major] or exits
    egress = min(_some(outlook, exits, aims[-1]), key=lambda hex: _cost(outlook, aims[-1], hex))
    gates = _some(outlook, paths.ingress_hexes(position, side, raid, egress), aims[0])
    bends = [
        hex for radius in DOGLEGS for hex in position.grid.ring(aims[0], radius)[:: radius // 2]
    ]
    run_in = {bend: _cost(outlook, bend, aims[0]) for bend in bends}
    ways = [(_cost(outlook, gate, aims[0]), gate, "") for gate in gates]
    for bend in sorted(bends, key=lambda hex: run_in[hex] + MILE * distance(hex, gates[0]))[:8]:
        for gate in gates:
            # A new waypoint falls on the leg that it lengthens least, which must be the first.
            legs = pairwise([gate, *aims, egress])
            detours = [span(a, bend) + span(bend, b) - span(a, b) for a, b in legs]
            if detours[0] < min(detours[1:]) - 0.01 and distance(gate, bend) > 3:
                ways.append((_cost(outlook, gate, bend) + run_in[bend] + 1, gate, bend))
    _, ingress, bend = min(ways, key=lambda way: way[0] * whim.uniform(0.9, 1.1))
    return ingress, bend * ("paths" not in position.scenario.without), egress


def _band(outlook: Outlook, raid: Raid, index: int) -> int:
    position, path = outlook.position, raid.path
    first = next(n for n, point in enumerate(path) if point.kind == "target")
    rule = position.special("medium_approach", outlook.side)
    if rule and index <= first and distance(path[index].hex, path[first].hex) < rule.value:
        return MEDIUM
    ridged = _is_ridged(outlook, path[index - 1].hex, path[index].hex)
    # By night a break from Low to the Deck would fly it into the ground (23.22).
    return MEDIUM if position.night else LOW if ridged else DECK


def _rally_point(outlook: Outlook, raid: Raid) -> Hex:
    """On the way in, where an escort that has fought is soonest safe and soonest back."""
    position, felt = outlook.position, outlook.once(danger)
    first = next(point.hex for point in raid.path if point.kind == "target")

    def cost(hex: Hex) -> float:
        hostile = position.territory(hex) == outlook.enemy
        return span(hex, first) + span(hex, raid.path[0].hex) / 2 + 3 * (felt.get(hex, 0) + hostile)

    return min(paths.rally_hexes(position, outlook.side, raid), key=cost)


def changes(outlook: Outlook, number: int, raid: Raid) -> Iterator[Advice | None]:
    (ingress, bend, egress), path = way(outlook, raid), raid.path
    ids = [paths.marker_id(number, index) for index in range(len(path))]
    if path[-1].hex != egress:
        yield outlook.carry(ids[-1], egress, "Leave by the way that crosses the fewest defences.")
    for index, point in enumerate(path):
        if point.kind == "turn" and (index, point.hex, path[0].hex) != (1, bend, ingress):
            yield outlook.advise("erase", ids[index], None, "This waypoint is not needed.")
    if path[0].hex != ingress:
        yield outlook.carry(ids[0], ingress, "Come in by a short way that avoids the defences.")
    if bend and path[1].hex != bend:
        why = "A dogleg takes the raid round the known defences."
        yield outlook.carry(paths.marker_id(number, paths.SPARE), bend, why)
    if raid.rally and raid.rally != (rally := _rally_point(outlook, raid)):
        why = "Rally on the way in, clear of the defences."
        yield outlook.carry(paths.marker_id(number, paths.RALLY), rally, why)
    for index, point in enumerate(path):
        band = _band(outlook, raid, index) if index else point.band
        why = f"{BAND_NAMES[band]} is as low as this leg can safely be flown, under the radar."
        times = (band - point.band) % (HIGH + 1)
        yield outlook.advise(
            "band",
            ids[index],
            None,
            why,
            times,
            f"plot the leg to {point.hex} at {BAND_NAMES[band]}",
        )


def pick_target(outlook: Outlook) -> Advice:
    """The rules list the fresh ones first, and those that lie near the others."""
    position, options, felt = outlook.position, outlook.decision.options, outlook.once(danger)
    force = position.force(outlook.side)
    zones = [hex for raid in force.raids for zone in raid.ingress for hex in zone.near]
    homes = zones or (force.open if outlook.side == ARAB else [])
    homes = homes or position.sky.on_edges(force.edges)[::4]
    hard = {s.hex: HARDNESS * ARMY.index(s.kind) for s in outlook.defences if s.kind in ARMY}

    faked = share_of_dummies(outlook) > 0
    suspect = {site.hex for site in outlook.defences if site.kind == "sam" and faked}
    guns = [site.hex for site in outlook.defences if site.kind == "aaa" and not site.printed]

    several = any(row.count > 1 for raid in force.raids for row in raid.targets)
    ranked = 1 if position.scenario.campaign else several / 3

    def cost(index: int) -> float:
        hex = options[index].hex or ""
        far = min(distance(hex, home) for home in homes)
        guarded = min(felt.get(hex, 0), 15) / 3 + hard.get(hex, 0)
        if hex in suspect:  # 15.14: flak is seldom put on top of a dummy
            gap = min((distance(hex, gun) for gun in guns), default=3)
            guarded = SUSPICION[min(gap, len(SUSPICION) - 1)] + guarded / 4
        return (
            ranked * index / 2 + guarded + far / (2 if zones else 12) + outlook.whim(hex).random()
        )

    best = options[min(range(len(options)), key=cost)]
    vouched = best.hex in suspect and best.hex in guns
    why = "is unlikely to be a dummy" if vouched else "is not too well guarded"
    return Advice((best,), f"{best.label} is within easy reach, and {why}.")
