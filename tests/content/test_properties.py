"""Whatever the input, it is refused cleanly or survives a round trip. See benchmarks/fuzz.py."""

from datetime import date
from random import Random

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from sinaiwar import FileError
from sinaiwar.content.dates import read_date, readings
from sinaiwar.content.reader import from_bytes
from tests.content.kinds import KINDS
from tests.content.mutants import is_read, mutant
from tests.content.side_files import TRIALS

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
WORDS = st.text("aN0.-:#'\" ,[{&*!\\\néש", max_size=6) | st.sampled_from(["0110", "50.20", "null"])
TREES = st.recursive(
    WORDS | st.none(), lambda part: st.lists(part) | st.dictionaries(WORDS, part), max_leaves=8
)


@seeded
@given(TREES, st.sampled_from([True, False, None]), st.sampled_from(["utf-8", "utf-16"]))
def test_what_a_yaml_writer_wrote_is_read_back(tree, brackets, encoding):
    text = yaml.safe_dump({"a": tree}, default_flow_style=brackets, allow_unicode=True)
    assert from_bytes(text.encode(encoding), "f").data == {"a": tree}


@seeded
@given(st.binary() | WORDS.map(lambda word: f"a: {word}".encode()))
def test_any_bytes_are_refused_or_survive(raw):
    try:
        data = from_bytes(raw, "f").data
    except FileError as error:
        assert error.line
    else:
        assert from_bytes(yaml.safe_dump(data).encode(), "f").data == data


@seeded
@given(st.dates(date(1967, 1, 1), date(1973, 12, 31)), st.sampled_from("/.-"))
def test_a_date_in_figures_is_read_unless_it_has_two_meanings(day, gap):
    for first, second in ((day.day, day.month), (day.month, day.day)):
        text = gap.join(map(str, (first, second, day.year)))
        assert day in readings(text)
        assert read_date(text) == (day if day.day > 12 or day.day == day.month else None)


@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 32), marks=pytest.mark.slow)])
@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_a_damaged_file_is_refused_or_survives(kind, seeds, tmp_path):
    path, refused = tmp_path / "mutant.yaml", 0
    for seed in seeds:
        path.write_bytes(mutant(kind.sample(), Random(seed)))
        refused += not is_read(kind, path)
    assert refused or len(seeds) < 10


@pytest.mark.parametrize("reader", TRIALS)
def test_a_damaged_journal_zip_or_table_is_refused_or_survives(reader, tmp_path_factory):
    outcomes = {TRIALS[reader](tmp_path_factory.mktemp(reader), Random(seed)) for seed in range(30)}
    assert outcomes == {True, False}
