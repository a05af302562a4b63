import re
from itertools import accumulate, combinations

from kamchatka import load_board

ART = load_board().geometry()


def corners(path):
    """In tenths of a unit. Each outline is `M x y l dx dy ... z`."""
    found = set()
    for outline in path.split("M")[1:]:
        numbers = [round(float(n) * 10) for n in re.findall(r"-?\d+(?:\.\d+)?", outline)]
        found |= set(zip(accumulate(numbers[::2]), accumulate(numbers[1::2]), strict=True))
    return found


def test_territories_touch_or_share_a_lane_exactly_where_the_rules_join_them():
    board = load_board()
    outlines = {id: corners(each["path"]) for id, each in ART["territories"].items()}
    pairs = map(frozenset, combinations(outlines, 2))
    touching = {pair for pair in pairs if len(set.intersection(*map(outlines.get, pair))) > 1}
    lanes = {frozenset(lane["ends"]) for lane in ART["lanes"]}
    joined = {frozenset((t.id, n)) for t in board.territories.values() for n in t.neighbours}
    assert (len(touching), len(lanes)) == (58, 25)
    assert touching | lanes == joined
    assert ART["continents"].keys() == board.continents.keys()
