"""Weights that make random play fly its missions, so that it tests the rules."""

from collections import Counter

from sinaiwar.engine.decisions import Decision

_BY_VERB = {
    "auto_all": 6.0, "auto": 3.0, "speed": 1.5, "ahead": 3.0, "end": 4.0, "land": 2.0, "run": 6.0,
    "attack": 12.0, "press": 6.0, "engage": 12.0, "slash": 12.0, "double": 12.0, "bvr": 12.0,
    "shrike": 6.0, "evade": 2.0, "split": 2.0, "join": 3.0, "done": 2.0, "fire": 3.0,
    **dict.fromkeys(("abort", "jettison", "offer", "dismiss", "leave", "hold"), 0.02),
    **dict.fromkeys(("asks", "propose", "decoy", "delay", "ready", "jam", "activate"), 0.08),
    "side_order": 0.05,
    **dict.fromkeys(("climb", "dive", "descend", "switch", "order", "spawn", "swap", "sell"), 0.25),
    **dict.fromkeys(("acquire", "designate", "pass", "erase", "time", "size"), 0.3),
}  # fmt: skip
"""For all the options with that verb together."""


def weigh(decision: Decision) -> list[float]:
    shares = Counter(option.verb for option in decision.options)
    weights = [_BY_VERB.get(option.verb, 1.0) / shares[option.verb] for option in decision.options]
    if decision.topic == "placing":  # a waypoint dropped just anywhere would spoil most raids
        weights[0] = 0.01
    return weights
