"""The ground plan: SAMs massed over the likely targets, and flak on top of them."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from msgspec.structs import replace

from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.elusive.data.scenario import Density
from sinaiwar.games.elusive.doctrine.outlook import Outlook, stakes
from sinaiwar.games.elusive.geometry import distance
from sinaiwar.games.elusive.planning import siting
from sinaiwar.games.elusive.planning.garrison import DENSITIES
from sinaiwar.games.elusive.position import ARMY, Position
from sinaiwar.games.elusive.state import Site
from sinaiwar.hexes import Hex

_DETERRENCE: dict[Density, float] = {"light": 1, "medium": 1.8, "heavy": 2.7}
"""A barrage's effect on losses and on aim. Only the densest over a hex counts (14.31)."""
OFF_THE_FIELD = 4
"""8.52: near enough to it for MiGs to rally, with their take-offs clear of the SAMs."""
HUBS = 12
"""The places that it looks at for a huddle: few enough that the enemy cannot foresee it."""


def advise(outlook: Outlook) -> Advice | None:
    """One change at a time, towards a plan that does not depend on the changes so far."""
    later = outlook.position.state.day > 0  # 29.45: little may move, and the rules have moved it
    changes = () if later else (_site_army, _site_sams, _site_guns, _site_fire_cans, _hide_guns)
    for change in changes:
        if advice := next(filter(None, change(outlook)), None):
            return advice
    done = outlook.advise("done", None, None, "The defences are in place.")
    return done or outlook.advise("propose", None, None, "This plan is not legal. Start again.")


def _hub(outlook: Outlook, ground: set[Hex], *, deep: bool) -> Hex:
    """A place with room around it, near the MiGs' fields, and if `deep` far from the canal."""
    position, whim = outlook.position, outlook.whim("hub")
    fields, depth = position.force(outlook.side).open, position.sky.from_canal
    room = {hex: len(ground.intersection(position.grid.within(hex, 1))) for hex in ground}
    most = max(room.values())
    roomy = sorted(hex for hex in ground if room[hex] == most or not deep)

    def cost(hex: Hex) -> float:
        way = min((distance(hex, field) for field in fields), default=0)
        return abs(way - OFF_THE_FIELD) / 2 - room[hex] + depth[hex] * (-0.5 if deep else 2)

    return min(whim.sample(roomy, min(len(roomy), HUBS)), key=cost)


def _site_army(outlook: Outlook) -> Iterator[Advice | None]:
    """It huddles by the canal, under one umbrella, with the Gun Dishes on the softest units."""
    position, side = outlook.position, outlook.side
    army, depth = position.sites(side, *ARMY), position.sky.from_canal
    units = [unit for unit in army if not siting.is_fixed(position, unit)]
    if units:
        ground = set.intersection(*(siting.allowed(position, unit) for unit in units))
        ground -= {unit.hex for unit in army if unit not in units}
        hub = _hub(outlook, ground, deep=False) if ground else ""
        wanted = sorted(ground, key=lambda hex: (distance(hex, hub) + depth[hex], hex))[
            : len(units)
        ]
        free = [hex for hex in wanted if all(unit.hex != hex for unit in units)]
        for unit in (unit for unit in units if free and unit.hex not in wanted):
            yield outlook.carry(unit.id, free[0], "Keep the army together, under the same guns.")
    dishes = siting.bought(position, side, "gun_dish")
    soft = [unit.hex for unit in sorted(army, key=lambda unit: ARMY.index(unit.kind))]
    bare = [hex for hex in soft[: len(dishes)] if all(dish.hex != hex for dish in dishes)]
    for dish in (dish for dish in dishes if bare and dish.hex not in soft[: len(dishes)]):
        yield outlook.carry(dish.id, bare[0], "A Gun Dish goes with the most tempting target.")


def _site_sams(outlook: Outlook) -> Iterator[Advice | None]:
    position = outlook.position
    sams = [s for s in position.sites(outlook.side, "sam") if not siting.is_fixed(position, s)]
    wanted = _sam_hexes(outlook, sams)
    taken = {site.hex for site in position.sites(outlook.side, "sam")}
    for site in sams:
        if site.id in wanted and wanted[site.id] not in taken:
            why = f"Put {position.name(site)} where it covers a likely target, with others near."
            yield outlook.carry(site.id, wanted[site.id], why)


def _sam_hexes(outlook: Outlook, sams: list[Site]) -> dict[str, Hex]:
    position, whim = outlook.position, outlook.whim("sams")
    lines = {site.line: site for site in sams}
    ground = {line: sorted(siting.allowed(position, site)) for line, site in lines.items()}
    rows = [row for raid in position.force(outlook.enemy).raids for row in raid.targets]
    needs = {hex: share * whim.uniform(0.6, 1.4) for hex, share in _fixed_stakes(outlook).items()}
    hub = ""
    if ground and (not needs or any(row.choose == "sam" for row in rows)):
        # They are targets. Those on show huddle, so that the same guns cover them all.
        hub = _hub(outlook, set(ground[min(ground)]), deep=True)
        needs[hub] = 1
    found: dict[str, Hex] = {}

    def precedence(site: Site) -> tuple[bool, bool, int]:
        huddles = bool(hub) and site.shown == "located"
        return not huddles, bool(site.dummy), -position.system(site).attack

    for site in sorted(sams, key=precedence):
        reach, free = position.system(site).attack_range, set(ground[site.line])
        free -= set(found.values())
        for stake in sorted(needs, key=lambda hex: -needs[hex]):
            near = [hex for hex in position.grid.within(stake, reach - 1) if hex in free]
            if near:
                gap, slack = (0, 1) if stake == hub and site.shown == "located" else (2, 1.5)
                found[site.id] = min(
                    near, key=lambda hex: abs(distance(hex, stake) - gap) + slack * whim.random()
                )
                for hex in needs:
                    needs[hex] *= 0.6 if distance(hex, found[site.id]) < reach else 1
                break
    return found


def _fixed_stakes(outlook: Outlook) -> dict[Hex, float]:
    """Those that moving a SAM does not change."""
    position = outlook.position
    bare = replace(position.state, sites={s.id: s for s in position.sites() if s.kind != "sam"})
    return stakes(Position(position.theatre, bare), outlook.side)


def guns_wanted(outlook: Outlook) -> dict[Hex, Density]:
    """Each point goes where it adds most to the cover of a target, or else of the way to it."""
    position, side, whim = outlook.position, outlook.side, outlook.whim("guns")
    force = position.force(side)
    densities = DENSITIES[: DENSITIES.index(force.heaviest) + 1]
    legal = {d: siting.allowed(position, Site("", side, "aaa", "", density=d)) for d in densities}
    printed = {site.hex: site for site in position.sites(side, "aaa") if site.printed}
    needs: dict[Hex, float] = {}
    for stake, share in outlook.stakes.items():
        share *= whim.uniform(0.7, 1.3)
        for hex in position.grid.within(stake, 2):
            nearness = (1, 0.2, 0.05)[distance(hex, stake)] * whim.uniform(0.5, 1.5)
            needs[hex] = needs.get(hex, 0) + share * nearness
    guns: dict[Hex, Density] = dict.fromkeys(printed, "light")
    cover = {near: 1.0 for hex in printed for near in position.grid.within(hex, 1)}
    zones = {hex: [h for h in position.grid.within(hex, 1) if h in needs] for hex in needs}
    purse = force.aaa

    def price(hex: Hex, density: Density) -> int:
        site = printed.get(hex) or Site("", side, "aaa", hex)
        paid = siting.cost(position, site, guns[hex]) if hex in guns else 0
        return siting.cost(position, site, density) - paid

    def value(choice: tuple[Hex, Density, int]) -> float:
        hex, density, cost = choice
        added = (needs[h] * max(_DETERRENCE[density] - cover.get(h, 0), 0.01) for h in zones[hex])
        return sum(added) / cost

    while choices := [
        (hex, density, cost)
        for hex in needs
        for density in densities
        if (hex in printed or hex in legal[density]) and 0 < (cost := price(hex, density)) <= purse
    ]:
        hex, density, cost = max(choices, key=value)
        guns[hex], purse = density, purse - cost
        cover |= {near: max(cover.get(near, 0), _DETERRENCE[density]) for near in zones[hex]}
    return guns


def _site_guns(outlook: Outlook) -> Iterator[Advice | None]:
    position, side = outlook.position, outlook.side
    wanted, guns = outlook.once(guns_wanted), position.sites(side, "aaa")
    if not (position.force(side).aaa and outlook.stakes) or not _cans_wanted(outlook)[1]:
        return
    astray = [site for site in guns if not site.printed and wanted.get(site.hex) != site.density]
    empty = [hex for hex in wanted if all(site.hex != hex for site in guns)]
    if len(astray) > 1 or (astray and (astray[0].hex in wanted or not empty)):
        sales = tuple(outlook.offered("sell", site.id)[0] for site in astray)
        yield Advice(sales, "Give back the flak that is not where it is most needed.")
    for site in guns:
        if site.printed and site.density != wanted[site.hex]:
            why = f"Make the flak in {site.hex} {wanted[site.hex]}: raising printed AAA is cheap."
            yield outlook.advise("density", site.id, wanted[site.hex], why)
    for site in astray:
        density, why = wanted[empty[0]], f"Flak in {empty[0]} spoils the aim at a likely target."
        gist = f"make the flak {density}, before moving it to {empty[0]}"
        yield outlook.advise("density", site.id, density, why, gist=gist)
        if site.density == density:
            yield outlook.carry(site.id, empty[0], why)
    if empty and not astray:
        yield outlook.advise("buy", None, None, f"Buy flak for {empty[0]}.")


def _cans_wanted(outlook: Outlook) -> tuple[Counter[Hex], bool]:
    """Spread over the guns nearest the likeliest targets; and whether all have found room."""
    position, guns = outlook.position, outlook.once(guns_wanted)
    chart, cans, needs = position.charts["aaa-points"], Counter[Hex](), dict(outlook.stakes)
    for _ in position.sites(outlook.side, "fire_can"):
        roomy = [hex for hex in guns if cans[hex] < chart.number(guns[hex], "fire_cans")]
        if not roomy:
            return cans, False
        hex = max(roomy, key=lambda h: sum(n / (1 + distance(h, s)) ** 2 for s, n in needs.items()))
        cans[hex] += 1
        needs = {s: need / (2 if distance(s, hex) <= 2 else 1) for s, need in needs.items()}
    return cans, True


def _site_fire_cans(outlook: Outlook) -> Iterator[Advice | None]:
    position = outlook.position
    cans, wanted = position.sites(outlook.side, "fire_can"), _cans_wanted(outlook)[0]
    placed = Counter(can.hex for can in cans)
    for can in cans:
        for hex in wanted - placed if placed[can.hex] > wanted[can.hex] else ():
            if siting.room_for_cans(position, outlook.side, hex) > 0:
                yield outlook.carry(can.id, hex, "A Fire Can goes where bombers must pull up.")


def _hide_guns(outlook: Outlook) -> Iterator[Advice | None]:
    """28.61: half must be shown, so it shows the lightest."""
    guns = [site for site in outlook.position.sites(outlook.side, "aaa") if not site.printed]
    guns.sort(key=lambda site: (DENSITIES.index(site.density), outlook.whim(site.hex).random()))
    wrong = [s for n, s in enumerate(guns) if (s.shown == "located") != (n < ceil(len(guns) / 2))]
    if wrong:
        options = tuple(outlook.offered("show", site.id)[0] for site in wrong)
        yield Advice(options, "Show the lightest half of the flak, and hide the rest in ambush.")
