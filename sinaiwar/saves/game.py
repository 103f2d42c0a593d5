"""A game that can be saved and loaded."""

import contextlib
import operator
import re
import secrets
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.structs import asdict

from sinaiwar import games
from sinaiwar.content.component_set import ComponentSet
from sinaiwar.content.errors import FileError
from sinaiwar.content.names import proper_name
from sinaiwar.content.reader import Document
from sinaiwar.engine import game as engine
from sinaiwar.engine import history, rule_options
from sinaiwar.engine.footing import NoFooting, runner_after
from sinaiwar.engine.game import Account, RuleFault
from sinaiwar.engine.log import EVERYTHING, Clerk, LogEntry
from sinaiwar.engine.ruleset import Ruleset
from sinaiwar.engine.runner import RestPoint, Runner, TailError
from sinaiwar.saves import annals, carried, format, journal
from sinaiwar.saves.files import write_atomically
from sinaiwar.saves.format import Earlier, Fault, SaveFile, Seating, Snapshot
from sinaiwar.saves.margin import Margin

T = TypeVar("T")

_NOT_PLAYED_AGAIN = "The last few actions of this autosave could not be played again."
_OTHER_COMPONENTS = (
    "That moment does not suit the components taken up since. The replay can play on from it"
)


class Game(engine.Game[Any]):
    def __init__(self, runner: Runner[Any], account: Account, past: Iterable[str]) -> None:
        super().__init__(runner, account, past)
        self.seating, self.margin = Seating(), Margin()
        self.path: Path | None = None
        """The file that it was loaded from."""
        self.notices: list[str] = []
        """What the players should know about how the game was loaded."""
        self.earlier_components: list[tuple[int, ComponentSet]] = []
        """For each set that was given up: the entry of the history that did so, and the set."""

    def take_up(self, own: ComponentSet | None = None) -> list[str]:
        """Play on with the user's current components, or others. Gives each value that changes.

        Raises `FileError` for a faulty set, and `IllegalChoice` if the game could not go on
        with it. Either way, nothing has changed.
        """
        from sinaiwar.saves.take_up import Proposal

        proposal = Proposal(self, own)
        if not proposal.is_empty:
            proposal.check()
            self.earlier_components.append((len(self.history), self.rules.own))
            self.change_rules(proposal.rules, proposal.log_entries())
        return [f"{each.component}: {each}" for each in proposal.differences]

    def rules_at(self, index: int) -> Ruleset[Any]:
        """With the components that were in play at an entry of the history."""
        own = next((own for until, own in self.earlier_components if index < until), None)
        return self.rules if own is None else self.rules.game.open(self.rules.source, own)

    def _runner_after(self, index: int) -> Runner[Any]:
        """A rewind keeps the present components, as it keeps the log that tells of them."""
        from sinaiwar.saves.take_up import Impossible, require_same_course

        if any(index < until for until, _ in self.earlier_components):
            try:
                runner = runner_after(self.rules_at(index), self.seed, self.history, index, Clerk())
                require_same_course(runner, self.rules)
            except (Impossible, FileError):
                raise NoFooting(_OTHER_COMPONENTS) from None
        return super()._runner_after(index)

    def save(self, path: str | Path) -> None:
        """Write the game as YAML. On `FileError`, any earlier file is as it was."""
        write_atomically(Path(path), self.save_parts())

    def save_text(self) -> str:
        return b"".join(self.save_parts()).decode()

    def save_parts(self, fault: Fault | None = None) -> Iterator[bytes]:
        """The file a little at a time, since it may be large. Its head is all in one part."""
        from sinaiwar.saves.head import head_parts  # PyYAML is slow to import

        yield b""
        yield from head_parts(self.head(fault))
        log = map(msgspec.json.encode, self.clerk.entries)
        yield from annals.written(log, map(str.encode, self.history))

    def head(self, fault: Fault | None = None) -> SaveFile:
        """What a save holds besides the log and the history."""
        point, source = self.runner.rest_point, self.rules.source
        state = msgspec.msgpack.decode(point.packed)
        shipped = games.shipped_scenarios().get(self.rules.listing.id)
        return SaveFile(
            sinaiwar_save=format.FORMAT,
            scenario=self.rules.listing.id,
            seed=self.seed,
            seating=self.seating,
            account=self.account,
            digest=self.runner.digest(),
            tail=self.runner.tail,
            snapshot=msgspec.convert(asdict(point) | {"state": state}, Snapshot),
            rules_used=dict(sorted(self.clerk.rules_used.items())),
            scenario_text=None if str(shipped) == source.file else source.text,
            components=dict(self.rules.own.overlays),
            earlier_components=[
                Earlier(until, dict(own.overlays)) for until, own in self.earlier_components
            ],
            margin=None if self.margin == Margin() else self.margin,
            fault=fault,
        )


def new_game(scenario: str | Path, seed: int | None = None, options: Iterable[str] = ()) -> Game:
    """Start a scenario, named as `GAME/NAME` or by the path of its file.

    `options` are the ids of optional rules and house rules; a bad one raises `FileError`.
    """
    return start(scenario_rules(scenario), seed, options)


def scenario_rules(scenario: str | Path) -> Ruleset[Any]:
    document = games.find_scenario(scenario)
    if format.is_save(document):
        raise document.error("this is a saved game, not a scenario", format.MARK)
    return games.open_scenario(document)


def start(rules: Ruleset[Any], seed: int | None = None, options: Iterable[str] = ()) -> Game:
    seed = secrets.randbits(48) if seed is None else operator.index(seed)
    try:
        ids = rule_options.chosen(rules.options, options)
    except ValueError as error:
        raise FileError(rules.listing.id, str(error)) from None
    return Game(Game.first_runner(rules, seed, ids), Account(), [])


def load(path: str | Path) -> Game:
    """Open a saved game. A file that cannot be used raises `FileError`."""
    return from_document(annals.read(path))


def open_game(name: str | Path, seed: int | None = None, options: Iterable[str] = ()) -> Game:
    """Go on with a save, or start a scenario, whichever `name` is."""
    return open_document(annals.read(games.find_file(name)), seed, options)


def open_document(document: Document, seed: int | None = None, options: Iterable[str] = ()) -> Game:
    if not format.is_save(document):
        return start(games.open_scenario(document), seed, options)
    if list(options):
        raise FileError(document.file, "a saved game keeps the options that it was started with")
    return from_document(document)


def from_document(document: Document) -> Game:
    save, game = format.from_document(document), None
    if not isinstance(document, annals.Vouched):
        _decoded(document, "history", save.history, _is_sound)
    try:
        lines = journal.read_journal(Path(document.file), document.text)
    except FileError:
        game = _opened(document, save)
        game.notices.append(_NOT_PLAYED_AGAIN)
        return game
    # If it is damaged, `_play_again` will meet it and tell of it.
    with contextlib.suppress(ValueError, RecursionError, FileError):
        if found := journal.last_restatement(lines):
            game, lines = _restated(document, save, found[0]), found[1]
    game = game or _opened(document, save)
    _play_again(game, lines)
    return game


def _restated(document: Document, save: SaveFile, restatement: journal.Restatement) -> Game:
    _decoded(document, "history", restatement.history, _is_sound)
    log, past = _annals(document, save)
    later = annals.Vouched(document.file, document.text, restatement.as_read())
    later.log = annals.Amended(log, restatement.log_kept, restatement.log)
    later.history = annals.Amended(past, restatement.history_kept, restatement.history)
    return _opened(later, format.from_document(later))


def _opened(document: Document, save: SaveFile) -> Game:
    rules = carried.rules_of(document, save)
    try:
        game = _restored(document, save, rules)
    except FileError as error:
        game = _respelled(document, save, rules, error)
    else:
        if game.notices:
            game = _respelled(document, save, rules, game)
    game.path, game.margin = Path(document.file), _margin(document, save, rules)
    game.earlier_components = carried.earlier_sets(document, save, rules)
    return game


def _is_sound(entry: str) -> bool:
    """Only the answer is kept, since the entries of a long history would fill the memory."""
    return bool(history.check(entry))


def _annals(document: Document, save: SaveFile) -> tuple[Iterable[str], Iterable[str]]:
    lists = document if isinstance(document, annals.Vouched) else save
    return lists.log, lists.history


def _respelled(
    document: Document, save: SaveFile, rules: Ruleset[Any], as_spelled: Game | FileError
) -> Game:
    """A second reading of a save that was edited, whose names may be in another letter case."""
    from sinaiwar.saves.vocabulary import Vocabulary  # few launches need it

    words = Vocabulary(rules, _annals(document, save)[1])
    edited = {key: document.data[key] for key in map(document.key, ("snapshot", "tail"))}
    if (fitted := {key: words.fit(part) for key, part in edited.items()}) != edited:
        document.data |= fitted
        try:
            again = document.convert(SaveFile)
            save = msgspec.structs.replace(save, snapshot=again.snapshot, tail=again.tail)
            return _restored(document, save, rules)
        except FileError as error:
            as_spelled = as_spelled if isinstance(as_spelled, Game) else error
    if isinstance(as_spelled, Game):
        return as_spelled
    cause = as_spelled.cause
    hint = "" if "did you mean" in cause else words.hint(fitted, cause)
    raise FileError(as_spelled.file, cause + hint, as_spelled.line) from as_spelled


def _margin(document: Document, save: SaveFile, rules: Ruleset[Any]) -> Margin:
    margin = save.margin or Margin()
    for index, note in enumerate(margin.map_notes):
        path = ("margin", "map_notes", index)
        note.map = proper_name(document, note.map, rules.maps, "map", *path)
        hex_map = rules.maps[note.map]
        for key in ("hex", "to") if note.to else ("hex",):
            if (hex := hex_map.find(text := getattr(note, key))) is None:
                raise document.error(f"'{text}' is not a hex of the map{hex_map.hint(text)}", *path)
            setattr(note, key, hex)
    return margin


def _restored(document: Document, save: SaveFile, rules: Ruleset[Any]) -> Game:
    state = document.convert(rules.state_type, "snapshot", "state")
    clerk, (log, past) = Clerk(), _annals(document, save)
    clerk.entries = _decoded(document, "log", log, msgspec.json.Decoder(LogEntry).decode)
    clerk.rules_used.update(save.rules_used)
    snapshot = save.snapshot
    try:
        point = RestPoint(
            msgspec.msgpack.encode(state),
            snapshot.open_rolls,
            snapshot.secret_rolls,
            snapshot.log_length,
            snapshot.own_dice,
            snapshot.roller,
        )
        if (faults := rules.faults(state)) and not _is_as_played(rules, save, point):
            raise FileError(
                document.file, f"impossible position: {faults[0]}", _line_of(document, faults[0])
            )
        game = _resume(rules, save, point, clerk, past)
        if faults and (faults := rules.faults(game.runner.state)):
            game.notices.append(
                f"A fault in the rules has left an impossible position: {faults[0]}. "
                "The umpire can put it right, or rewind the game."
            )
        if game.notices or save.scenario_text or save.components:  # it may not be as it was played
            rules.guide(game.known_to(EVERYTHING)).scene()
        if question := game.runner.question:
            question.outlined()
    except Exception as error:
        if isinstance(error, FileError) and error.file == document.file:
            raise
        why = error.cause if isinstance(error, FileError) else repr(error)
        cause = f"play cannot go on from this position ({why})"
        raise document.error(cause, "snapshot", "state") from error
    return game


def _is_as_played(rules: Ruleset[Any], save: SaveFile, point: RestPoint) -> bool:
    """Whether it leads to the position that was saved. To refuse it would then lose the game."""
    with contextlib.suppress(Exception):
        return Runner.resume(rules, save.seed, point, save.tail, Clerk()).digest() == save.digest
    return False


def _decoded(
    document: Document, key: str, lines: Iterable[str], decode: Callable[[str], T]
) -> list[T]:
    found = []
    for index, line in enumerate(lines):
        try:
            found.append(decode(line))
        except (msgspec.DecodeError, RecursionError) as error:
            raise document.error(f"a damaged entry of the {key}: {error}", key, index) from None
    return found


def _line_of(document: Document, fault: str) -> int:
    """The line of the thing that a fault is about, or of the word in it that the fault quotes."""
    state = annals.head_of(document.text).split("\n")
    line = document.line("snapshot", "state")

    def first(pattern: str) -> int:
        found = (n for n, text in enumerate(state, 1) if n >= line and re.search(pattern, text))
        return next(found, 0)

    names = re.findall(r"^[\w/-]+(?=:)|[\w/-]*[/-][\w/-]+", fault)
    line = next(filter(None, (first(rf"^ +{re.escape(name)}:") for name in names)), line)
    quoted = re.search(r": '([^']+)'", fault)
    return (first(rf"(?<![\w./-]){re.escape(quoted[1])}(?![\w./-])") if quoted else 0) or line


def _resume(
    rules: Ruleset[Any], save: SaveFile, point: RestPoint, clerk: Clerk, past: Iterable[str]
) -> Game:
    with contextlib.suppress(TailError):
        runner = Runner.resume(rules, save.seed, point, save.tail, clerk)
        if runner.digest() == save.digest:
            game = Game(runner, save.account, past)
            game.seating = save.seating
            return game
    del clerk.entries[point.log_length :]
    runner = Runner.at(rules, save.seed, point, clerk)
    runner.run()
    decisions = max(save.account.decisions - len(save.tail), 0)
    game = Game(runner, msgspec.structs.replace(save.account, decisions=decisions), past)
    game.seating = msgspec.structs.replace(save.seating, sketch=None, seen={}, unwarned=[])
    game.record_position()
    game.notices.append(
        "The save was edited, or the rules have changed since it was made. Play goes on from "
        + ("just before its last action." if save.tail else "the position that it holds.")
    )
    return game


def _play_again(game: Game, lines: bytes) -> None:
    try:
        for line in journal.deeds(lines):
            if isinstance(line, journal.Sketch):
                game.seating.sketch = line.sketch
                continue
            game.perform(line)
            if line.ends_drafting:
                game.seating.sketch = None
    except (ValueError, RuleFault, FileError):
        game.notices.append(_NOT_PLAYED_AGAIN)
