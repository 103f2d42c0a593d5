"""Line of Sight, haze and lookdown (10.23, 22)."""

from sinaiwar.games.elusive.geometry import DECK, HIGH, LOW, MEDIUM, Spot, distance
from sinaiwar.games.elusive.position import Position
from sinaiwar.games.elusive.state import Flight

THROUGH_BROKEN_CLOUD = 2


def cloud_between(position: Position, band: int, other_band: int) -> bool:
    """22.31."""
    low, high = sorted((band, other_band))
    return any(low <= layer < high for layer in position.state.clouds)


def in_sight(position: Position, spot: Spot, band: int, there: Spot, its_band: int = DECK) -> bool:
    """22.1."""
    if cloud_between(position, band, its_band):
        return not position.scenario.dense_cloud and distance(spot, there) <= THROUGH_BROKEN_CLOUD
    return not (band == its_band == DECK and position.sky.cuts_a_ridge(spot, there))


def sees(position: Position, flight: Flight, target: Flight) -> bool:
    return in_sight(position, flight.spot, flight.band, target.spot, target.band)


def in_haze(position: Position, band: int) -> bool:
    """22.2."""
    return band <= position.state.haze


def looks_down(position: Position, flight: Flight, target: Flight) -> bool:
    """10.23."""
    if (flight.band, target.band) == (HIGH, MEDIUM):
        return not position.sky.is_wet(flight.spot)
    return target.band < flight.band or (target.band == flight.band and target.band <= LOW)
