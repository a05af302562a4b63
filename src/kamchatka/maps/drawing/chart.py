"""A whole board from its points or outlines: regions, lanes, lettering and scenery."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import shapely

from kamchatka.maps.board import Board
from kamchatka.maps.drawing import lanes, layout, lettering, outlines, palette, plane, scenery
from kamchatka.maps.drawing.graph import Graph
from kamchatka.maps.drawing.lanes import Lane
from kamchatka.maps.drawing.plane import Floats, Pair, Shape
from kamchatka.maps.drawing.regions import grow_regions

_MARGIN = np.array([70.0, 36.0])
_NARROWEST = 1.45  # width to height
_KEY_HEADING = "Other continents, by colour"
_LANES_AVOIDED = 500
_TOUCHING = 0.6
_SHORTEST_EDGE = 7.0


def regions_of(board: Board, graph: Graph) -> tuple[Shape, Floats]:
    """Each territory's region, in the middle of a sheet; and the size of that sheet."""
    regions = outlines.given_regions(board)
    if regions is None:
        regions = grow_regions(layout.lay_out(board, graph), graph, layout.spacing_for(graph.size))
    low, high = shapely.total_bounds(regions).reshape(2, 2)
    size = high - low + 2 * _MARGIN
    size = np.ceil(np.maximum(size, [min(_NARROWEST * size[1], size[0] + 260), size[0] / 2.4]))
    return shapely.transform(regions, lambda xy: xy + (size - low - high) / 2), size


def with_outlines(board: Board) -> Board:
    """The same board, carrying the outlines that would be grown for it."""
    return outlines.attach(board, regions_of(board, Graph.of(board))[0])


class Chart:
    def __init__(self, board: Board) -> None:
        self._board, self._graph = board, Graph.of(board)
        self._names = [territory.name for territory in board.territories.values()]
        self._regions, self._size = regions_of(board, self._graph)
        self._land = shapely.union_all(self._regions)
        self._tokens, self._labels = lettering.place_tokens(self._regions, self._names)
        self._lettering = lettering.footprints(self._tokens, self._labels)
        self._edges = self._shared_edges()
        self._lanes = list(self._route_lanes())

    def to_dict(self) -> dict[str, Any]:
        notes, shore = self._notes(), plane.silhouette(self._land)
        sea = lettering.Sea(shore, self._afloat(notes), self._size)
        titles, height = self._titles(sea)
        if height > self._size[1]:
            notes.append([self._size[0] / 2, self._size[1], _KEY_HEADING])
        colours, size = palette.continent_colours(self._board), np.array([self._size[0], height])
        return {
            "size": [int(side) for side in size],
            "territories": dict(zip(self._board.territories, self._territories(), strict=True)),
            "continents": {
                id: {"colour": colour, "label": plane.rounded(titles[id])}
                for id, colour in colours.items()
            },
            "lanes": [self._written(lane) for lane in self._lanes],
            "arrows": "".join(
                lanes.arrowhead(lane) for lane in self._lanes if lane.ends in self._graph.one_way
            ),
            "divides": self._divides(),
            "graticule": scenery.graticule(size),
            "ripples": scenery.ripples(shore),
            "peaks": scenery.peaks(self._regions, self._lettering, self._size),
            "compass": scenery.compass(sea, self._size),
            "notes": notes,
        }

    def _shared_edges(self) -> dict[Pair, Shape]:
        """For each border whose two regions meet along a line that can be seen, that line."""
        borders, regions = self._graph.borders, self._regions
        pairs = borders[shapely.dwithin(regions[borders[:, 0]], regions[borders[:, 1]], _TOUCHING)]
        rims: Shape = shapely.boundary(regions)
        reach: Shape = shapely.buffer(regions, _TOUCHING, quad_segs=1)
        shared: Shape = shapely.line_merge(
            shapely.intersection(rims[pairs[:, 0]], reach[pairs[:, 1]])
        )
        found = zip(pairs.tolist(), shared, strict=True)
        return {(a, b): edge for (a, b), edge in found if edge.length >= _SHORTEST_EDGE}

    def _route_lanes(self) -> Iterator[Lane]:
        graph = self._graph
        if len(self._edges) == len(graph.borders) and not graph.one_way:
            return
        navigator = lanes.Navigator(
            self._regions, self._tokens, self._land, self._lettering, self._size
        )
        shortest_first = np.argsort(plane.spans(self._tokens, graph.borders), kind="stable")
        for a, b in graph.borders[shortest_first].tolist():
            ends = (b, a) if (b, a) in graph.one_way else (a, b)
            if (a, b) not in self._edges:
                yield navigator.route(ends)
            elif ends in graph.one_way:
                yield navigator.across_edge(ends, self._edges[a, b])

    def _territories(self) -> Iterator[dict[str, Any]]:
        for region, token, lines in zip(self._regions, self._tokens, self._labels, strict=True):
            path, label = plane.area_path(region), lettering.label(token, lines)
            yield {"path": path, "token": plane.rounded(token), "label": label}

    def _written(self, lane: Lane) -> dict[str, Any]:
        return {
            "ends": [self._board._ids[end] for end in lane.ends],
            "curves": [[plane.rounded(point) for point in curve] for curve in lane.curves],
        } | ({"one_way": True} if lane.ends in self._graph.one_way else {})

    def _divides(self) -> str:
        continent = self._graph.continent
        between = (edge for (a, b), edge in self._edges.items() if continent[a] != continent[b])
        return "".join(map(plane.line_path, between))

    def _notes(self) -> list[list[Any]]:
        """Where a lane leaves the sheet, the name of the territory that it leads to."""
        notes: list[list[Any]] = []
        for lane in (lane for lane in self._lanes if len(lane.curves) == 2):
            exits = (
                (lane.curves[0, 2], lane.ends[1], "to"),
                (
                    lane.curves[1, 0],
                    lane.ends[0],
                    "from" if lane.ends in self._graph.one_way else "to",
                ),
            )
            for (x, y), other, word in exits:
                text = f"{word} {lettering.shortened(self._names[other])}"
                inset = 13 + lettering.text_width(text) * 0.46
                x = x - inset if x else inset
                while any(
                    abs(x - note[0]) < 120 and abs(y - 9 - note[1]) < 11 for note in notes[-40:]
                ):
                    y += 11
                notes.append([*plane.rounded((x, y - 9)), text])
        return notes

    def _afloat(self, notes: list[list[Any]]) -> list[Shape]:
        """What lies on the water already."""
        courses = [
            shapely.LineString(way)
            for lane in self._lanes[:_LANES_AVOIDED]
            for way in lanes.trace(lane.curves)
        ]
        return [*courses, *(shapely.box(x - 45, y - 10, x + 45, y + 2) for x, y, _ in notes)]

    def _titles(self, sea: lettering.Sea) -> tuple[dict[str, Floats], float]:
        continents, index = self._board.continents, self._board._index
        coarse = shapely.simplify(self._regions, 3)
        everyone, titles = plane.tree(coarse), {}
        # Small continents have the least coast to choose from, so they choose first.
        for continent in sorted(continents.values(), key=lambda each: len(each.territories)):
            own = shapely.multipolygons(
                plane.polygons_of(coarse[[index[id] for id in continent.territories]])
            )
            if (place := sea.place_title(continent.name, own, everyone)) is not None:
                titles[continent.id] = place
        inland = [id for id in continents if id not in titles]
        places, height = lettering.key_rows([continents[id].name for id in inland], self._size)
        return titles | dict(zip(inland, places, strict=True)), height
