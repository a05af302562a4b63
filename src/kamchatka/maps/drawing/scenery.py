"""What is only there to be looked at: ripples, mountains, meridians and the compass."""

import numpy as np
import shapely

from kamchatka.maps.drawing import plane
from kamchatka.maps.drawing.lettering import Sea
from kamchatka.maps.drawing.plane import Floats, Shape

_COMPASS = np.array([-48.0, -48, 48, 48])
_PEAK_GRID = 7.5


def ripples(shore: Shape) -> list[str]:
    rings = (plane.swollen(shore, far + 5, -5) for far in (7, 14))
    return [plane.area_path(ring.simplify(0.5)) for ring in rings]


def graticule(size: Floats) -> str:
    width, height = size
    middle, step = width / 2, max(80, width / 24)
    meridians = (
        f"M{middle + 0.9 * x:.0f} 0q{0.3 * x:.0f} {height / 2:.0f} 0 {height:.0f}"
        for x in np.arange(-(middle // step), middle // step + 1) * step
    )
    parallels = (f"M0 {y:.0f}H{width:.0f}" for y in np.arange(step, height, step))
    return "".join([*meridians, *parallels])


def peaks(regions: Shape, covered: Shape, size: Floats) -> list[list[float]]:
    """Short ranges that follow the ridges of a noise field, well inside a territory."""
    grid = max(_PEAK_GRID, float(np.sqrt(size.prod())) / 700)
    x, y = np.meshgrid(np.arange(0, size[0], grid), np.arange(0, size[1], grid))
    random = np.random.RandomState(2)
    spots = np.c_[x.ravel(), y.ravel()] + random.uniform(-2, 2, (x.size, 2))
    spots = spots[(np.abs(plane.noise(spots, 85, 60)) < 0.06) & (plane.noise(spots, 150, 61) > 0)]
    spots = spots[random.uniform(size=len(spots)) < 0.6]
    marks = shapely.points(spots)
    inside = np.unique(plane.tree(marks).query(regions, "contains")[1])
    rims: Shape = shapely.boundary(regions)
    near = plane.tree(marks).query([*rims, *covered], "dwithin", 6)[1]
    spots = spots[np.setdiff1d(inside, near)]
    return [
        plane.rounded((*spot, random.uniform(0.85, 1.3))) for spot in spots[spots[:, 1].argsort()]
    ]


def compass(sea: Sea, size: Floats) -> list[float] | None:
    """In the middle of the widest water, if there is room."""
    places = sea.free_places(_COMPASS, np.r_[0, 0, size], grid=max(16, size.max() / 90))
    if not len(places):
        return None
    spots = shapely.points(places)
    water = np.bincount(plane.tree(spots).query(spots, "dwithin", size.max() / 18)[0])
    return plane.rounded(places[water.argmax()])
