"""What is measured of each game."""

from typing import NamedTuple


class Campaign(NamedTuple):
    scenario: str
    middle_turn: int
    canal_map: str
    """The map that is panned over and flooded."""
    short_scenario: str


CAMPAIGNS = {
    "valley": Campaign("valley/campaign", 10, "sinai", "valley/duel-for-the-golan"),
    "crisis": Campaign("crisis/campaign-historical", 17, "suez", "crisis/badr"),
}
