"""The faults of a turn that passed something by: a win, a kill, a continent, a card or a set."""

from collections.abc import Iterator

from kamchatka.analysis.reviewing.faults.comparison import (
    LEAST_CHANCE,
    TURNS_OF_INCOME,
    TurnComparison,
    Weighed,
    fault,
    holds,
    is_out,
)
from kamchatka.analysis.wording import continent_name
from kamchatka.engine import cards


def missed_win(turn: TurnComparison) -> Iterator[Weighed]:
    is_missed = turn.me in turn.planned.winners and turn.me not in turn.played.winners
    edge = turn.edge(lambda board: turn.me in board.winners)
    if is_missed and turn.knows_owners and edge >= LEAST_CHANCE / 2:
        # Worth all that is on the table and no more, so that a long shot hides no graver fault.
        worth = sum(map(int, turn.start.armies)) + sum(map(turn.spoils, turn.rivals))
        yield Weighed(edge * worth, turn.missed("missed-win", turn.conquests(turn.planned)))


def missed_kills(turn: TurnComparison) -> Iterator[Weighed]:
    for rival in turn.rivals if turn.knows_owners else []:
        edge = turn.edge(is_out(rival))
        if turn.played.held[rival] and not turn.planned.held[rival] and edge >= LEAST_CHANCE:
            wanted, hand = list(turn.start.territories_of(rival)), turn.start.hand_size[rival]
            missed = turn.missed("missed-kill", wanted, rival=turn.setting.names[rival], cards=hand)
            yield Weighed(edge * turn.spoils(rival), missed)


def missed_continents(turn: TurnComparison) -> Iterator[Weighed]:
    """Those that the advice completes, breaks, or gets much nearer to."""
    conquests = turn.conquests(turn.planned)
    for continent, members in enumerate(turn.start.board.members):
        holder, bonus = turn.seen.owner[members[0]], int(turn.start.board.bonus[continent])
        taken = [each for each in conquests if each in members]
        mine, theirs = holds(turn.me, continent), holds(holder, continent)
        if bonus <= 0 or not taken or mine(turn.played):
            continue
        words = {"continent": continent_name(turn.setting, continent), "armies": bonus}
        if mine(turn.planned) and (edge := turn.edge(mine)) >= LEAST_CHANCE:
            missed = turn.missed("missed-continent", taken, **words)
            yield Weighed(edge * TURNS_OF_INCOME * (bonus + 1), missed)
        elif holder in turn.rivals and turn.seen.holds_continent(holder, continent):
            if theirs(turn.played) and (edge := -turn.edge(theirs)) >= LEAST_CHANCE:
                entry = max(taken, key=lambda each: turn.advice.chance_of([each]))
                words |= {"territory": turn.name(entry), "rival": turn.setting.names[holder]}
                yield Weighed(edge * (bonus + 2), turn.missed("missed-break", [entry], **words))
        else:
            yield from _no_headway(turn, continent)


def _no_headway(turn: TurnComparison, continent: int) -> Iterator[Weighed]:
    members = list(turn.start.board.members[continent])
    held, better = (sum(b.owner[t] == turn.me for t in members) for b in (turn.played, turn.better))
    edge = turn.edge(lambda board: sum(board.owner[each] == turn.me for each in members))
    if better > held and edge >= 0.5 and len(members) > better >= len(members) / 2:
        words = {"held": held, "better": better, "size": len(members)}
        name, bonus = (
            continent_name(turn.setting, continent),
            int(turn.start.board.bonus[continent]),
        )
        cost = TURNS_OF_INCOME * (bonus + 1) * edge / len(members)
        yield Weighed(cost, fault("no-headway", {"continent": name, "armies": bonus, **words}))


def missed_card(turn: TurnComparison) -> Iterator[Weighed]:
    taken, edge = turn.conquests(turn.better), turn.edge(lambda b: bool(turn.conquests(b)))
    has_card = turn.start.captured or turn.conquests(turn.played)
    if turn.start.options.has_cards and taken and not has_card and edge >= LEAST_CHANCE:
        easiest = max(taken, key=lambda each: turn.advice.chance_of([each]))
        words = {"territory": turn.name(easiest), "armies": cards.next_set_value(turn.start)}
        yield Weighed(edge * (1 + turn.card_value()), turn.missed("no-card", [easiest], **words))


def mistimed_set(turn: TurnComparison) -> Iterator[Weighed]:
    """A set that only one of the two trades. After a kill, a trade may have been forced."""
    start, traded = turn.start, turn.start.sets_traded
    value, later = (start.options.set_values.after(traded + each) for each in (0, 1))
    advised = [step.armies or 0 for step in turn.advice.plan.steps if step.kind == "trade"]
    has_killed = turn.played.players_left() < start.players_left()
    if advised and turn.played.sets_traded == traded:
        yield Weighed(advised[0] / 2, fault("kept-set", {"armies": advised[0]}))
    elif not advised and turn.played.sets_traded > traded and later > value and not has_killed:
        yield Weighed(int(later - value), fault("early-trade", {"armies": value, "later": later}))


def little_land(turn: TurnComparison) -> Iterator[Weighed]:
    held, better = (int(board.held[turn.me]) for board in (turn.played, turn.better))
    income, more = (board.territory_income(turn.me) for board in (turn.played, turn.better))
    is_counted = bool(turn.start.options.round_limit or turn.start.options.share)
    less = min(turn.edge(lambda board: int(board.held[turn.me])), better - held)
    if less >= 1 and (more > income or is_counted):
        words = {"territories": held, "better": better, "armies": income, "more": more}
        cost = less * (1.5 if is_counted else 0.5)
        yield Weighed(cost, fault("little-land", words | {"is_counted": is_counted}))
