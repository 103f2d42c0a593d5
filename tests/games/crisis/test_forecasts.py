"""Forecasts of combat and bombardment, and the cautions before an act."""

from collections import Counter
from itertools import product

import pytest

from sinaiwar.games.crisis.state import Works
from tests.games.crisis.battlefield import Field

WAYS = {total: 6 - abs(total - 7) for total in range(2, 13)}


def forecast(field, verb, viewer="all", **which):
    return field.guide(viewer).forecast(field.offered(verb, **which)[0])


def chances(forecast):
    return {chance.result: chance.probability for chance in forecast.chances}


def supported_attack(*buried):
    field = Field({"3313": "hill"})
    field.stack("3313", "Tank24", *buried)
    field.stack("3314", "P890", "P202", "P450", "Reshef"), field.unit("Art162a", "3317")
    return field.play("israeli", "combat")


def test_with_everything_known_the_forecast_gives_the_odds_that_are_then_rolled():
    field = supported_attack("eg_tank_bn2", "Mamoun")
    foreseen = forecast(field, "attack")

    field.fight("3313")

    assert not foreseen.estimate and sum(chances(foreseen).values()) == pytest.approx(1)
    assert foreseen.notes[0].startswith("Strength 12 to 11") and field.strengths == (12, 11)
    assert foreseen.summary.startswith("1:1, dice 0") and (field.column, field.drm) == ("1:1", 0)


def test_after_the_snafus_the_chances_are_those_of_one_column():
    field = Field()
    field.unit("eg_tank_bn2", "3313"), field.unit("T9", "3314")
    field.play("israeli", "combat").roll(1, 1, 1, 1)
    field.declare("3313")
    field.do("done")

    foreseen = forecast(field, "done", "arab")

    assert not foreseen.estimate
    assert chances(foreseen) == pytest.approx(
        {"Attacker repulsed": 6 / 36, "Exchange": 9 / 36, "Defender retreats": 21 / 36}
    )


def test_the_chances_before_the_snafus_weigh_every_pair_of_them():
    def declared():
        field = Field()
        field.unit("eg_tank_bn2", "3313"), field.unit("T9", "3314")
        return field.play("israeli", "combat")

    # With no guns and no Combined Arms, a Snafu matters only by the columns that it shifts.
    left = {total: total >= 9 for total in WAYS}
    right = {total: (total >= 9) + (total == 12) for total in WAYS}
    shifts = Counter()
    for ours, theirs in product(WAYS, WAYS):
        shifts[right[theirs] - left[ours]] += WAYS[ours] * WAYS[theirs] / 36**2
    retreats = {-1: 15, 0: 21, 1: 26, 2: 30}  # of 36, at 2:1 to 5:1

    foreseen = chances(forecast(declared(), "attack"))

    expected = sum(p * retreats[shift] / 36 for shift, p in shifts.items())
    assert foreseen["Defender retreats"] == pytest.approx(expected)


@pytest.mark.rule("1.2")
def test_a_players_forecast_is_an_estimate_that_nothing_hidden_can_change():
    plain, stuffed = supported_attack(), supported_attack("Inf16", "AT1Rgt", "Mamoun")
    stuffed.unit("Art2A1", "3311"), stuffed.unit("Tank14", "3311")
    plain.unit("Tank14", "3311")

    for verb in ("attack", "declare"):
        one, other = (forecast(field, verb, "israeli") for field in (plain, stuffed))
        assert one == other and one.estimate and one.notes[0].startswith("Strength 12 to 9")
        if verb == "attack":
            plain.do(verb), stuffed.do(verb)


def test_the_forecast_drops_antitank_fire_that_the_defender_holds():
    field = Field()
    field.unit("eg_tank_bn2", "3313"), field.unit("T9", "3314")
    onlooker = field.unit("Cdo13", "3214")
    field.play("israeli", "combat").roll(1, 1, 1, 1)
    field.declare("3313")
    field.carry_on(until="antitank")
    assert "Antitank Fire of 2" in forecast(field, "done", "arab").notes[1]

    field.do("aim", onlooker)

    assert len(forecast(field, "done", "arab").notes) == 1


def test_a_bombardment_forecast_gives_the_chance_of_each_number_of_hits():
    field = Field()
    field.unit("Tank24", "3313"), field.stack("3316", "Art162a", "Art162b", "Art162c")
    field.play("israeli", "bombardment")

    foreseen = forecast(field, "bombard", "israeli", word="exposed")

    assert chances(foreseen) == pytest.approx({"2 hits": 1 / 6, "1 hit": 2 / 6, "No effect": 3 / 6})


def test_a_player_is_warned_before_an_advance_takes_an_engineer_off_its_bridge():
    field = Field()
    engineer, foot, equipment = field.stack("2223", "Eng2A1", "Para182", "PMP2")
    equipment.works = Works("2323", 2, engineer.id)
    field.unit("il_tank_co1", "2322")
    field.play("arab", "combat").inflict("D1R", "2322")

    warning = field.guide("arab").caution(field.decision, field.offered("advance", foot)[0])

    assert "begun again" in warning
