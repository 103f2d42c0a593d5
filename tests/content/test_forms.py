"""A file of each kind opens alike in every form in which people keep it."""

import re

import pytest

from sinaiwar import FileError
from tests.content.forms import FORMS
from tests.content.kinds import KINDS, Kind

NAME = "מלחמת יום כיפור/حرب أكتوبر 1973.YAML"


@pytest.fixture
def meaning(tmp_path):
    def meaning(kind, raw):
        (path := tmp_path / NAME).parent.mkdir(exist_ok=True)
        path.write_bytes(raw)
        return kind.meaning(path)

    return meaning


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_in_capitals_and_as_windows_keeps_it(kind, meaning):
    text = kind.sample()
    for form in ("names in another case", "keys in capitals", "comments and blank lines"):
        text = FORMS[form](text).decode()
    assert meaning(kind, FORMS["UTF-16"](text)) == meaning(kind, kind.sample().encode())


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_in_each_form(kind, meaning):
    expected = meaning(kind, kind.sample().encode())
    differing = [n for n, form in FORMS.items() if meaning(kind, form(kind.sample())) != expected]
    assert differing == []


@pytest.mark.parametrize("form", FORMS)
def test_no_form_is_the_file_as_it_was(form):
    text = Kind("crisis" if "hexes" in form else "valley", "save").sample()
    assert FORMS[form](text) != text.encode()


@pytest.mark.parametrize(
    ("kind", "pattern", "new", "cause"),
    [
        ("valley/save", r"(day: )'[\d-]+'", r"\g<1>8/10/1973", "write 8 Oct 1973 or 10 Aug 1973"),
        ("valley/save", r"(il-143/hq:(?s:.*?)hex: B\d+\.)\d\d", r"\g<1>2", "a row has two digits"),
        ("valley/save", r"(eg-21:(?s:.*?)front: )sinai", r"\1sinia", "did you mean 'sinai'"),
        ("crisis/save", "set_up: own", "set_up: owm", "did you mean 'own'"),
        ("crisis/save", r"{decisions:", "{decision:", "did you mean 'decisions'"),
        ("elusive/save", r"fuel: ", "feul: ", "did you mean 'fuel'"),
        ("crisis/scenario", "T113", "T1113", "did you mean 'T113'"),
        ("elusive/scenario", "type: f4e", "type: f-4e", "did you mean 'f4e'"),
        ("crisis/map", "- kind: lake", "- kind: lkae", "did you mean 'lake'"),
        ("valley/counters", ": il_tank_co$", ": il_tank_coy", "did you mean 'il_tank_co'"),
        ("crisis/counters", "kind: il_tank,", "kind: il_tnak,", "did you mean 'il_tank'"),
        ("elusive/counters", "{30mm DEFA", "{30mm DEFFA", "did you mean '30mm DEFA'"),
        ("crisis/lesson", "show: Tank25", "show: Tank255", "did you mean 'Tank25'"),
    ],
)
def test_a_slip_gets_a_suggestion(meaning, kind, pattern, new, cause):
    kind = Kind(*kind.split("/"))
    text, count = re.subn(pattern, new, kind.sample(), count=1, flags=re.MULTILINE)
    assert count
    with pytest.raises(FileError, match=cause):
        meaning(kind, text.encode())
