"""What is measured of each game."""

from typing import NamedTuple


class Campaign(NamedTuple):
    scenario: str
    middle_turn: int
    canal_map: str
    """The map that is panned over and flooded."""
    short_scenario: str
    shortest: int
    """Turns. The soak plays few games of a scenario as long as this."""


CAMPAIGNS = {
    "valley": Campaign("valley/campaign", 10, "sinai", "valley/duel-for-the-golan", 22),
    "crisis": Campaign("crisis/campaign-historical", 17, "suez", "crisis/badr", 37),
    "elusive": Campaign("elusive/c-canal", 10, "egypt", "elusive/moked", 160),
}
