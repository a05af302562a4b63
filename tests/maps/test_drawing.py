import json
import random
import re
import subprocess
import sys
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import shapely
from playing import CLASSIC, NAMES, ring

from kamchatka import Board, Game, Rules, load_board
from kamchatka.maps.drawing.generator import generate, with_outlines
from kamchatka.maps.internal import data_of, labelled

SVG = "{http://www.w3.org/2000/svg}"
MOORS = load_board(Path(__file__).with_name("samples") / "moors.map")


def board_of(points, pairs, continent=lambda n: 0):
    territories = {
        f"t{n}": {"continent": f"c{continent(n)}", "neighbours": [], "point": point}
        for n, point in enumerate(points)
    }
    for a, b in pairs:
        territories[f"t{a}"]["neighbours"].append(f"t{b}")
        territories[f"t{b}"]["neighbours"].append(f"t{a}")
    continents = {each["continent"]: {"bonus": 1} for each in territories.values()}
    return Board.from_dict({"continents": continents, "territories": territories})


def grid(columns, rows, place=lambda x, y: [x, y]):
    cells = [(x, y) for y in range(rows) for x in range(columns)]
    across = [(n, n + 1) for n, (x, _) in enumerate(cells) if x + 1 < columns]
    down = [(n, n + columns) for n in range(len(cells) - columns)]
    return board_of([place(*cell) for cell in cells], across + down, lambda n: n // (2 * columns))


def tangle(seed, size=18):
    """Borders that pay no heed to the points."""
    draw = random.Random(seed)
    points = [[draw.gauss(0, 99), draw.gauss(0, 99)] for _ in range(size)]
    tree = [(n, draw.randrange(n)) for n in range(1, size)]
    return board_of(
        points, tree + [draw.sample(range(size), 2) for _ in range(size)], lambda n: n % 3
    )


def shape_of(path):
    shape = shapely.Polygon()
    for ring_path in path.split("M")[1:]:
        steps = np.array(re.findall(r"-?\d*\.?\d+", ring_path), dtype=float).reshape(-1, 2)
        outline = shapely.Polygon(steps.cumsum(axis=0).round(1))
        shape = shape.symmetric_difference(shapely.make_valid(outline, method="structure"))
    return shape


BOARDS = {
    "isles": lambda: load_board("isles"),
    "one-way": lambda: MOORS,
    "grid": lambda: grid(5, 4),
    "255": lambda: grid(17, 15, lambda x, y: [x**1.5, y**1.5]),
    "no points": lambda: grid(5, 4, lambda x, y: None),
    "some points": lambda: grid(4, 4, lambda x, y: None if x == y else [x, y]),
    "all at one point": lambda: grid(3, 3, lambda x, y: [0, 0]),
    "on a line": lambda: grid(3, 3, lambda x, y: [0, 3 * x + y]),
    "a stray point": lambda: grid(4, 3, lambda x, y: [x, y] if x + y else [-1e6, 1e6]),
    "two": lambda: grid(2, 1, lambda x, y: None),
    "complete": lambda: board_of([None] * 8, combinations(range(8), 2)),
    "star": lambda: board_of([None] * 20, [(0, n) for n in range(1, 20)]),
    "one-way ring": lambda: ring(9, one_way=True),
    "tangle": lambda: tangle(1),
    "outlines": lambda: Board(with_outlines(data_of(MOORS))),
}


def contacts(shapes):
    ids, regions = list(shapes), list(shapes.values())
    touching = shapely.STRtree(regions).query(regions, "dwithin", 1).T
    return {frozenset((ids[a], ids[b])) for a, b in touching if a < b}


def borders_of(board):
    return {frozenset((id, n)) for id, each in board.territories.items() for n in each.neighbours}


@pytest.mark.parametrize("make", BOARDS.values(), ids=BOARDS)
def test_the_picture_tells_the_rules(make):
    board = make()
    art = board.geometry()
    shapes = {id: shape_of(each["path"]) for id, each in art["territories"].items()}
    lanes = {frozenset(lane["ends"]) for lane in art["lanes"]}
    assert contacts(shapes) | lanes == borders_of(board)
    for lane in art["lanes"]:
        source, target = lane["ends"]
        assert shapes[source].distance(shapely.Point(lane["curves"][0][0])) < 2
        assert shapes[target].distance(shapely.Point(lane["curves"][-1][2])) < 2
    lands = board.territories
    one_way = {(a, b) for a in lands for b in lands[a].neighbours if a not in lands[b].neighbours}
    assert {tuple(lane["ends"]) for lane in art["lanes"] if lane.get("one_way")} == one_way
    assert art["arrows"].count("M") == len(one_way)
    sheet = shapely.box(0, 0, *art["size"])
    for id, each in art["territories"].items():
        assert sheet.contains(shapes[id])
        assert shapes[id].contains(shapely.Point(each["token"]).buffer(14)), id
    assert all(sheet.contains(shapely.Point(each["label"])) for each in art["continents"].values())


def test_the_classic_artwork_tells_the_rules():
    art = CLASSIC.geometry()
    touching = contacts({id: shape_of(each["path"]) for id, each in art["territories"].items()})
    lanes = {frozenset(lane["ends"]) for lane in art["lanes"]}
    assert (len(touching), len(lanes), touching | lanes) == (58, 25, borders_of(CLASSIC))


def test_the_classic_artwork_is_kept_for_other_bonuses_but_not_for_other_borders():
    data = CLASSIC.to_dict()
    data["continents"]["asia"]["bonus"] = 9
    assert Board.from_dict(data).geometry() == CLASSIC.geometry()
    data["territories"]["peru"]["neighbours"].append("japan")
    assert ["peru", "japan"] in [lane["ends"] for lane in Board.from_dict(data).geometry()["lanes"]]


@pytest.mark.parametrize("name", ["grid", "no points"])
def test_a_flat_map_needs_no_lanes(name):
    assert BOARDS[name]().geometry()["lanes"] == []


def test_places_keep_their_order():
    tokens = np.array([each["token"] for each in grid(5, 4).geometry()["territories"].values()])
    x, y = tokens.reshape(4, 5, 2).transpose(2, 0, 1)
    assert min(np.diff(x, axis=1).min(), np.diff(y, axis=0).min()) > 40


def test_a_border_across_the_whole_map_goes_round_the_world():
    art = board_of(
        [[n, n % 2 / 2] for n in range(9)], [(n, (n + 1) % 9) for n in range(9)]
    ).geometry()
    ((out, back),) = [lane["curves"] for lane in art["lanes"] if lane["ends"] == ["t0", "t8"]]
    assert (out[2][0], back[0][0]) == (0, art["size"][0])
    assert [text for _, _, text in art["notes"]] == ["to T8", "to T0"]


def test_a_maps_own_outlines_are_drawn():
    data = grid(3, 1).to_dict()
    for x, territory in zip((0, 1, 3), data["territories"].values(), strict=True):
        territory["outline"] = [[[x, 0], [x + 1, 0], [x + 1, 2], [x, 2]]]
    art = Board.from_dict(data).geometry()
    for each in art["territories"].values():
        shape = shape_of(each["path"])
        left, top, right, bottom = shape.bounds
        assert (bottom - top, shape.area) == pytest.approx(
            (2 * (right - left), shape.envelope.area), 0.01
        )
    assert [lane["ends"] for lane in art["lanes"]] == [["t1", "t2"]]


def test_a_drawing_is_plain_data_and_always_the_same():
    MOORS.geometry()["lanes"].clear()
    assert json.loads(json.dumps(generate(labelled(MOORS)), allow_nan=False)) == MOORS.geometry()
    assert MOORS.geometry().keys() >= CLASSIC.geometry().keys() - {"credit"}


def test_names_stay_text():
    nasty = '<a b="c">&'
    data = MOORS.to_dict() | {"name": nasty}
    data["territories"]["crag"]["name"] = data["continents"]["high-moor"]["name"] = nasty
    root = ElementTree.fromstring(Game.new([nasty, "Bo"], board=Board.from_dict(data)).svg())
    assert not [*root.iter(f"{SVG}a"), *root.iter(f"{SVG}A")]
    assert nasty in [title.text for title in root.iter(f"{SVG}title")]


@pytest.mark.parametrize("colouring", ["owner", "continent"])
def test_a_position_shows_its_armies_and_no_secret(colouring):
    game = Game.new(NAMES[:3], Rules(setup="auto", goal="mission"), seed=3)
    picture = game.svg(colouring)
    tokens = ElementTree.fromstring(picture).iterfind(".//*[@data-token]")
    shown = {token.get("data-token"): int(token.find(f"{SVG}text").text) for token in tokens}
    assert shown == {id: game.armies(id) for id in CLASSIC.territories}
    assert picture == game.view().svg(colouring) == game.view(NAMES[0]).sample(1).svg(colouring)
    assert "Natural Earth" in picture


def test_notebooks_get_pictures_whose_ids_do_not_clash():
    pictures = CLASSIC._repr_svg_(), Game.new(NAMES[:3], board=MOORS)._repr_svg_()
    ids = [set(re.findall(r' id="([^"]+)"', picture)) for picture in pictures]
    assert ids[0].isdisjoint(ids[1])
    for picture, own in zip(pictures, ids, strict=True):
        assert set(re.findall(r'(?:href="|url\()#([\w-]+)', picture)) <= own


def test_loading_and_the_classic_picture_need_no_heavy_import():
    code = (
        "import sys, kamchatka; kamchatka.load_board('isles'); kamchatka.load_board().svg();"
        "print({'numpy', 'shapely'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
