"""Campaigns: a day's plans, and what is carried from raid to raid and day to day (29)."""

from collections.abc import Sequence

from sinaiwar.engine.asking import choose
from sinaiwar.engine.decisions import Option
from sinaiwar.games.elusive.attack import effects
from sinaiwar.games.elusive.geometry import distance
from sinaiwar.games.elusive.planning import garrison, zones
from sinaiwar.games.elusive.position import Play
from sinaiwar.games.elusive.state import ARAB, DESTROYED, ISRAELI, Raid, Sortie, Target
from sinaiwar.games.elusive.victory import score

REPLACEMENT_MAPS = 10
HIDDEN_AGAIN = ("sam", "aaa", "fire_can")


async def pick_raid(play: Play) -> Raid:
    """29.32."""
    state, orders = play.state, play.scenario.israeli.raids
    options = [
        Option("raid", word=str(line), label=order.name or f"Raid {line + 1}")
        for line, order in enumerate(orders)
        if state.orders_used.count(line) < order.most
    ] or [Option("raid", word="0", label=orders[0].name)]
    options.sort(key=lambda option: state.orders_used.count(int(option.word or 0)))
    prompt = f"Day {state.day + 1}: what is raid {len(state.shelved) + 1} to be?"
    hint = "Each kind has its own flights and targets. Point at one to see them."
    choice = await choose(ISRAELI, "raid", prompt, "29.31", options, hint=hint, secret=True)
    line = int(choice.word or 0)
    state.orders_used.append(line)
    play.clerk.cite("29", "29.1", "29.32", "29.51")
    return Raid(line)


def shelve(play: Play) -> None:
    state = play.state
    state.shelved.append(Sortie(state.commands[ISRAELI].raids.pop(), play.flights(ISRAELI)))
    state.flights = {}


async def set_the_order(play: Play) -> None:
    """29.33."""
    state, orders = play.state, play.scenario.israeli.raids

    def label(raid: Raid) -> str:
        aimed_at = state.targets[raid.targets[0]].name if raid.targets else "no target"
        return f"{orders[raid.order].name or 'Raid'}: {aimed_at}"

    for place in range(len(state.shelved) - 1):
        options = [
            Option("fly", word=str(number), label=label(state.shelved[number].raid))
            for number in range(place, len(state.shelved))
        ]
        prompt = f"Which raid is flown {'next' if place else 'first'}?"
        choice = await choose(ISRAELI, "raid", prompt, "29.33", options, secret=True)
        state.shelved.insert(place, state.shelved.pop(int(choice.word or 0)))


def unshelve(play: Play) -> None:
    state, sortie = play.state, play.state.shelved.pop(0)
    state.commands[ISRAELI].raids = [sortie.raid]
    state.flights = {flight.id: flight for flight in sortie.flights}
    play.log(f"Day {state.day + 1}, raid {state.raids_flown + 1}", "29.33", kind="heading")


def stand_down(play: Play) -> None:
    """29.42-29.44."""
    state = play.state
    state.turns_flown += state.turn
    state.raids_flown += 1
    state.turn = 0
    state.flights, state.field_use, state.launched, state.recovered = {}, {}, {}, {}
    state.warning, state.first_blood, state.launches = "", False, []
    for command in state.commands.values():
        command.raids, command.unveiled = [], ["ground"]
        command.confused, command.jammed, command.alerted, command.would_end = 0, 0, False, False
    for target in state.targets.values():
        target.attacked = 0
    for site in state.sites.values():
        site.on = site.shut_down = site.fired = site.full = False
        site.suppression, site.lock = 0, ""
        if site.kind in HIDDEN_AGAIN and site.damage < DESTROYED:
            site.shown = site.first_shown
        site.shots = play.system(site).shots if site.kind == "sam" and not site.dummy else 0
    play.clerk.cite("29.42", "29.43", "29.44")


async def _repair_runways(play: Play) -> None:
    """29.71. The roll is the EAF's secret, as the damage may be."""
    for hex, damage in list(play.state.closed.items()) if play.advanced else ():
        mended, dice = await play.test(f"repair_{damage}", secret=True)
        text = f"The runway in {hex} {'is repaired' if mended else 'stays closed'}"
        cells = play.tested(f"repair_{damage}")
        play.log(text, "29.71", ARAB, spots=[hex], dice=dice, secret=True, cells=cells)
        if mended:
            del play.state.closed[hex]


async def assess_the_day(play: Play) -> None:
    play.log(f"The end of day {play.state.day + 1}", "29.34", kind="heading")
    play.clerk.cite("29.3")
    for target in play.state.targets.values():
        if target.photographed:
            await effects.assess(play, target)


def score_no_bda(play: Play, targets: Sequence[Target], *, secret: bool = False) -> None:
    """29.61: once for each hex."""
    struck = {target.hex for target in targets if target.struck}
    for hex in sorted(struck - {target.hex for target in targets if target.photographed}):
        play.score(ARAB, play.worth("no_bda"), f"No BDA of {hex}", secret=secret)


def _settle_the_sams(play: Play) -> None:
    """They are about to be replaced or moved, so they are scored now and cease to be targets."""
    state = play.state
    state.secret_scores += score.sam_scores(play)
    aimed_at = [target for target in state.targets.values() if score.is_a_sam(play, target)]
    score_no_bda(play, aimed_at, secret=True)
    for target in aimed_at:
        del state.targets[target.id]


def _clear_the_wrecks(play: Play, *, new_sams: bool) -> None:
    """29.43. Where no new battalions are to be had, one that is only damaged is mended."""
    for site in list(play.state.sites.values()):
        if site.kind == "sam" and not (new_sams or site.dummy) and site.damage < DESTROYED:
            site.damage = 0
        elif site.damage and site.kind in ("sam", "fire_can"):
            del play.state.sites[site.id]


def _overrun(play: Play) -> None:
    batteries = [site for site in play.sites(ARAB, "sam") if not site.dummy]
    if (rule := play.special("overrun")) and batteries:
        site = min(batteries, key=lambda each: distance(each.hex, rule.hex or ""))
        play.log(f"Tanks overrun the SAM in {site.hex}", "28.1", ISRAELI, spots=[site.hex])
        del play.state.sites[site.id]


async def refit(play: Play) -> None:
    """29.41, 29.43, 29.45."""
    state, random = play.state, await zones.chance()
    new_sams = play.special("no_new_sams") is None
    await _repair_runways(play)
    _settle_the_sams(play)
    _clear_the_wrecks(play, new_sams=new_sams)
    _overrun(play)
    state.day += 1
    state.commands[ARAB].points += REPLACEMENT_MAPS * (state.day % 2)
    state.commands[ARAB].unveiled = []
    garrison.site_sams(play, ARAB, random, new=new_sams)
    garrison.site_fire_cans(play, ARAB, random)
    garrison.show_half(play, ARAB, random)
    play.clerk.cite("29.41", "29.45")
