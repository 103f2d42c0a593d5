"""The quick parser must agree with the full one, or give up."""

from random import Random

import pytest

from sinaiwar.content.folders import RESOURCES, SCENARIOS
from sinaiwar.content.full_yaml import parse_fully
from sinaiwar.content.quick_yaml import quickly
from tests.saves.specimens import mid_step_text

SAMPLE = """\
# a note
name: It's 3:1, or so  # another
'a key': "b # c"
nothing:
flat: [B1.10, -1, two words,
  +2]
none: [null, 'null', '', 'it''s']
rows:
- {id: a, 'b': [1, {}], c: {d: null},
  e: []}
- - x
  - y: z
    w: >-
      one
      two

deep:
  er:
    - >-
      three # four
    - k: v
"""
PIECES = [*"\n\n\n    ::--[]{},,''\"#?&*!|>%@~\\\t\x85é.a", ": ", "- ", "\n  ", "null", "---", "<<"]


def agrees(text):
    data = quickly(text)
    assert data is None or repr(data) == repr(parse_fully(text, "any.yaml").data), text
    return data is not None


def test_it_reads_the_shipped_files_and_saves():
    for path in [*RESOURCES.rglob("*.yaml"), *SCENARIOS.rglob("*.yaml")]:
        agrees(path.read_text(encoding="utf-8"))
    launched = [*(RESOURCES / "valley").rglob("*.yaml"), SCENARIOS / "valley/campaign.yaml"]
    assert [path.name for path in launched if not quickly(path.read_text(encoding="utf-8"))] == []
    assert agrees(SAMPLE) and agrees(mid_step_text())


@pytest.mark.parametrize("rounds", [3_000, pytest.param(50_000, marks=pytest.mark.slow)])
def test_it_never_differs_over_damaged_text(rounds):
    random, read = Random(1), 0
    for _ in range(rounds):
        text = SAMPLE
        for _ in range(random.randint(1, 3)):
            at, new = random.randrange(len(text)), random.choice(["", random.choice(PIECES)])
            text = text[:at] + new + text[at + random.choice([0, 0, 1, 2, 9]) :]
        read += agrees(text)
    assert rounds / 10 < read < rounds


@pytest.mark.parametrize(
    "text",
    ["", "- a", "a: 1\na: 2", "a: {b: 1, b: 2}", "null: 1", "'<<': {a: b}", "a: " + "[" * 5000],
    ids=lambda text: text[:20],
)
def test_it_leaves_faults_and_merges_to_the_full_parser(text):
    assert quickly(text) is None
