"""The positions of the lessons. Their steps are in the client, in `js/puzzles/lessons.js`."""

from functools import cache

from kamchatka.puzzles.attack_search import best_attack
from kamchatka.puzzles.collection import Entry
from kamchatka.puzzles.obvious import best_obvious
from kamchatka.puzzles.puzzle import ME, NEIGHBOURS, Front, Kind, Puzzle, stacks_beside

_VICTIM = 2
# Whatever a position does not name is shared among these seats.
_BYSTANDERS = 1, 3, 4


def _position(
    mine: str,
    targets: str = "",
    others: str = "",
    to_place: int = 0,
    kind: Kind = "take",
    subject: str = "",
) -> Puzzle:
    """Each of the three groups is written like `peru 3 brazil 1`. The last two make the field."""
    owners = {id: _BYSTANDERS[index // 3 % 3] for index, id in enumerate(NEIGHBOURS)}
    armies = {id: 2 + index * 5 % 7 // 3 for index, id in enumerate(NEIGHBOURS)}
    own, wanted, rest = (
        dict(zip(words[::2], map(int, words[1::2]), strict=True))
        for words in map(str.split, (mine, targets, others))
    )
    owners |= dict.fromkeys(own, ME) | dict.fromkeys(wanted, _VICTIM)
    field = (*wanted, *rest)
    stacks = stacks_beside(field, owners, ME) or tuple(own)
    front = Front(armies | own | wanted | rest, to_place, stacks, field, tuple(wanted))
    return Puzzle(kind, subject, owners, to_place, front)


POSITIONS = {
    "land": _position(
        "iceland 2 scandinavia 2 great-britain 1 northern-europe 2 western-europe 1 congo 1 "
        "southern-europe 3 north-africa 3 east-africa 2 south-africa 1 madagascar 1 middle-east 2",
        to_place=4,
    ),
    "battle": _position("venezuela 7", "brazil 2"),
    "odds": _position(
        "north-africa 6",
        others="brazil 9 egypt 5 congo 2 east-africa 6 western-europe 4 southern-europe 7",
    ),
    "stack": _position("north-africa 2 east-africa 6 congo 1", "egypt 5", to_place=3),
    "move-in": _position("peru 8 venezuela 4 argentina 1 brazil 0", others="north-africa 6"),
    "chain": _position("north-africa 9", "congo 1 south-africa 2 madagascar 1", "east-africa 4"),
    "idle": _position("argentina 7 peru 1 venezuela 4 brazil 2", others="north-africa 7"),
    "australia": _position(
        "siam 7",
        "indonesia 2 new-guinea 1 western-australia 1 eastern-australia 1",
        to_place=3,
        kind="continent",
        subject="australia",
    ),
    "bonus": _position(
        "indonesia 1 new-guinea 1 western-australia 1 eastern-australia 2", others="siam 3"
    ),
    "borders": _position(
        "venezuela 1 brazil 1 peru 1 argentina 1",
        others="central-america 3 north-africa 3",
        to_place=5,
    ),
    "card": _position("india 5", others="siam 1 china 8 afghanistan 6 middle-east 7"),
    "set": _position(
        "central-america 2 north-africa 2",
        "venezuela 5 brazil 1 peru 2 argentina 1",
        to_place=11,
        kind="continent",
        subject="south-america",
    ),
    "victim": _position(
        "ukraine 5 north-africa 2",
        "scandinavia 1 iceland 2 great-britain 2",
        "northern-europe 3 western-europe 4",
        to_place=5,
        kind="eliminate",
        subject=str(_VICTIM),
    ),
}


@cache
def entry(name: str) -> Entry | None:
    """The position as a puzzle, if there is one of that name and it has targets."""
    puzzle = POSITIONS.get(name)
    if puzzle and puzzle.front.targets and (found := best_attack(puzzle.front)):
        return Entry(puzzle, 1, found[1], best_obvious(puzzle)[1])
    return None
