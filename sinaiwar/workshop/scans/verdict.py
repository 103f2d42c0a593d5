"""How well a sheet is aligned, in words."""

from typing import TYPE_CHECKING

from sinaiwar.workshop.scans.album import POINTS_NEEDED, TOLERANCE, Fitting, Scan

if TYPE_CHECKING:
    from sinaiwar.workshop.scans.alignment import Fit

FITTINGS: dict[Fitting, str] = {
    "automatic": "Fit: automatic",
    "similarity": "Flat scan (2 hexes or more)",
    "affine": "Stretched scan (3 or more)",
    "perspective": "Photograph (4 or more)",
}
_CALLED = {"similarity": "a flat scan", "affine": "a stretched scan", "perspective": "a photograph"}


def verdict(scan: Scan, fit: "Fit | None") -> tuple[str, bool]:
    """With it, whether something is wrong."""
    if fit is None:
        needed = 2 if scan.fit == "automatic" else POINTS_NEEDED[scan.fit]
        if (lacking := needed - len(scan.points)) > 0:
            return f"Click the centre of a hex whose number you can read: {lacking} more.", False
        return "These hexes fit no picture. They lie in a line, or a number is wrong.", True
    fitted = f"Fitted as {_CALLED[fit.model]}"
    if not fit.spare:
        return f"{fitted}. Pin one more hex, far from these, to measure the error.", False
    fitted += f", with an error of {fit.error:.2f} hex."
    if fit.stray is not None:
        hex, miss = scan.points[fit.stray].hex, fit.misses[fit.stray]
        return (
            f"{hex} is off by {miss:.1f} hexes, and is left out: check its number. {fitted}",
            True,
        )
    if fit.worst > TOLERANCE:
        hex = scan.points[fit.misses.index(fit.worst)].hex
        return f"{fitted} The hexes disagree, {hex} most. Pin more: a photograph needs five.", True
    return fitted, False
