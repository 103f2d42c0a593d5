"""Everything that lies on the map, from the bottom up."""

from itertools import filterfalse

from sinaiwar.controller.highlights import Highlights
from sinaiwar.engine.scene import Mark, Scene, Stack
from sinaiwar.ui import theme
from sinaiwar.ui.map import cues, regions
from sinaiwar.ui.map.canvas import Canvas
from sinaiwar.ui.map.marks import paint_covered_stars, paint_marks_above, paint_marks_beneath
from sinaiwar.ui.map.stacks import StackPainter, paint_carried, with_on_top, without
from sinaiwar.ui.map_art.sheet import Sheet


def is_on(sheet: Sheet, thing: Stack | Mark) -> bool:
    hexes = sheet.map.grid.axial
    return thing.map == sheet.map.id and thing.hex in hexes and (thing.across or thing.hex) in hexes


def on_sheet(sheet: Sheet, scene: Scene) -> Scene:
    """As much of the scene as is drawn on this map."""
    id, hexes = sheet.map.id, sheet.map.grid.axial
    stacks = [
        stack
        for stack in scene.stacks
        if stack.map == id and (is_on(sheet, stack) if stack.across else stack.hex in hexes)
    ]
    marks = tuple(mark for mark in scene.marks if mark.map == id and is_on(sheet, mark))
    return Scene(tuple(stacks), marks, scene.overlays)


def paint_layers(
    canvas: Canvas,
    scene: Scene,
    lit: Highlights,
    carried: complex | None = None,
    stack_painter: StackPainter | None = None,
) -> None:
    """`scene` comes from `on_sheet`. `carried` is where the lifted counter has been dragged to."""
    stacks, marks = list(scene.stacks), scene.marks
    if lit.lifted:
        rearrange = with_on_top if carried is None else without
        anywhere = carried is not None and lit.selected is None
        stacks = [
            rearrange(stack, lit.lifted) if anywhere or lit.selected == stack.place else stack
            for stack in stacks
        ]
    standing = {stack.hex: stack for stack in stacks if stack.counters and not stack.across}
    occupied = {stack.place for stack in stacks if stack.counters}
    route = [hex for hex, _ in lit.path]
    choices = lit.choices - lit.targets

    regions.paint_overlays(canvas, (*filterfalse(regions.is_urgent, scene.overlays), *lit.overlays))
    regions.paint_reach(canvas, lit.reach, lit.selected)
    regions.paint_choices(canvas, choices)
    regions.light(canvas, lit.targets, theme.TARGET, 0.3, "#7d1c12")
    gold = route[1:][-1:] + (
        [lit.selected] if lit.selected and lit.selected not in occupied else []
    )
    regions.light(canvas, gold, theme.SELECTED, 0.4, "#fff8e2")
    paint_marks_beneath(canvas, marks, standing)
    regions.paint_costs(canvas, lit.reach, lit.stops, occupied.union(route))
    cues.paint_route(canvas, route, theme.SELECTED, "#4a3410")

    glows = dict.fromkeys(lit.may_act, theme.MAY_ACT.name())
    glows |= dict.fromkeys(lit.targets, theme.TARGET.name())
    if lit.selected:
        glows[lit.selected] = theme.SELECTED.name()
    (stack_painter or StackPainter()).paint(canvas, stacks, glows)

    sighted = map(canvas.point, filter(canvas.has, sorted(lit.targets)))
    canvas.stamp_each(cues.Brackets(canvas.counter_size), sighted)
    paint_covered_stars(canvas, standing)
    regions.paint_covered_choices(canvas, choices & occupied)
    paint_marks_above(canvas, marks, standing)
    if lit.arrow:
        cues.paint_arrow(canvas, *lit.arrow)
    if lit.lifted and carried is not None:
        paint_carried(canvas, lit.lifted, carried)
        occupied.update(route[-1:])
    cues.paint_path_costs(canvas, lit.path, lit.stops, occupied)
    if lit.beacon and canvas.has(lit.beacon):
        canvas.stamp(cues.Beacon(max(canvas.hex_pixels * 0.62, 14)), canvas.point(lit.beacon))
    regions.paint_urgent(canvas, filter(regions.is_urgent, scene.overlays))
    if lit.tip:
        behind = lit.arrow[0] if lit.arrow else route[-2] if len(route) > 1 else None
        clear_of = canvas.point(behind) if behind and canvas.has(behind) else None
        cues.paint_tip(canvas, *lit.tip, clear_of)
