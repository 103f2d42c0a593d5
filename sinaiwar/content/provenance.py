"""Where a value comes from."""

from typing import Final, Literal

Provenance = Literal["printed", "derived", "sourced", "reconstructed", "owner"]
OWNER: Final = "owner"

MEANING: dict[Provenance, str] = {
    "printed": "stated in the rulebook",
    "derived": "forced by the rulebook's text or examples",
    "sourced": "taken from a credited public source",
    "reconstructed": "our own design, not the published value",
    "owner": "entered by the owner of the game",
}
