"""Making an editor's draft of a file: one in our format, which may be unfinished, or GeoJSON."""

from typing import Any

import numpy as np
import shapely

from kamchatka import reading
from kamchatka.maps import loading, polygons
from kamchatka.maps.checks import MIN_TERRITORIES
from kamchatka.maps.data import BoardData
from kamchatka.maps.drawing.generator import with_outlines
from kamchatka.maps.drawing.palette import continent_colours
from kamchatka.maps.editing.land import MAX_POINTS, MAX_TERRITORIES, region_of
from kamchatka.maps.formats import map_files
from kamchatka.maps.formats.geojson import read_geojson
from kamchatka.maps.formats.native import read_native
from kamchatka.maps.polygons import Shape
from kamchatka.messages import Message, with_words

# Faults that the editor shows, and that its author can mend there.
_UNFINISHED = ("map-no-route", "map-no-way-in", "map-too-few-territories")
_MARGIN = 110.0
_SMALLEST_SHEET = (1000.0, 640.0)


def open_draft(data: bytes, filename: str) -> dict[str, Any]:
    """The `draft` as the client keeps it, and `notes` on what was done to the file."""
    map_files.check_size(data)
    text, name = reading.decode(data), loading.name_from(filename)
    given = reading.mapping(reading.parse_json(text))
    if not loading.is_geojson(given):
        board = read_native(given, name, text, excused=_UNFINISHED)
        return {"draft": _draft(board), "notes": []}
    parsed, properties, named_by, grouped_by = read_geojson(dict(given), name, MIN_TERRITORIES)
    draft = _draft(parsed.board)
    draft["deck"] = None
    draft["table"] = {
        "columns": {key: dict(enumerate(values, 1)) for key, values in properties.items()},
        "names": named_by or "",
        "groups": grouped_by or "",
    }
    for continent in draft["continents"].values():
        continent["bonus"] = None
    for territory in draft["territories"].values():
        territory["card"] = None
    if not grouped_by:
        draft["continents"] = {}
    notes = [each for each in parsed.warnings if each.key != "map-geojson-properties"]
    return {"draft": draft} | with_words({"notes": notes})


def _draft(board: BoardData) -> dict[str, Any]:
    if len(board.territories) > MAX_TERRITORIES:
        most, given = MAX_TERRITORIES, len(board.territories)
        raise ValueError(Message("editor-too-many-territories", most=most, given=given))
    if not any(each.outline for each in board.territories.values()) and board.border_count:
        board = with_outlines(board)
    regions, points, size = _on_sheet(board)
    keys = {id: key for key, id in enumerate(board.continents, 1)}
    colours = continent_colours(board)
    territories = zip(board.territories.values(), regions, points, strict=True)
    return {
        "name": board.name,
        "size": size,
        "territories": {
            key: {
                "name": each.name,
                "continent": keys[each.continent],
                "card": each.card,
                "point": point,
                "seeds": [point] if region.is_empty else [],
                "outlines": [] if region.is_empty else [{"rings": polygons.outline_of(region)}],
            }
            for key, (each, region, point) in enumerate(territories, 1)
        },
        "continents": {
            keys[id]: {"name": each.name, "bonus": each.bonus, "colour": colours[id]}
            for id, each in board.continents.items()
        },
        "borders": _exceptions(board, regions),
        "deck": {
            "territories": len(board.territories),
            "wilds": board.wilds,
            "missions": board.missions,
            "extra_missions": board.extra_missions,
            "fallback_mission": board.fallback_mission,
            "seat_fallbacks": board.seat_fallbacks,
        },
    }


def _on_sheet(board: BoardData) -> tuple[Shape, list[Any], list[int]]:
    """The regions and points at the editor's scale, with sea round them; and the sheet's size."""
    territories = board.territories.values()
    rings = [ring for each in territories for ring in each.outline]
    if sum(map(len, rings)) > MAX_POINTS:
        raise ValueError(Message("map-outlines-tangled"))
    polygons.check_untangled(np.array([*map(shapely.Polygon, rings)], dtype=object))
    regions = np.array([region_of(each.outline) for each in territories], dtype=object)
    present = ~shapely.is_empty(regions)
    if not present.any():
        raise ValueError(Message("editor-no-outlines"))
    points = np.array(
        [
            each.point or polygons.centre_of(region if is_there else regions[present][0])
            for each, region, is_there in zip(territories, regions, present, strict=True)
        ]
    )
    scale = polygons.USUAL_WIDTH / np.sqrt(np.median(shapely.area(regions[present])))
    spots = np.vstack([shapely.get_coordinates(regions), points[~present]])
    low, high = spots.min(axis=0), spots.max(axis=0)
    size = np.ceil(np.maximum((high - low) * scale + 2 * _MARGIN, _SMALLEST_SHEET))

    def fitted(xy: Any) -> Any:
        return ((xy - (low + high) / 2) * scale + size / 2).round(1)

    # As the outlines will be read back, so that the same borders follow from them.
    read = [region_of(polygons.outline_of(each)) for each in shapely.transform(regions, fitted)]
    return np.array(read, dtype=object), fitted(points).tolist(), size.astype(int).tolist()


def _exceptions(board: BoardData, regions: Shape) -> dict[str, str]:
    """The way of each border that is not as the shapes suggest, by `"low high"`."""
    edges = polygons.shared_edges(regions)
    suggested = {*edges, *polygons.lanes_for(regions, edges)}
    index = board.index
    given = {(index[id], index[to]) for id, t in board.territories.items() for to in t.neighbours}
    ways = {
        (True, True): "both",
        (True, False): "up",
        (False, True): "down",
        (False, False): "none",
    }
    pairs = sorted(suggested | {(min(pair), max(pair)) for pair in given})
    found = {(a, b): ways[(a, b) in given, (b, a) in given] for a, b in pairs}
    return {
        f"{a + 1} {b + 1}": way
        for (a, b), way in found.items()
        if way != "both" or (a, b) not in suggested
    }
