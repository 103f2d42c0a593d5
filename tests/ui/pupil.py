"""A newcomer, who knows only what the coach's card says and where its arrow points."""

from PySide6.QtCore import Qt

from sinaiwar.ui.aids.lessons.aid import LessonAid

MOST_GESTURES = 400


class Pupil:
    """`read` has the title of each card that he has seen."""

    def __init__(self, hands):
        self.hands, self.read = hands, []

    def begin(self, game):
        self.hands.window.show_library()
        shelves = self.hands.window.library.shelves
        shelf = next(each for each in shelves if each.cards[0].listing.game == game)
        self.hands.scroll_to(shelf.learn)
        self.hands.click(shelf.learn)
        return self

    @property
    def coach(self):
        coach = self.hands.screen.aids.find(LessonAid).coach
        self.hands.settle()
        self.hands.settle()
        return coach

    @property
    def title(self):
        return self.coach.card.title.text()

    @property
    def told(self):
        return self.coach.card.direction.text().removeprefix("→ ")

    def obey(self):
        hands, coach, told = self.hands, self.coach, self.told
        assert coach.card.isVisible()
        self.read += [self.title] * (self.read[-1:] != [self.title])
        if told.startswith("Press Esc"):
            hands.key(Qt.Key.Key_Escape)
        elif told.startswith("Press “Next”"):
            hands.press("Next")
        else:
            assert coach.pointer.isVisible(), f"'{told}' points at nothing"
            point = coach.pointer.target.center()
            if "“" in told:
                assert f"“{hands.screen.childAt(point).words}”" in told
                hands.click(hands.screen, point)
            else:
                self._click_as(told, point)
        assert not hands.controller.refusal, f"'{told}' was refused"
        assert not hands.screen.curtain.isVisible()

    def _click_as(self, told, point):
        keys, buttons = Qt.KeyboardModifier, Qt.MouseButton
        held = keys.ControlModifier if told.startswith("Ctrl+click") else keys.NoModifier
        button = buttons.RightButton if told.startswith("Right-click") else buttons.LeftButton
        self.hands.click(self.hands.screen, point, held, button)

    def obey_until(self, title=None):
        """By default, to the end of the game."""
        for _ in range(MOST_GESTURES):
            if self.title == title or not self.hands.game.decision:
                assert title in (None, self.title), f"the game ended after {self.read}"
                return
            self.obey()
        raise AssertionError(f"the lesson goes round in circles: {self.read[-3:]}, {self.told}")
