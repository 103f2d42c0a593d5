"""Puts the position on the table screen: the map, the bars, the cards and the open pages."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from sinaiwar.controller import cues, prompting
from sinaiwar.ui.controls import Choice
from sinaiwar.ui.table.offers import offers

if TYPE_CHECKING:
    from sinaiwar.ui.table.screen import TableScreen


def show_position(screen: "TableScreen", when_idle: Sequence[Choice]) -> None:
    table, decision = screen.table, screen.table.decision
    scene, log = table.outward.scene, table.log
    screen.pointing.take_up(log)
    if scene is not screen.map.scene:
        screen.map.set_scene(scene)
    screen.follower.follow_decision()
    headline = scene.headline if table.game else f"Set-up · {table.rules.listing.dates}"
    colour = screen.colour_of(decision.side if decision else None)
    screen.headline.show_scene(scene, headline, colour, with_score=len(table.rules.maps) == 1)
    screen.sequence.set_stages(scene.stages if table.game else ())
    screen.status.score.setText(scene.score)
    screen.side.fill(screen.side.roster, partial(_show_roster, screen))
    screen.side.log.set_entries(log)
    screen.side.log.set_title("Log", "click a line to see it on the map")
    screen.toolbar.show_state()
    show_saved(screen)
    _show_prompt(screen, when_idle)
    _show_cards(screen)
    show_pages(screen)


def show_saved(screen: "TableScreen") -> None:
    table = screen.table
    saved = "Saved after every action" if table.game else ""
    screen.status.saved.setText(f"Not saved: {table.trouble}" if table.trouble else saved)
    screen.status.show_trouble(bool(table.trouble))


def _show_roster(screen: "TableScreen") -> None:
    """The map on show comes first, and on it the Formations that are acting or may act."""
    lit = frozenset(screen.controller.menu.pieces) - screen.table.unlit
    shown = screen.map.hex_map
    lines = sorted(
        screen.table.own.scene.roster,
        key=lambda line: (
            shown is None or line.map != shown.id,
            line.tone != "mixed",
            line.counter.id not in lit,
        ),
    )
    screen.side.roster.set_lines(lines, lit)


def _show_prompt(screen: "TableScreen", when_idle: Sequence[Choice]) -> None:
    prompt, bar = prompting.prompt(screen.controller), screen.prompt
    screen.offers = offers(screen.controller, screen.do, screen.stage.show_rule)
    bar.show_prompt(prompt, screen.colour_of(prompt.side))
    bar.remember.setChecked(screen.controller.remember)
    bar.show_choices(screen.offers.bar if screen.table.decision else when_idle)


def _show_cards(screen: "TableScreen") -> None:
    stage, controller, table = screen.stage, screen.controller, screen.table
    waiting = cues.off_map(controller)
    stage.tray.setVisible(bool(waiting))
    if waiting:
        stage.tray.set_counters("Off the map", waiting, controller.selected)
    chosen = table.own.counters.get(controller.selected or "")
    target = controller.aim[0].hex if controller.aim else None
    stage.selected = table.own.hexes.get(controller.selected or "")
    stage.aimed = (stage.selected, target) if target else None
    stage.aim_card.offer(f"Hex {target}", screen.offers.aim)
    more = f" and {len(controller.company)} more" * bool(controller.company)
    stage.piece_card.offer(chosen.name + more if chosen else "", screen.offers.piece)
    listed = () if target else screen.offers.listed  # it could cover the aimed hex or its card
    stage.list_card.offer("Start from" if table.plan else "Choose", listed)
    # A stack that is spread out must not lie beneath them.
    told = table.decision and table.decision.secret and table.briefing
    stage.results.show_entries(() if controller.fan or told else table.results)
    stage.briefing.show_entries("While you waited", () if controller.fan else table.briefing)


def show_pages(screen: "TableScreen") -> None:
    stage, controller, table = screen.stage, screen.controller, screen.table
    screen.toolbar.show_pages()
    if hex_map := screen.map.hex_map:
        maps = table.rules.maps
        screen.side.heading.set_text("Overview", hex_map.features.title)
        stage.front_button.configure(maps[screen.follower.other_map()].features.title, key="W")
        stage.front_button.setVisible(len(maps) > 1)
    if stage.shows("displays"):
        stage.displays.set_boards(table.shared.boards)
        boxes = frozenset(dict(table.plan) if table.plan and controller.selected else ())
        lit = frozenset(controller.menu.pieces)
        stage.displays.view.set_highlights(lit, controller.selected, boxes)
    if stage.shows("charts"):
        stage.charts.follow(table.log)
    stage.arrange()
