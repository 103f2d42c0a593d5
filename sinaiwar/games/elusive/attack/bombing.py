"""Resolving an attack with bombs, guns or EOGBs (17.4, 17.6)."""

from collections.abc import Iterator
from math import inf

from msgspec.structs import replace

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.reasons import Modifier, total
from sinaiwar.games.elusive.asking import is_steered, react
from sinaiwar.games.elusive.attack import effects, runs, targets
from sinaiwar.games.elusive.attack.targets import Prey
from sinaiwar.games.elusive.combat import shooting
from sinaiwar.games.elusive.defences import flak, reaction
from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.flights.sheets import EOGBS
from sinaiwar.games.elusive.geometry import DECK, HIGH, MEDIUM, distance
from sinaiwar.games.elusive.position import Play, Position, d10, log_of
from sinaiwar.games.elusive.sensing import sight
from sinaiwar.games.elusive.state import Flight, Move, Run

_LOAD_RULES = {"cbu": "17.61", "rockets": "17.63", "dibbers": "17.64"}


def prey_of(position: Position, flight: Flight, run: Run) -> list[Prey]:
    found = targets.of_flight(position, flight)
    return [prey for prey in found if prey.hex == run.hex and runs.suits(run.kind, prey)]


def _is_possible(position: Position, flight: Flight, move: Move) -> bool:
    run, sheet = flight.run, log_of(flight)
    if run is None or runs.refuse_attacking(flight, move):
        return False
    armed = run.kind in runs.kinds_for(position, flight, speed=flight.speed, dash=sheet.dash)
    return armed and runs.is_at_release(position, flight, run)


def offers(position: Position, flight: Flight, move: Move) -> Iterator[Option]:
    run = flight.run
    if not run or not _is_possible(position, flight, move):
        return
    if run.kind == "toss" and not move.pose.left:
        return
    verb = "Strafe" if run.kind == "strafe" else "Attack"
    for prey in prey_of(position, flight, run):
        yield Option("attack", flight.id, run.hex, prey.id, f"{verb} {prey.name}", "strike")
        if run.kind == "dive":
            yield Option(
                "press", flight.id, run.hex, prey.id, f"Press home on {prey.name}", "strike"
            )


def factor(position: Position, flight: Flight, prey: Prey) -> float:
    """17.61, 17.64."""
    return {
        "cbu": 2 if prey.is_soft else 0.5,
        "dibbers": 3 if prey.is_runway else 0.5,
    }.get(runs.load_of(position, flight), 1)


def attack_value(position: Position, flight: Flight, run: Run, prey: Prey, spent: float) -> float:
    """17.41."""
    sheet = log_of(flight)
    if run.kind == "strafe":
        return position.cards.weapons[sheets.gun(position, sheet)].strafe * sheets.sound(sheet)
    return spent * sheets.sound(sheet) * factor(position, flight, prey)


def column_for(position: Position, value: float) -> str:
    """Empty if the attack is too weak for any."""
    columns = position.charts["bombing"].table.columns
    fitting = [c for c in columns if c.label[0].isdigit() and float(c.label) <= value]
    return max(fitting, key=lambda column: float(column.label)).id if fitting else ""


def success_of(position: Position, column: str, roll: int) -> int:
    chart = position.charts["bombing"]
    return sum(roll >= chart.number(row.id, column) for row in chart.table.rows) if column else 0


def modifiers(
    position: Position, flight: Flight, run: Run, prey: Prey, *, pressed: bool = False
) -> list[Modifier]:
    """17.42."""
    if run.kind in EOGBS:
        return [
            position.modifier(f"eogb_{prey.profile.lower()}"),
            *position.modifiers(
                eogb_haze=sight.in_haze(position, DECK),
                contrast=position.scenario.contrast,
                eogb_far=distance(flight.spot, run.hex) > 1,
            ),
        ]
    visual = runs.PROFILES[run.kind].visual
    load = "" if run.kind == "strafe" else runs.load_of(position, flight)
    return [
        position.modifier(f"profile_{prey.profile.lower()}"),
        Modifier(position.card(flight).bombsight * visual, "Bombsight", "17.42"),
        Modifier(run.flak * visual, "Flak", "14.32"),
        *position.modifiers(
            release_medium=flight.band == MEDIUM,
            release_high=flight.band == HIGH,
            pressed=pressed,
            level=run.kind == "level",
            radar=run.kind == "radar",
            toss=run.kind == "toss",
            rockets=load == "rockets",
            dibbers=load == "dibbers",
            moving_target=prey.site and prey.site.towards,
        ),
    ]


async def how_many(
    play: Play, flight: Flight, most: float, step: float, what: str, usual: float = inf
) -> float:
    """16.12, 16.14."""
    amounts = [step * n for n in range(int(most / step), 0, -1)]
    answers = {f"x{amount:g}": "All" if amount == most else f"{amount:g}" for amount in amounts}
    answer = await react(
        play, flight, "amount", f"Use how many of its {what}? It has {most:g}",
        "16.14" if step == 1 else "16.12", answers, f"x{min(most, usual):g}",
        spots=[flight.spot], public=False, moving=is_steered(play, flight),
    )  # fmt: skip
    return float(answer[1:])


async def _shares(play: Play, flight: Flight, prey: Prey, value: float) -> list[tuple[Prey, float]]:
    """17.62."""
    if not (play.advanced and prey.site and prey.site.kind == "aaa"):
        return [(prey, value)]
    shares, left = [], value
    for can in play.sites(prey.site.side, "fire_can"):
        if can.hex == prey.hex and can.shown == "located" and left:
            columns = play.charts["bombing"].table.columns
            amounts = [float(c.label) for c in columns if c.label[0].isdigit()]
            answers = {"x0": "None"} | {f"x{a:g}": f"{a:g}" for a in amounts if a <= left}
            prompt = f"How much of the remaining {left:g} goes against {play.name(can)}?"
            answer = await react(
                play, flight, "split", prompt, "17.62", answers, "x0", public=False,
                moving=is_steered(play, flight),
            )  # fmt: skip
            if share := float(answer[1:]):
                shares.append((targets.of_site(play, can), share))
                left -= share
                play.clerk.cite("17.62")
    return [(prey, left)] * bool(left) + shares


async def roll_attack(
    play: Play, flight: Flight, prey: Prey, column: str, terms: list[Modifier]
) -> int:
    """17.42. The defender learns only the success, since the rest would tell him the load."""
    dice = await d10(2, secret=True)
    success = success_of(play, column, sum(dice) + total(terms))
    text = f"{play.name(flight)} attacks {prey.name}: success {success}"
    labels = {each.id: each.label for each in play.charts["bombing"].table.columns}
    play.log(
        text, "17.42", flight.side, spots=[flight.spot, prey.hex], dice=dice, modifiers=terms,
        detail=f"column {labels.get(column, 'none')}", kind="combat", cover=text,
        cells=[play.charts["bombing"].at(str(success or ""), column)] if column else [],
    )  # fmt: skip
    play.clerk.cite("17.1", "17.11", "17.12", "17.13", "17.41")
    return success


async def _expend(play: Play, flight: Flight, run: Run, prey: Prey) -> list[tuple[Prey, str]]:
    """16.12-16.14: each roll that the ordnance buys, with its column."""
    sheet = log_of(flight)
    if run.kind in EOGBS:
        shots = int(await how_many(play, flight, sheet.guided[run.kind], 1, "shots"))
        sheet.guided[run.kind] -= shots
        play.clerk.cite("16.14")
        return [(prey, "pgm")] * shots
    if run.kind == "strafe":
        play.clerk.cite("16.13")
        return [(prey, column_for(play, attack_value(play, flight, run, prey, 0)))]
    spent = await how_many(play, flight, sheet.strength, 0.5, "points")
    shares = await _shares(play, flight, prey, attack_value(play, flight, run, prey, spent))
    sheet.strength -= spent
    play.clerk.cite("16.12", _LOAD_RULES.get(runs.load_of(play, flight), ""))
    play.clerk.cite(*["23.33"] * play.night)
    return [(each, column_for(play, share)) for each, share in shares]


async def attack(play: Play, move: Move, flight: Flight, choice: Option) -> None:
    run, sheet, pressed = flight.run, log_of(flight), choice.verb == "press"
    assert run
    if run.kind == "toss":
        move.pose = replace(move.pose, left=move.pose.left - 1)
        await reaction.draw_fire(play, flight, [flight.band])
    elif pressed:
        await flak.barrage(play, flight, flight.spot, [flight.band])
    if flight.place != "air" or not _is_possible(play, flight, move):
        return
    prey = next(prey for prey in prey_of(play, flight, run) if prey.id == choice.word)
    move.attacked = sheet.has_attacked = True
    results = []
    for each, column in await _expend(play, flight, run, prey):
        terms = modifiers(play, flight, run, each, pressed=pressed)
        results.append((each, await roll_attack(play, flight, each, column, terms)))
    for each, success in results:
        await effects.strike(play, flight, each, success)
    flight.run = None
    if run.kind == "strafe":
        await shooting.deplete(play, flight, [sheets.gun(play, sheet)], one_only=True)
    sheets.review_task(play, flight)
