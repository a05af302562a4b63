"""The bots' sense in the variants. Their strength is measured in benchmarks/bots_variants.py."""

import pytest
from playing import NAMES, game_at

from kamchatka import Game, Rules, bots, moves, odds
from kamchatka.arena import Match
from kamchatka.bots.builtin import new_policy
from kamchatka.bots.knowledge import battle_table
from kamchatka.game.internal import public_of, setting_of, window_of

FOUR = NAMES[:4]
SEARCHING = ["medium", "hard", "expert:900", "master:900"]
# Bo's stack threatens Ann's South America, and both have easier prey in Cy and Di.
STAND_OFF = {
    "*": ["Cy", 2],
    "asia": ["Di", 2],
    "ural": ["Cy", 9],
    "iceland": ["Di", 9],
    "south-america": ["Ann", 1],
    "brazil": ["Ann", 6],
    "venezuela": ["Ann", 12],
    "africa": ["Bo", 1],
    "north-africa": ["Bo", 12],
    "egypt": ["Bo", 5],
    "east-africa": ["Bo", 5],
}


def turn_of(name, game):
    """Let a bot play the rest of the turn, and return its moves."""
    bot, player, made = bots.create(name, seed=1), game.to_move, []
    while game.to_move == player:
        made.append(bot.choose(game.view(player)))
        game.play(made[-1])
    return made


def of_kind(made, kind):
    return [move for move in made if isinstance(move, kind)]


def with_truces(board=STAND_OFF, rules=None, **given):
    return game_at(board, players=FOUR, rules={"truces": True} | (rules or {}), **given)


def offered_by_bo(**given):
    offer = {"from": "Bo", "to": "Ann", "turns": 3}
    return with_truces(phase="start", truce_offers=[offer], **given)


@pytest.mark.parametrize("name", ["greedy", "easy", *SEARCHING])
def test_it_accepts_a_truce_with_a_stronger_neighbour(name):
    assert moves.AcceptTruce("Bo") in turn_of(name, offered_by_bo())


@pytest.mark.parametrize("name", ["greedy", "easy", *SEARCHING])
def test_it_makes_no_truce_with_its_target(name):
    targets = {"Ann": "Bo", "Bo": "Cy", "Cy": "Di", "Di": "Ann"}
    game = offered_by_bo(rules={"goal": "assassin"}, targets=targets)
    assert not of_kind(turn_of(name, game), moves.AcceptTruce)


def test_it_refuses_a_truce_to_a_player_whom_it_can_eliminate():
    board = STAND_OFF | {"africa": ["Cy", 2], "north-africa": ["Bo", 3], "brazil": ["Ann", 15]}
    board |= {"egypt": ["Cy", 2], "east-africa": ["Cy", 2]}
    cards = {"Bo": ["peru", "japan", "ural", "siam"]}
    game = offered_by_bo(board=board, cards=cards, sets_traded=6)
    turn_of("hard", game)
    assert not game.is_playing("Bo")


def test_even_a_new_bot_each_turn_asks_a_player_only_every_third_round():
    asked = [
        round
        for round in range(1, 7)
        for offer in of_kind(turn_of("hard", with_truces(round=round)), moves.OfferTruce)
        if offer.player == "Bo"
    ]
    assert len(asked) == 2
    assert asked[1] - asked[0] == 3


@pytest.mark.parametrize("name", ["easy", "hard"])
def test_it_leaves_a_quiet_border_until_the_truce_is_about_to_end(name):
    def guard_of_brazil(turns):
        board = STAND_OFF | {"brazil": ["Ann", 12], "central-america": ["Cy", 12]}
        board |= {"venezuela": ["Ann", 8]}
        game = with_truces(board, truces=[{"from": "Ann", "to": "Bo", "turns": turns}])
        turn_of(name, game)
        return game.armies("brazil")

    assert guard_of_brazil(turns=3) == 1
    assert guard_of_brazil(turns=1) > 5


def test_it_gives_its_armies_to_a_teammate_who_is_about_to_fall():
    board = {"*": ["Bo", 2], "australia": ["Ann", 1], "asia": ["Ann", 1], "europe": ["Di", 2]}
    board |= {"north-america": ["Di", 2], "madagascar": ["Cy", 5], "east-africa": ["Bo", 6]}
    cards = {"Cy": ["peru", "china", "siam", "japan"]}
    given = {"cards": cards, "sets_traded": 6, "phase": "start"}
    game = game_at(board, players=FOUR, rules={"teams": 2}, **given)
    turn_of("hard", game)
    assert game.armies("madagascar") > 5


@pytest.mark.parametrize("name", ["easy", "hard"])
def test_it_claims_nothing_in_a_teammates_continent(name):
    game = Game.new(FOUR, Rules(teams=2), seed=1)
    seated = {player: bots.create(name, seed=1) for player in FOUR}
    for _ in range(16):
        game.play(seated[game.to_move].choose(game.view(game.to_move)))
    for team in game.teams:
        one, other = (
            {game.board.territories[each].continent for each in game.territories(player)}
            for player in team
        )
        assert not one & other


@pytest.mark.parametrize("name", SEARCHING)
def test_it_takes_its_share_or_its_target_when_it_can(name):
    board = {"asia": ["Ann", 1], "australia": ["Ann", 1], "middle-east": ["Ann", 30]}
    share = game_at(board | {"peru": ["Bo", 60]}, rules={"goal": "share", "share": 55})
    targets = {"Ann": "Cy", "Bo": "Ann", "Cy": "Bo"}
    hunt = game_at(board | {"madagascar": ["Cy", 9]}, rules={"goal": "assassin"}, targets=targets)
    for game in share, hunt:
        turn_of(name, game)
        assert game.winners == ("Ann",)


def test_a_share_that_is_held_already_still_takes_a_conquest():
    game = game_at({"*": ["Ann", 12], "peru": ["Bo", 1]}, rules={"goal": "share"})
    turn_of("hard", game)
    assert game.ending == "share"


def test_it_knows_a_capitals_dice_and_steady_ones():
    rules = {"goal": "capital", "capital_dice": 3, "dice": "steady"}
    game = game_at(rules=rules, capitals={"Ann": "alaska", "Bo": "peru", "Cy": "madagascar"})
    public, setting = public_of(game), setting_of(game)
    for territory, dice in ("peru", 3), ("japan", 2):
        table = battle_table(public.options).at(public, setting.territory(territory))
        exact = odds.battle(10, 7, dice=odds.Dice(defender_dice=dice), steady=True)
        assert table.fight(10.0, 0.0, 7.0)[0] == pytest.approx(exact.win, abs=1e-6)


def test_under_trench_one_stack_takes_several_neighbours():
    board = {"australia": ["Bo", 1], "siam": ["Ann", 1], "eastern-australia": ["Ann", 1]}
    game = game_at(board | {"indonesia": ["Ann", 20]}, rules={"trench": True})
    turn_of("hard", game)
    assert "australia" in game.income("Ann").continents


@pytest.mark.parametrize("name", ["greedy", "easy", "hard"])
def test_it_uses_several_fortifying_moves(name):
    board = {"*": ["Bo", 30], "south-america": ["Ann", 1], "peru": ["Ann", 5]}
    game = game_at(board | {"argentina": ["Ann", 5]}, rules={"fortify_moves": "unlimited"})
    turn_of(name, game)
    assert game.armies("peru") == game.armies("argentina") == 1


@pytest.mark.parametrize("name", ["greedy", "easy", "hard"])
def test_full_stacks_wear_down_a_full_one(name):
    board = {"*": ["Bo", 12], "asia": ["Ann", 12], "madagascar": ["Cy", 12]}
    game = game_at(board, rules={"army_limit": 12})
    turn_of(name, game)
    assert len(game.territories("Ann")) > 12


def test_it_keeps_a_poor_italian_set_and_trades_a_rich_one():
    def trades(*cards):
        board = STAND_OFF | {"north-africa": ["Bo", 3]}
        rules = {"card_values": "italian", "forced_trades": False}
        game = game_at(board, players=FOUR, rules=rules, cards={"Ann": cards}, phase="start")
        return bool(of_kind(turn_of("hard", game), moves.Trade))

    guns = [id for id, land in Game.new(FOUR).board.territories.items() if land.card == "artillery"]
    assert not trades(*guns[:3])
    assert trades(*guns[:2], "wild")


def test_a_guess_at_the_fog_stands_for_the_turn():
    rules = Rules(fog="full", setup="auto")
    game, policy = Game.new(NAMES[:6], rules, seed=1), new_policy("hard", 1, rules)
    before = policy.guess(window_of(game.view(game.to_move))).public
    turn = [bots.create("hard", seed=1), game.to_move]
    while not game.captured:
        game.play(turn[0].choose(game.view(turn[1])))
    window = window_of(game.view(turn[1]))
    after = policy.guess(window).public
    unseen = [each for each in range(42) if not window.public.sees(each)]
    assert len(unseen) > 5
    assert all(before.owner[t] == after.owner[t] for t in unseen)
    assert all(before.armies[t] == after.armies[t] for t in unseen)


@pytest.mark.parametrize(
    "rules",
    [
        Rules(fog="full"),
        Rules(truces=True, goal="assassin"),
        Rules(army_limit=12, blizzards=4, portals=4, portal_rounds=2),
        Rules(trench=True, goal="share", round_limit=20),
    ],
    ids=str,
)
def test_hard_finishes_and_wins_twice_its_share(rules):
    match = Match(["hard", "easy", "easy", "easy"], rules, seed=1)
    winners = [match.play(number).winners for number in range(12)]
    assert all(winners)
    assert winners.count((0,)) >= 6


def test_hard_wins_as_a_team():
    match = Match(["hard", "easy"] * 2, Rules(teams=2), seed=1)
    assert sum(0 in match.play(number).winners for number in range(12)) >= 9
