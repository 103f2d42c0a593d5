"""options, and --option."""

import pytest

import sinaiwar

DOV = "valley/aryeh-dov"


def test_the_list_gives_each_option_with_its_rule(run):
    text, listed = run.text("options", "valley"), run.json("options", "valley")
    assert "orders  Orders  [BCS 2.4a]" in text
    assert "[house rule, BCS 5.4c]" in text
    assert all(f"{option['id']}  " in text for option in listed)
    assert "valley" in run.refusal("options", "valey")


def test_selfplay_uses_them_and_a_save_keeps_them(run):
    options = "--option", "orders,smoothing", "--option", "simplified-air"
    result = run.json("selfplay", DOV, *options, "--stop-after", 10, "--save", "a.yaml")
    assert "VoT 5.1" in result["rules_used"]
    assert sinaiwar.load("a.yaml").options == ("orders", "smoothing", "simplified-air")
    assert "option" in run.refusal("selfplay", "a.yaml", "--option", "soft-jumps")


@pytest.mark.parametrize(
    ("options", "message"),
    [("ordres", "orders"), ("simplified-air,chosen-emphasis", "cannot be used together")],
)
def test_selfplay_refuses_a_misspelling_or_a_clash(run, options, message):
    assert message in run.refusal("selfplay", DOV, "--option", options)
