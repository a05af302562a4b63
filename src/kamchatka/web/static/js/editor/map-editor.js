// The editor's state: the draft, the tool in hand, and what a tap on the sheet does with it.
import { t } from "../words.js";
import { oneWay, wayBetween, withBorder } from "./borders.js";
import { homesIn, painted, settled } from "./continents.js";
import {
  drawn,
  keysOf,
  merged,
  moved,
  nameOf,
  nextKey,
  placed,
  removed,
  withPoint,
} from "./draft.js";
import { areaOf, cheapest, contains, distance, shifted, within } from "./plane.js";
import { Survey } from "./survey.js";

export const MOST_TERRITORIES = 1000;
const SMALLEST_AREA = 100;

export class MapEditor {
  /** @type {MapTab} */
  tab = "land";
  /** @type {LandTool} */
  landTool;
  /** @type {number | null} */
  selected = null;
  /** Whether the field for the selected territory's name is open on the sheet. */
  isNaming = false;
  /** Whether the next territory that is tapped joins the selected one. */
  isMerging = false;
  isOneWay = false;
  /** The continent that is being painted. @type {number | null} */
  brush = null;
  /** The outline that is being drawn. @type {Point[]} */
  sketch = [];
  /** Where the keyboard points. @type {Point | null} */
  cursor = null;
  /** The territory that is being dragged, and how far. @type {{key: number, by: Point} | null} */
  drag = null;

  /**
   * @param {import("../undo-history.js").UndoHistory<MapDraft>} history
   * @param {{redraw: () => void, announce: (text: string) => void, warn: (text: string) => void}} page
   */
  constructor(history, { redraw, announce, warn }) {
    this.history = history;
    this.redraw = redraw;
    this.announce = announce;
    this.warn = warn;
    this.survey = new Survey(redraw);
    const all = Object.values(this.draft.territories);
    this.landTool = all.length && all.every(({ seeds }) => !seeds.length) ? "select" : "place";
  }

  get draft() {
    return this.history.draft;
  }

  get tool() {
    if (this.tab === "borders") return "join";
    if (this.tab === "continents") return "paint";
    return this.tab === "land" && !this.isMerging ? this.landTool : "select";
  }

  /** Where each territory's pin is. The server moves one that is not on its land. */
  get pins() {
    const { land, shaped } = this.survey;
    const pins = Object.entries(this.draft.territories).map(([key, { point }]) => {
      const isCurrent = String(shaped?.territories[key]?.point) === String(point);
      return /** @type {[string, Point]} */ ([key, isCurrent ? land.regions[key].point : point]);
    });
    return Object.fromEntries(pins);
  }

  /** The draft, with the continents that are on show as its own. */
  get settled() {
    return settled(this.draft, this.survey.verdict);
  }

  /** @type {(draft: MapDraft, gesture?: unknown) => void} */
  change(draft, gesture) {
    this.history.push(draft, gesture);
    this.refresh();
  }

  /** Show the draft, after it has changed. */
  refresh() {
    if (!(String(this.selected) in this.draft.territories)) this.#select(null);
    this.survey.follow(this.draft);
    this.redraw();
  }

  /** While an outline is being drawn, an undo takes back its last corner. @param {"undo" | "redo"} way */
  moveInHistory(way) {
    if (way === "undo" && this.sketch.length) this.sketch = this.sketch.slice(0, -1);
    else this.history[way]();
    this.refresh();
  }

  /** An unfinished outline stays, for when its tool is taken up again. @type {(tab: MapTab, tool?: LandTool) => void} */
  take(tab, tool = this.landTool) {
    [this.tab, this.landTool] = [tab, tool];
    this.select(tab === "land" ? this.selected : null);
  }

  /** @type {(key: number | null, isNaming?: boolean) => void} */
  select(key, isNaming = false) {
    this.#select(key, isNaming);
    this.redraw();
  }

  /** Give up what is under way. */
  cancel() {
    this.sketch = [];
    this.select(this.isMerging || this.isNaming ? this.selected : null);
  }

  /** @type {(point: Point, reach: number) => number | null} */
  pinAt(point, reach) {
    return cheapest(this.pins, (pin) => distance(pin, point), reach);
  }

  /** The territory whose pin is within `reach`, or else whose land is there. @type {(point: Point, reach: number) => number | null} */
  territoryAt(point, reach) {
    const { regions } = this.survey.land;
    const isThere = (/** @type {number} */ key) => contains(regions[key]?.outline ?? [], point);
    return this.pinAt(point, reach) ?? keysOf(this.draft.territories).find(isThere) ?? null;
  }

  /** Use the tool at a point. What is within `reach` of it counts as hit. @type {(point: Point, reach: number) => void} */
  tap(point, reach) {
    const { tool } = this;
    if (tool === "draw") return this.#addCorner(point, reach);
    const key = tool === "place" ? this.pinAt(point, reach) : this.territoryAt(point, reach);
    if (tool === "place")
      return key ? this.select(key, true) : this.#add(placed(this.draft, point));
    if (tool === "paint") return this.paint(key);
    if (!key || !this.selected || key === this.selected) {
      if (key) this.announce(t("editor-selected", { territory: nameOf(this.draft, key) }));
      return this.select(tool === "join" && key === this.selected ? null : key);
    }
    if (tool === "join") return this.#join(this.selected, key);
    return this.isMerging ? this.#merge(this.selected, key) : this.select(key);
  }

  /** Make a territory of the outline that is being drawn. */
  finishSketch() {
    const ring = this.sketch;
    this.sketch = [];
    if (areaOf(ring) >= SMALLEST_AREA) return this.#add(drawn(this.draft, ring));
    this.warn(t("editor-sketch-too-small"));
    this.redraw();
  }

  /** With Select the outlines move too; otherwise only the pin. @type {(key: number, by: Point, gesture?: unknown) => void} */
  move(key, by, gesture) {
    const { draft } = this;
    const point = within(shifted(this.pins[key], by), draft.size);
    const isWhole = this.tool === "select";
    this.#select(key);
    this.change(withPoint(isWhole ? moved(draft, key, by) : draft, key, point), gesture);
  }

  removeSelected() {
    if (!this.selected) return;
    this.announce(t("editor-deleted", { territory: nameOf(this.draft, this.selected) }));
    this.change(removed(this.draft, this.selected));
  }

  startMerging() {
    this.#select(this.selected);
    this.isMerging = Boolean(this.selected);
    this.redraw();
  }

  /** Without a brush, the territory's continent becomes it. @type {(key: number | null, gesture?: unknown) => void} */
  paint(key, gesture) {
    if (!key) return;
    const draft = this.settled;
    if (!this.brush || !draft.continents[this.brush]) {
      this.brush = homesIn(this.survey.verdict)[key] ?? null;
      this.redraw();
    } else if (draft.territories[key].continent !== this.brush) {
      this.announce(t("editor-painted", { territory: nameOf(draft, key) }));
      this.change(painted(draft, key, this.brush), gesture);
    }
  }

  /** @type {(key: number | null, isNaming?: boolean) => void} */
  #select(key, isNaming = false) {
    [this.selected, this.isNaming, this.isMerging] = [key, isNaming, false];
  }

  /** Adding a territory and typing its name are undone together. @param {MapDraft} draft */
  #add(draft) {
    if (keysOf(draft.territories).length > MOST_TERRITORIES) {
      const [most, given] = [MOST_TERRITORIES, MOST_TERRITORIES + 1];
      return this.warn(t("editor-too-many-territories", { most, given }));
    }
    this.#select(nextKey(this.draft), true);
    this.change(draft, `name ${this.selected}`);
  }

  /** A tap on the first corner or the last one closes the outline. @type {(point: Point, reach: number) => void} */
  #addCorner(point, reach) {
    const { sketch } = this;
    const isNear = (/** @type {Point | undefined} */ corner, most = reach) =>
      corner && distance(corner, point) < most;
    const isRepeat = isNear(sketch.at(-1), reach / 3);
    if (sketch.length >= 3 && (isRepeat || isNear(sketch[0]))) return this.finishSketch();
    if (!isRepeat) this.sketch = [...sketch, point];
    this.announce(t("editor-corners", { corners: this.sketch.length }));
    this.select(null);
  }

  /** Make a border of the chosen kind, or remove it if it is there. @type {(from: number, to: number) => void} */
  #join(from, to) {
    const { draft } = this;
    const wanted = this.isOneWay ? oneWay(from, to) : "both";
    const way = wayBetween(draft, this.survey.land, from, to) === wanted ? "none" : wanted;
    this.announce(
      t("editor-joined", { source: nameOf(draft, from), target: nameOf(draft, to), way }),
    );
    this.#select(null);
    this.change(withBorder(draft, from, to, way));
  }

  /** @type {(key: number, other: number) => void} */
  #merge(key, other) {
    const { draft } = this;
    this.announce(t("editor-merged", { source: nameOf(draft, other), target: nameOf(draft, key) }));
    this.#select(key);
    this.change(merged(draft, this.survey.land, key, other));
  }
}
