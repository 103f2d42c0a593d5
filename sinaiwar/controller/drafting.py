"""Editing the plan of a draft."""

from sinaiwar.engine.decisions import Plan


def moved(plan: Plan, piece: str, box: str, before: str | None = None) -> Plan:
    """The plan with a piece put into a box: ahead of `before`, or else last."""

    def place(name: str, ids: tuple[str, ...]) -> tuple[str, ...]:
        kept = [id for id in ids if id != piece]
        if name == box:
            kept.insert(kept.index(before) if before in kept else len(kept), piece)
        return tuple(kept)

    return tuple((name, place(name, ids)) for name, ids in plan)


def sent_on(plan: Plan, piece: str) -> Plan:
    """The plan with a piece in the box after its own."""
    index = next(index for index, (_, ids) in enumerate(plan) if piece in ids)
    return moved(plan, piece, plan[(index + 1) % len(plan)][0])
