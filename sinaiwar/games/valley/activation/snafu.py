"""The SNAFU roll (BCS 3.2) and the other rolls of an Activation (BCS 1.8b, 2.5h)."""

from sinaiwar.content.charts import ChartCell
from sinaiwar.engine.dice import roll
from sinaiwar.engine.reasons import Forecast, Modifier, total
from sinaiwar.engine.scene import Tone
from sinaiwar.games.valley.basics.blobs import mixed_with
from sinaiwar.games.valley.basics.planned_fatigue import PUSH
from sinaiwar.games.valley.basics.supply import crosses_streams, supply
from sinaiwar.games.valley.combat import odds
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Play, Position
from sinaiwar.games.valley.state import ARAB, EXHAUSTED, FRESH, Formation, Snafu

_MOST_BLOCKED = 2
_RESULTS: dict[str, tuple[Snafu, Tone]] = {
    "full": ("full", "good"),
    "partial": ("partial", "mixed"),
    "fail": ("fail", "bad"),
}


def next_blocked_level(position: Position, formation: Formation) -> int:
    """BCS 3.1c: the MSR Blocked level that a Preparation would leave."""
    if supply(position, formation).complete:
        return 0
    cut_off = position.trains(formation).place == "cut_off"
    return min(formation.msr_blocked + cut_off, _MOST_BLOCKED)


def modifiers(position: Position, formation: Formation) -> list[Modifier]:
    """For the roll now due, or else for the Formation's next one as things stand."""
    state, msr = position.state, supply(position, formation)
    activation = state.activation
    prepared = activation and activation.formation == formation.id and activation.stage == "snafu"
    mixed = bool(mixed_with(position, formation))
    planned = position.uses(Variant.PLANNED_FATIGUE)  # BCS 6.4a
    rows = {
        "fresh": formation.fatigue == FRESH,
        "fatigue": formation.fatigue == EXHAUSTED if planned else max(formation.fatigue, 0),
        "coordination": formation.coordination or mixed,
        "mixed": mixed,
        "optimal": msr.optimal,
        "ghost": msr.complete and formation.ghost,
        "streams": crosses_streams(position, formation),
        "tracks": msr.tracks,
        "off_map": not msr.complete,
        "blocked": formation.msr_blocked if prepared else next_blocked_level(position, formation),
    }
    listed = [position.modifier("snafu-modifiers", row, int(times)) for row, times in rows.items()]
    record = position.charts["turn-record"]
    daily = record.number(
        record.row_for(state.day_of_october).id, f"{formation.side}_{formation.front}"
    )
    listed.append(Modifier(daily, "The day’s modifier", "VoT 1.2f"))
    if formation.side == ARAB:
        strikes = position.charts["dominique"]
        row = strikes.row_for(state.fronts[formation.front].dominique).id
        listed.append(Modifier(strikes.number(row), "Dominique strikes", "VoT 1.8d"))
    return [modifier for modifier in listed if modifier.value]


def result(position: Position, modified_roll: int, prepared_defense: bool) -> Snafu:
    """BCS 3.2k."""
    found = _RESULTS[position.charts["snafu"].row_for(modified_roll).id][0]
    return "partial" if found == "full" and prepared_defense else found


def forecast(
    position: Position, formation: Formation, prepared_defense: bool, title: str = ""
) -> Forecast:
    listed = modifiers(position, formation)
    drm = total(listed)

    def reading(dice: int) -> odds.Reading:
        found = result(position, dice + drm, prepared_defense)
        return found.title(), _RESULTS[found][1]

    chances = odds.chances(2, reading)
    return Forecast(
        title or f"SNAFU, {position.title(formation)}",
        "BCS 3.2",
        odds.summary(drm, chances, "Full", "Partial", "Fail"),
        chances,
        tuple(listed),
        Modifier(drm, "Net modifier", "BCS 3.2b"),
        ("In Prepared Defense, a Full counts as a Partial.",) if prepared_defense else (),
    )


async def roll_snafu(play: Play) -> Snafu:
    formation = play.active
    listed = modifiers(play, formation)
    dice = await roll(2)
    found = result(play, sum(dice) + total(listed), formation.prepared_defense)
    play.log(
        f"{play.title(formation)} SNAFU: {found.title()}",
        "BCS 3.2",
        formation.side,
        play.hq(formation).hex,
        detail=odds.arithmetic(dice, total(listed)),
        cells=(play.charts["snafu"].rolled(sum(dice) + total(listed)),),
        dice=dice,
        modifiers=tuple(listed),
    )
    return found


def _tiring_rolls(position: Position) -> tuple[range, str, ChartCell] | None:
    """BCS 1.8b: the worst row of the Fatigue Increase Table that applies, if a roll is due."""
    activation, chart = position.activation, position.charts["fatigue"]
    spared = activation.snafu == "fail" or activation.kind == "tempo" or activation.hq_retreated
    rows = activation.strain + ["second"] * (activation.kind == "second")
    spared |= position.uses(Variant.PLANNED_FATIGUE)  # BCS 6.4b
    if spared or not rows or position.active.fatigue == EXHAUSTED:
        return None
    worst = max(rows, key=lambda row: len(chart.rolls(row)))
    return chart.rolls(worst), chart.row(worst).label, chart.at(worst)


def fatigue_forecast(position: Position) -> Forecast | None:
    if (due := _tiring_rolls(position)) is None:
        return None
    rolls, cause, _ = due
    chances = odds.chances(
        1, lambda die: ("Fatigue rises", "bad") if die in rolls else ("No change", "good")
    )
    return Forecast(
        "Fatigue",
        "BCS 1.8b",
        f"{odds.share(chances, 'bad')} to tire",
        chances,
        notes=(f"{cause}.",),
    )


async def roll_fatigue(play: Play) -> None:
    if (due := _tiring_rolls(play)) is None:
        return
    formation, dice = play.active, await roll()
    formation.fatigue += dice[0] in due[0]
    tired = f"tires: Fatigue {formation.fatigue}" if formation.fatigue else "is Fresh no longer"
    outcome = tired if dice[0] in due[0] else "does not tire"
    hq = play.hq(formation).hex
    play.log(
        f"{play.title(formation)} {outcome}",
        "BCS 1.8b",
        formation.side,
        hq,
        detail=f"{due[1]}: tires on {due[0][-1]} or less",
        cells=(due[2],),
        dice=dice,
    )


def _second_activation_needs(position: Position, formation: Formation) -> int:
    """BCS 2.5h."""
    return position.printed(formation).hq.activation - (formation.fatigue == FRESH)


def second_forecast(
    position: Position, formation: Formation, title: str, *, pushed: bool = False
) -> Forecast:
    listed = [Modifier(1, "Fresh", "BCS 1.8c")] * (formation.fatigue == FRESH)
    if pushed:  # paying for it ends Fresh
        listed = [Modifier(PUSH, "Paid for with Fatigue", "BCS 6.4b")]
    needs = position.printed(formation).hq.activation - total(listed)
    chances = odds.chances(
        1, lambda die: ("It activates", "good") if die >= needs else ("It does not", "bad")
    )
    summary = f"{odds.share(chances, 'good')} to activate"
    return Forecast(title, "BCS 2.5h", summary, chances, tuple(listed))


async def roll_to_activate(
    play: Play, formation: Formation, what: str, rule: str, *, pushed: bool = False
) -> bool:
    needs, dice = _second_activation_needs(play, formation) - PUSH * pushed, await roll()
    text = f"{play.title(formation)} {'gets' if dice[0] >= needs else 'fails to get'} {what}"
    play.log(
        text,
        rule,
        formation.side,
        play.hq(formation).hex,
        detail=f"needs {needs} or more",
        dice=dice,
    )
    return dice[0] >= needs
