import pytest
from web.serving import front

from kamchatka import load_board
from kamchatka.table.errors import Forbidden
from kamchatka.table.membership import Member, Membership
from kamchatka.table.table_spec import Seat, TableSpec


@pytest.mark.parametrize(
    ("second", "asked", "allowed"),
    [("easy", None, True), ("easy", False, False), (None, None, False), (None, True, True)],
)
def test_hints_are_for_one_person_unless_the_spec_says(
    registry, reopen, run, second, asked, allowed
):
    spec = TableSpec([Seat("Ann"), Seat("Bo", bot=second), Seat("Cy", bot="easy")], hints=asked)
    table = reopen(run(registry.create(spec, load_board())))
    assert (spec.allows_hints, table.hints) == (allowed, allowed)


def test_a_view_is_for_the_token_that_holds_the_seat(table_at):
    membership = Membership(TableSpec([]), "", members=(Member(1, "Bo", "bo's"),))
    table = table_at(front(), membership)
    assert table.seating.view_of("bo's", is_host=False).me == "Bo"
    with pytest.raises(Forbidden):
        table.seating.view_of("another", is_host=True)


def test_at_one_screen_the_host_gets_the_view_of_the_person_to_move(table_at):
    assert table_at(front(to_move="Bo")).seating.view_of(None, is_host=True).me == "Bo"
    with pytest.raises(Forbidden):
        table_at(front()).seating.view_of(None, is_host=False)
    with pytest.raises(ValueError, match="is to move"):
        table_at(front(), seats="bot:easy human human").seating.view_of(None, is_host=True)
