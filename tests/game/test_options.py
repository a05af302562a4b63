"""The table of options, and what is made from it."""

import pytest

from kamchatka import Rules
from kamchatka.engine.goals.registry import GOALS
from kamchatka.game.rules import OPTIONS, in_force, meaning, parse_rules
from kamchatka.messages import Message


@pytest.mark.parametrize("name", OPTIONS)
def test_every_value_can_be_typed_and_has_the_words_that_the_form_needs(name):
    option, key = OPTIONS[name], name.replace("_", "-")
    assert Message(f"option-{key}")
    for value in option.choices or (None, *option.limits):
        typed = option.absent if value is None else str(value).lower()
        assert getattr(parse_rules([f"{name}={typed}"]), name) == value
        assert meaning(name, value).endswith(".")
        assert Message(f"option-{key}-{typed if option.choices else 'absent'}")


def test_each_value_of_the_goal_has_its_module():
    assert OPTIONS["goal"].choices == tuple(goal.name for goal in GOALS)


def test_the_rules_in_force_leave_out_those_of_another_goal():
    rules = Rules(round_limit=12, capitals_to_win=2, fortify="connected")
    assert in_force(rules)["winning"] == ["After round 12, the most territories win."]
    assert in_force(rules)["fortify"][0] == "Move armies along any chain of your own territories."
    assert in_force(rules.replace(goal="capital"))["winning"][0].endswith("2 of the others.")
