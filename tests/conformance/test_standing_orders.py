"""“Don’t ask again” may be ticked before any button of a routine question."""

from sinaiwar.controller.controller import Controller
from sinaiwar.controller.table import Table
from tests.conformance.recording import every_scenario, recording


@every_scenario
def test_no_button_becomes_an_order_that_answers_without_end(scenario):
    played = recording(scenario)
    for moment in (each for each in played.one_of_each_topic() if each.decision.routine):
        buttons = {o.verb: o for o in moment.decision.options if not (o.piece or o.hex)}
        for option in buttons.values():
            game = played.game_at(moment)
            game.seating.mode = "solo"
            table = Table(game.rules, game)
            table.autosave, controller = None, Controller(table)
            setting, controller.remember = table.own.guide.is_setting(option), True
            controller._follow([option])
            assert not controller.fault and not controller.refusal, option
            assert (bool(game.account.orders), controller.remember) == (not setting, setting)
