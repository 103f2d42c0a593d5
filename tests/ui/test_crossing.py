"""Towing a bridge to the canal, emplacing it and driving over it, by mouse."""

from tests.games.valley.staff import Staff
from tests.games.valley.test_scripted_crossing import (
    BRIDGE,
    FAR_BANK,
    MATZMED,
    TANKS,
    TOWER,
    open_the_road,
)
from tests.ui.sitting import sit_at


def test_a_bridge_is_towed_emplaced_and_crossed(hands):
    staff = Staff("stouthearted-men")
    bridge, tower, tanks = map(staff.piece, (BRIDGE, TOWER, TANKS[0]))
    open_the_road(staff)
    staff.again()
    sit_at(hands, staff)
    hands.take_the_seat()
    view = hands.screen.map

    hands.select(tower.id)
    hands.press("Leave the bridge")
    assert FAR_BANK not in view.highlights.reach
    untrammelled = set(view.highlights.reach)
    hands.press("Tow 630")
    assert MATZMED in set(view.highlights.reach) < untrammelled
    hands.click_hex(MATZMED)
    assert (tower.hex, bridge.hex) == (MATZMED, MATZMED)

    hands.select(bridge.id)
    hands.press(f"Emplace toward {FAR_BANK}")
    assert bridge.across == FAR_BANK

    hands.select(tanks.id)
    hands.move(tanks.id, "B19.10", by_drag=True)
    assert tanks.hex == "B19.10"
    assert "The Arab Strategic Reserve is triggered" in [e.text for e in hands.screen.table.log]
