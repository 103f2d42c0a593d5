"""The replay: a map, a log and a timeline of their own, laid over the table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QSplitter, QWidget

from sinaiwar.controller.aftermath import knowledge
from sinaiwar.controller.describing import describe_past
from sinaiwar.controller.highlights import Highlights
from sinaiwar.controller.playhead import Playhead
from sinaiwar.controller.table import Table
from sinaiwar.controller.timeline import DamagedHistory, Timeline, with_key_frames
from sinaiwar.engine.footing import NoFooting
from sinaiwar.engine.log import EVERYTHING, PUBLIC, LogEntry
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.hexes import Hex
from sinaiwar.saves.branch import game_after
from sinaiwar.ui import theme
from sinaiwar.ui.aids.replay.cursor import ReplayCursor
from sinaiwar.ui.aids.replay.framing import action_in, bring_into_view
from sinaiwar.ui.aids.replay.notes import NotesPanel
from sinaiwar.ui.aids.replay.rehearsal import Rehearsal
from sinaiwar.ui.aids.replay.time_bar import TimeBar
from sinaiwar.ui.controls import Button, Choice, box, label, squeezable
from sinaiwar.ui.map.view import MapView
from sinaiwar.ui.map_art.ink import spot_of
from sinaiwar.ui.panels import LogPanel, StackPanel
from sinaiwar.ui.table.cards import Notice

PACES = {"Slow": 1400, "Steady": 600, "Fast": 120}
"""The milliseconds for which each move stays to be seen."""
_BRANCHING = (
    "A new game starts from this moment, and the same choices will bring the same dice. "
    "The game as it stands now is kept, under Recent games."
)


class ReplayView(QWidget):
    close_wanted = Signal()
    game_wanted = Signal(object)
    rule_wanted = Signal(str)
    peek_wanted = Signal()

    def __init__(self, table: Table, like: MapView, entry: int) -> None:
        """It opens on what `like` is showing, at an entry of the history."""
        assert table.game
        self._cursor = with_key_frames(table.game)
        self.playhead = Playhead(Timeline(table.game, table.viewer, cursor=self._cursor), entry)
        super().__init__()
        self.setAccessibleName("Replay")
        self._table, self._game, self.reader = table, table.game, table.viewer
        self._pointer: Hex | None = None
        self._clock = QTimer(self, singleShot=True)
        self._clock.timeout.connect(self._play_on)
        self._build()
        self._connect()
        if hex_map := like.hex_map:
            self.map.set_map(hex_map)
            self.map.open_at(next(iter(hex_map.grid.axial)), like.zoom_percent - 1)
            self.map.look_at(spot_of(like.visible_area.center()))
        self._show_timeline()
        self._rehearsal = Rehearsal(self.map, self.timeline)

    @property
    def timeline(self) -> Timeline:
        return self.playhead.timeline

    def _build(self) -> None:
        self.map, self.log, self.stack = MapView(), LogPanel(), StackPanel()
        self.bar, self.notes = TimeBar(), NotesPanel()
        self.hex_cursor = ReplayCursor(self.map, self._describe)
        self.map.setAccessibleName("Map of the replay")
        self.log.setAccessibleName("Log of the replay")
        self.stack.setAccessibleName("Stack under the pointer")
        self.log.set_title("Log", "click a line to see it on the map")
        self.log.set_side_colours(self._table.rules.game.side_colours)
        side = QSplitter(Qt.Orientation.Vertical)
        for panel in (self.stack, self.notes, self.log):
            side.addWidget(panel)
        side.setSizes([2500, 2700, 4800])
        side.setMinimumWidth(300)
        columns = QSplitter()
        columns.addWidget(self.map)
        columns.addWidget(side)
        columns.setCollapsible(0, False)
        columns.setSizes([7600, 2400])
        for splitter in (side, columns):
            splitter.setHandleWidth(2)
        foot = box(None, self.bar, self._controls(), margins=(8, 4, 8, 8), spacing=6)
        parts = (self._heading(), columns, self.hex_cursor.caption, foot)
        box(self, *parts).setStretchFactor(columns, 1)
        self.notice = Notice(self)

    def _heading(self) -> QWidget:
        self.title = label("", theme.font("window", 17, bold=True), theme.TEXT)
        self.subtitle = label("", theme.font("window", 12), theme.DIM)
        words = box(None, squeezable(self.title), squeezable(self.subtitle))
        back = Button("Back to the game", self.close_wanted.emit, key="Esc")
        peek = Button("Peek", self.peek_wanted.emit, key="P")
        peek.setCheckable(True)
        peek.setChecked(self._table.peeking)
        other_front = Button("Other front", self._show_other_front, key="W")
        self.eyes = QComboBox()
        self.eyes.setAccessibleName("Whose knowledge is shown")
        self.eyes.addItem("Everything", EVERYTHING)
        for side in SIDES:
            name = self._game.player(side) or f"the {self._game.rules.game.side_names[side]} side"
            self.eyes.addItem(f"As known to {name}", side)
        self.eyes.addItem("As known to both", PUBLIC)
        heading = QWidget()
        row = box(heading, back, words, across=True, margins=(8, 4, 8, 4), spacing=12)
        row.setStretchFactor(words, 1)
        for control, wanted in (
            (other_front, len(self._game.rules.maps) > 1),
            (peek, self._may_peek),
            (self.eyes, self.reader == EVERYTHING),
        ):
            row.addWidget(control)
            control.setVisible(wanted)
        return heading

    @property
    def _may_peek(self) -> bool:
        decision = self._table.decision
        return self._table.may_peek and not (decision and decision.secret)

    def _controls(self) -> QWidget:
        self.play_button = Button("Play", self.toggle_play, key="Space")
        self.play_button.setMinimumWidth(theme.px(126))
        steppers = [
            Button("« Turn", partial(self._page, -1)),
            Button("‹ Back", partial(self.step, -1)),
            Button("Step ›", partial(self.step, 1)),
            Button("Turn »", partial(self._page, 1)),
        ]
        for button in steppers:
            button.repeats = True
        self.pace = QComboBox()
        self.pace.setAccessibleName("Pace of the replay")
        self.pace.addItems(list(PACES))
        self.pace.setCurrentIndex(1)
        self.caption = label("", theme.font("window", 14), theme.TEXT)
        self.branch_button = Button("Play on from here…", self._ask_to_branch, key="G")
        controls = QWidget()
        row = box(
            controls,
            *steppers[:2], self.play_button, *steppers[2:], self.pace,
            squeezable(self.caption), self.branch_button,
            across=True, spacing=6,
        )  # fmt: skip
        row.insertSpacing(6, 8)
        row.setStretchFactor(self.caption, 1)
        self.branch_button.setVisible(not self._table.hotseat)
        return controls

    def _connect(self) -> None:
        self.bar.valueChanged.connect(self.go_to)
        self.map.hovered.connect(self._point_at)
        self.log.entry_clicked.connect(self._find_entry)
        self.log.rule_clicked.connect(self.rule_wanted)
        self.stack.rule_clicked.connect(self.rule_wanted)
        self.hex_cursor.caption.rule_clicked.connect(self.rule_wanted)
        self.notes.chosen.connect(partial(self.go_to, find=True))
        self.notes.changed.connect(self._keep_notes)
        self.notes.writing.connect(self.pause)
        self.notes.finished_writing.connect(self.bar.setFocus)
        self.eyes.activated.connect(self._change_eyes)
        for choice in (self.eyes, self.pace):
            choice.activated.connect(lambda: self.bar.setFocus())

    def _change_eyes(self) -> None:
        self.pause()
        timeline = Timeline(self._game, self.eyes.currentData(), cursor=self._cursor)
        self.playhead = Playhead(timeline, self.playhead.entry)
        self._show_timeline()

    def _show_timeline(self) -> None:
        self.bar.blockSignals(True)
        self.bar.setRange(0, self.timeline.last)
        self.bar.blockSignals(False)
        self.notes.show_remarks(self.timeline, self.reader)
        self.bar.show_marks(self.timeline.turns, self.notes.stops)
        self._show_moment()

    def _keep_notes(self) -> None:
        self.bar.show_marks(self.timeline.turns, self.notes.stops)
        self._table.keep_soon()

    def tell_of_trouble(self) -> None:
        """The replay covers the status bar, which would otherwise tell of it."""
        self._tell("The note is not saved yet", self._table.trouble)

    def _show_moment(self) -> None:
        stop, timeline, scene = self.playhead.stop, self.timeline, self.playhead.sight.scene
        self.map.set_scene(scene)
        self.map.set_highlights(Highlights())
        lines, news = timeline.log(stop), self.playhead.news
        self.log.set_entries(lines, len(lines) - len(news))
        self.title.setText(f"Replay · {scene.headline}")
        facts = (scene.turn.capitalize(), scene.score, knowledge(self._game, timeline.viewer))
        self.subtitle.setText(" · ".join(filter(None, facts)))
        self.caption.setText(lines[-1].text if lines else "")
        self.bar.blockSignals(True)
        self.bar.setValue(stop)
        self.bar.blockSignals(False)
        self.bar.setAccessibleDescription(f"{scene.headline}. {self.caption.text()}")
        self.branch_button.setEnabled(stop < timeline.last or self._game.outcome is None)
        self.notes.show_stop(stop)
        self._point_at(self._pointer)
        self.hex_cursor.follow()

    def _describe(self, hex: Hex) -> list[str]:
        assert self.map.hex_map
        return describe_past(self._table, self.playhead.sight, self.map.hex_map.id, hex)

    def _toggle_cursor(self) -> None:
        self.hex_cursor.toggle()
        if self.hex_cursor.hex is None:
            self.bar.setFocus()

    def _point_at(self, hex: Hex | None) -> None:
        self._pointer, counters = hex, self.playhead.sight.at(hex)
        if counters:
            self.stack.show_counters(f"Stack in {hex}", "", counters)
        else:
            self.stack.show_counters("Stack", "point at one on the map", ())

    def _move(self, move: Callable[[], object]) -> bool:
        """Whether the playhead went anywhere."""
        before = self.playhead.stop
        self._rehearsal.give_way()
        try:
            move()
        except DamagedHistory as error:
            self._tell("This moment cannot be shown", str(error))
        self._show_moment()
        return self.playhead.stop != before

    def go_to(self, stop: int, *, find: bool = False) -> None:
        """Unless it is to `find` the action, the map stays put, so that one place is watched."""
        self.pause()
        self._move(partial(self.playhead.go_to, stop))
        if find:
            placed = (line for line in reversed(self.timeline.log(stop)) if line.hexes)
            self._find_entry(next(placed, LogEntry("")))

    def _page(self, way: int) -> None:
        turn = self.timeline.turn_after if way > 0 else self.timeline.turn_before
        self.go_to(turn(self.playhead.stop))

    def step(self, way: int) -> None:
        self.pause()
        self._glide(self.playhead.step_on if way > 0 else self.playhead.step_back)

    def _glide(self, move: Callable[[], object]) -> float | None:
        """The seconds that it takes to show, or None if there was nowhere to go."""
        before, left = self.playhead.sight.scene, self.playhead.stop
        if not self._move(move):
            return None
        stop, after = self.playhead.stop, self.playhead.sight.scene
        news = self.timeline.news(max(stop, left), min(stop, left))
        bring_into_view(self.map, self._game.rules.maps, action_in(before, after, news))
        self.hex_cursor.follow()
        return self.map.animate(before, news if stop > left else ())

    @property
    def playing(self) -> bool:
        return self._clock.isActive()

    def toggle_play(self) -> None:
        if self.playing:
            self.pause()
            return
        if self.playhead.stop == self.timeline.last:
            self.go_to(0)
        self.play_button.configure("Pause", key="Space", look="gold")
        self._play_on()

    def pause(self) -> None:
        self._clock.stop()
        self.play_button.configure("Play", key="Space")

    def _play_on(self) -> None:
        seconds = self._glide(self.playhead.play_on)
        if seconds is None or self.playhead.stop == self.timeline.last:
            self.pause()
        else:
            rest = PACES[self.pace.currentText()]
            self._clock.start(min(round(seconds * 1000), 3 * rest) + rest)

    def _find_entry(self, entry: LogEntry) -> None:
        if entry.hexes:
            self.pause()
            bring_into_view(self.map, self._game.rules.maps, entry.hexes)
            self.map.set_highlights(Highlights(beacon=entry.hexes[-1]))
            self.hex_cursor.follow(entry.hexes[-1])

    def _show_other_front(self) -> None:
        others = (id for id, each in self._game.rules.maps.items() if each is not self.map.hex_map)
        if other := next(others, None):
            hexes = [stack.hex for stack in self.map.scene.stacks if stack.map == other]
            hexes = hexes or list(self._game.rules.maps[other].grid.axial)
            bring_into_view(self.map, self._game.rules.maps, [sorted(hexes)[len(hexes) // 2]])
            self.hex_cursor.follow()

    def _tell(self, title: str, text: str) -> None:
        self.pause()
        self.notice.tell(title, text, [Choice("OK", lambda: None, "Enter", gold=True)])

    def _ask_to_branch(self) -> None:
        self.pause()
        choices = [
            Choice("Cancel", lambda: None, "Esc"),
            Choice("Start a new game here", self._branch, "Enter", gold=True),
        ]
        self.notice.tell("Play on from here?", _BRANCHING, choices)

    def _branch(self) -> None:
        self.notes.keep_what_is_typed()
        self._table.keep()
        if trouble := self._table.trouble:
            self._tell("The present game cannot be kept", f"{trouble}\nNo new game was started.")
            return
        try:
            self.game_wanted.emit(game_after(self._game, self.playhead.entry))
        except NoFooting as error:
            self._tell("Play cannot go on from here", str(error))

    def finish(self) -> None:
        self.notes.keep_what_is_typed()
        self._clock.stop()
        self._rehearsal.end()

    def press(self, event: QKeyEvent) -> None:
        key = Qt.Key
        if self.notice.isVisible():
            if event.key() in (key.Key_Return, key.Key_Enter):
                self.notice.press("Enter")
            elif event.key() == key.Key_Escape:
                self.notice.hide()
            return
        keys: dict[int, Callable[[], object]] = {
            **dict.fromkeys((key.Key_Left, key.Key_Comma), partial(self.step, -1)),
            **dict.fromkeys((key.Key_Right, key.Key_Period), partial(self.step, 1)),
            **dict.fromkeys((key.Key_Escape, key.Key_F5), self.close_wanted.emit),
            **dict.fromkeys((key.Key_Plus, key.Key_Equal), partial(self.map.zoom_by, 1)),
            key.Key_Minus: partial(self.map.zoom_by, -1),
            key.Key_PageUp: partial(self._page, -1),
            key.Key_PageDown: partial(self._page, 1),
            key.Key_Home: partial(self.go_to, 0),
            key.Key_End: partial(self.go_to, self.timeline.last),
            key.Key_Space: self.toggle_play,
            key.Key_F2: self._toggle_cursor,
            key.Key_B: self.notes.toggle_bookmark,
            key.Key_T: self.notes.field.setFocus,
            key.Key_W: self._show_other_front,
        }
        if self._may_peek:
            keys[key.Key_P] = self.peek_wanted.emit
        if not self._table.hotseat:
            keys[key.Key_G] = self.branch_button.click
        if run := keys.get(event.key()):
            run()
