"""A board, empty or in play, as an SVG that needs no other file."""

import zlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape

from kamchatka.maps.bundled import ART
from kamchatka.maps.data import BoardData
from kamchatka.maps.drawing import svg_parts
from kamchatka.maps.drawing.geometry import geometry
from kamchatka.maps.drawing.palette import ARMIES, BRASS, CREAM, DEEP, INK, LANE, ArmyStyle, mix
from kamchatka.maps.drawing.svg_parts import at, group, line, tag, text

_NAMESPACE = "http://www.w3.org/2000/svg"
_DEFAULTS = {
    "role": "img",
    "font-family": "'Barlow Semi Condensed','Arial Narrow',sans-serif",
    "font-weight": 600,
    "text-anchor": "middle",
    "stroke-linejoin": "round",
    "stroke-linecap": "round",
    "fill-rule": "evenodd",
}
_HALO = {"stroke-opacity": 0.5, "stroke-width": 2.2, "paint-order": "stroke"}
_SHADOW = {"x": 1, "y": 3.5, "stroke": "#03101a", "stroke-width": 5, "opacity": 0.6}
_RIM = {"stroke": "#2a1808", "stroke-opacity": 0.12, "stroke-width": 7}
_SHADES = (("#ffffff", 0.0), ("#ffffff", 0.2), ("#3a2a10", 0.1))
_ROSTER_HEIGHT = 46


@dataclass(frozen=True)
class Scene:
    """What a picture shows of a game.

    `holdings` has a colour and armies for each territory; `roster` a colour and two lines of text
    for each player. `by_owner` colours the land by its owner, and not by its continent.
    """

    holdings: Mapping[str, tuple[str, int]] = field(default_factory=dict)
    capitals: Collection[str] = ()
    roster: Sequence[tuple[str, str, str]] = ()
    caption: str = ""
    by_owner: bool = False


def draw(board: BoardData, scene: Scene | None = None) -> str:
    return _Picture(board, scene or Scene()).svg()


class _Picture:
    def __init__(self, board: BoardData, scene: Scene) -> None:
        self.board, self.scene, self.art = board, scene, geometry(board)
        self.width, self.height = self.art["size"]
        # Pictures on one page share their ids, so each drawing gets its own.
        self.key = f"k{zlib.crc32(repr(self.art).encode()):x}-"

    def svg(self) -> str:
        scale = self.width / 1280
        height = round(self.height + _ROSTER_HEIGHT * scale * bool(self.scene.roster))
        name = ": ".join(filter(None, (self.board.name, self.scene.caption)))
        overlays = [*self._lines(), *self._titles(), *self._names(), *self._tokens()]
        layers = [
            tag("title", escape(name)),
            tag("desc", escape(self.art["credit"])) if "credit" in self.art else "",
            tag("style", (ART / "fonts.css").read_text(encoding="utf-8").partition("\n\n")[0]),
            tag("defs", "".join(self._definitions())),
            tag("rect", width=self.width, height=height, fill=DEEP),
            *self._sea(),
            *self._land(),
            tag("g", "\n".join(overlays), pointer_events="none"),
            group(self._roster(), transform=f"translate(0 {self.height}) scale({scale:g})"),
        ]
        box = f"0 0 {self.width} {height}"
        return tag("svg", "\n".join(layers), xmlns=_NAMESPACE, viewBox=box, **_DEFAULTS) + "\n"

    def _use(self, name: str, **attributes: object) -> str:
        return tag("use", "", href=f"#{self.key}{name}", **attributes)

    def _url(self, name: str) -> str:
        return f"url(#{self.key}{name})"

    def _army(self, territory: str) -> ArmyStyle | None:
        holding = self.scene.holdings.get(territory)
        return ARMIES[holding[0]] if holding else None

    def _definitions(self) -> Iterator[str]:
        yield svg_parts.filters(self.key)
        for id, drawn in self.art["territories"].items():
            yield tag("path", id=f"{self.key}t-{id}", d=drawn["path"])
            outline = self._use(f"t-{id}", clip_rule="evenodd")
            yield tag("clipPath", outline, id=f"{self.key}in-{id}")
        for id, continent in self.board.continents.items():
            members = (self._use(f"t-{member}") for member in continent.territories)
            yield group(members, id=f"{self.key}c-{id}")
        yield group((self._use(f"c-{id}") for id in self.board.continents), id=f"{self.key}land")

    def _sea(self) -> Iterator[str]:
        art = self.art
        yield tag("rect", width=self.width, height=self.height, fill=self._url("sea"))
        yield line(art["graticule"], "#bfe3f0", opacity=0.08, stroke_width=0.7)
        glows = (self._use(f"c-{id}", stroke=c["colour"]) for id, c in art["continents"].items())
        strength = 0.55 if self.scene.by_owner else 0.22
        yield group(glows, stroke_width=17, opacity=strength, filter=self._url("glow"))
        for index, ripple in enumerate(art["ripples"], 1):
            yield line(ripple, "#a8dce8", opacity=0.2 / index, stroke_width=0.7)
        yield self._use("land", **_SHADOW, filter=self._url("shade"))
        for id, each in art["continents"].items() if self.scene.by_owner else ():
            yield self._use(f"c-{id}", stroke=mix(each["colour"], "#ffffff", 0.3), stroke_width=4.4)

    def _land(self) -> Iterator[str]:
        for index, (id, territory) in enumerate(self.board.territories.items()):
            fill = mix(self.art["continents"][territory.continent]["colour"], *_SHADES[index % 3])
            if self.scene.by_owner:
                fill = army.fill if (army := self._army(id)) else mix(fill, "#b9b4a4", 0.6)
            inside = self._url(f"in-{id}")
            relief = self._use(f"t-{id}", fill=self._url("lit"), **_RIM, clip_path=inside)
            ground = tag("title", escape(territory.name)) + self._use(f"t-{id}", fill=fill)
            yield tag("g", ground + relief, class_="territory", data_id=id)

    def _lines(self) -> Iterator[str]:
        art = self.art
        yield self._use("land", filter=self._url("grain"))
        yield self._use("land", fill="none", stroke=INK, stroke_width=1.2)
        yield line(art["divides"], INK, stroke_width=5)
        yield line(art["divides"], CREAM, stroke_width=2.2)
        yield from (svg_parts.peak(*peak) for peak in art["peaks"])
        for lane in art["lanes"]:
            yield tag("g", svg_parts.lane(lane["curves"]), data_lane=" ".join(lane["ends"]))
        if art.get("arrows"):
            yield tag("path", d=art["arrows"], fill=LANE, stroke=INK, class_="arrows")
        if art["compass"]:
            yield at(art["compass"], svg_parts.compass())
        yield from (text(words, x=x, y=y, font_size=10, fill=CREAM) for x, y, words in art["notes"])
        for inset, opacity in ((4, 0.8), (8, 0.3)):
            sides = {"width": self.width - 2 * inset, "height": self.height - 2 * inset}
            yield tag("rect", x=inset, y=inset, fill="none", stroke=BRASS, opacity=opacity, **sides)

    def _titles(self) -> Iterator[str]:
        for id, continent in self.board.continents.items():
            drawn, armies = self.art["continents"][id], {*map(self._army, continent.territories)}
            holder = armies.pop() if len(armies) == 1 else None
            tint = mix(drawn["colour"], "#ffffff", 0.2)
            yield at(drawn["label"], svg_parts.title(continent.name, continent.bonus, tint, holder))

    def _names(self) -> Iterator[str]:
        for id, drawn in self.art["territories"].items():
            army = self._army(id) if self.scene.by_owner else None
            is_light = drawn.get("label_at_sea") or (army and army.ink != INK)
            ink, halo = ("#fff8e8", DEEP) if is_light else (INK, "#fff8e8")
            lines = (text(words, x=x, y=y) for x, y, words in drawn["label"])
            yield group(lines, font_size=11, fill=ink, stroke=halo, **_HALO)

    def _tokens(self) -> Iterator[str]:
        for id, drawn in self.art["territories"].items():
            mark = svg_parts.EMPTY_SPOT
            if army := self._army(id):
                dark = (mix(army.fill, "#14100e", 0.76), "#fff", CREAM)
                colours = dark if self.scene.by_owner else (army.fill, army.ink, INK)
                mark = svg_parts.CROWN * (id in self.scene.capitals)
                mark += svg_parts.token(army.shape, self.scene.holdings[id][1], *colours)
            yield at(drawn["token"], mark, data_token=id)

    def _roster(self) -> Iterator[str]:
        """A strip below the board, laid out as if the sheet were 1280 wide."""
        step = min(1240 / max(len(self.scene.roster), 1), 210)
        left = 640 - step * len(self.scene.roster) / 2 + 20
        for index, (colour, name, strength) in enumerate(self.scene.roster):
            army = ARMIES[colour]
            emblem = tag("path", d=army.shape, fill=army.fill, transform="scale(.8)")
            words = text(name, x=18, y=-2, font_size=14)
            words += text(strength, x=18, y=12, font_size=11, opacity=0.8)
            yield at((left + index * step, 21), emblem + words, fill=CREAM, text_anchor="start")
