"""What the computer is seen to do in whole games against itself."""

import re

import pytest

import sinaiwar
from sinaiwar.players.match import COMPUTER, Match

pytestmark = pytest.mark.slow


def story(scenario, seed=1):
    """The log of a game, and each side's reasons."""
    game = sinaiwar.new_game(f"crisis/{scenario}", seed)
    match = Match(game, {"israeli": COMPUTER, "arab": COMPUTER}, seed)
    lines = [f"{deed.side}: {deed.advice.reason}" for deed in match.play()]
    assert not match.guard.fallbacks
    for entry in game.clerk.entries:
        modifiers = ", ".join(each.reason for each in entry.modifiers if each.value)
        lines.append(f"{entry.side}: {entry} {modifiers}")
    return "\n".join(lines)


def test_each_arm_is_used_between_13_and_18_october():
    deeds = {
        "Israeli bridge": r"^israeli: The (Uniflote|Prefabricated) bridge .* opens",
        "Egyptian bridge": r"^arab: The LPP bridge .* opens",
        "Israeli reserve": r"^israeli: .* joins the defence",
        "Egyptian reserve": r"^arab: .* joins the defence",
        "reserve placed": r"wait in reserve, by its HQ",
        "Strike": r"^israeli: Strike on",
        "CAS": r"^israeli: CAS over",
        "interception": r"^arab: Our fighters can spoil",
        "Transport": r"^arab: Transport of",
        "Combined Arms": r"^israeli: Attack on .*Combined Arms",
        "Israeli Support": r"^israeli: In support",
        "Egyptian Support": r"^arab: In support",
        "Bombardment": r"^arab: Bombardment of",
        "counterattack": r"^arab: Attack on",
        "Israeli command": r"^israeli: .* keep its units In Command",
        "Egyptian command": r"^arab: .* keep its units In Command",
        "supply": r"^israeli: .* keep the supply road open",
        "line": r"^arab: .* close a gap in the line",
    }
    # Egypt attacks only about twice in each long game, which may give no reserve a chance.
    skirmishes = (story("botzer", seed) for seed in range(1, 21))
    told = "\n".join([story("offensive"), story("chinese-farm"), *skirmishes])

    assert [name for name, words in deeds.items() if not re.search(words, told, re.M)] == []
