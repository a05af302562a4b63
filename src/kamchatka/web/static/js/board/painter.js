// Turns scenes into the board's changing layers.
import { noChange, nothing, svg } from "../lit.js";
import { t } from "../words.js";
import { lostLand, trail } from "./aftermath.js";
import { badges } from "./badges.js";
import { arrow, continent, label, token } from "./marks.js";
import { ground } from "./terrain.js";
import { isFrozen, isHidden, notesOn, shownOn } from "./variants.js";

/** A list of figures, one for each territory or continent, that draws again only those that change. */
export class Changes {
  /** @type {Map<string, string>} */
  #drawn = new Map();

  /**
   * `figure(id, look)` wherever `lookOf(id)` differs from last time. The result must be rendered.
   * @template Look
   * @param {string[]} ids always the same, in the same order
   * @param {(id: string) => Look} lookOf all that the figure takes from the scene
   * @param {(id: string, look: Look, index: number) => unknown} figure
   */
  list(ids, lookOf, figure) {
    return ids.map((id, index) => {
      const look = lookOf(id);
      const key = JSON.stringify(look);
      if (this.#drawn.get(id) === key) return noChange;
      this.#drawn.set(id, key);
      return figure(id, look, index);
    });
  }
}

export class Painter {
  #grounds = new Changes();
  #continents = new Changes();
  #outlines = new Changes();
  #labels = new Changes();
  #tokens = new Changes();
  #badges = new Changes();

  /**
   * @param {Geometry} geometry
   * @param {BoardFacts} facts
   */
  constructor(geometry, facts) {
    this.geometry = geometry;
    this.facts = facts;
    this.ids = Object.keys(geometry.territories);
  }

  /** @param {Scene} scene */
  land(scene) {
    return this.#grounds.list(
      this.ids,
      (id) => ({ ...shadeOf(scene, id), isChoosable: scene.choosable?.has(id) }),
      (id, look, index) => ground(this.geometry, this.facts, id, look, index),
    );
  }

  /** Names, outlines and the arrow, which most moves leave as they are. @param {Scene} scene */
  lettering(scene) {
    const { geometry, facts, ids } = this;
    const outline = (/** @type {string} */ id, /** @type {string} */ kind) =>
      svg`<path class=${kind} d=${geometry.territories[id].path} />`;
    const titles = this.#continents.list(
      Object.keys(geometry.continents),
      (id) => holderOf(scene, facts.continents[id].territories),
      (id, holder) => continent(geometry, facts, id, holder),
    );
    const choices = this.#outlines.list(
      ids,
      (id) => Boolean(scene.choosable?.has(id) && scene.holdings[id]),
      (id, isChoice) => (isChoice ? outline(id, "outline") : nothing),
    );
    const names = this.#labels.list(
      ids,
      (id) => ({
        ...shadeOf(scene, id),
        isCovered: isHidden(scene, id) || scene.portals?.includes(id),
      }),
      (id, shade) => label(geometry, id, shade),
    );
    return svg`${titles}${lostLand(geometry, scene)}${choices}
      ${scene.selected?.map((id) => [outline(id, "outline glow"), outline(id, "outline chosen")])}
      ${names}${trail(geometry, scene)}${this.#arrow(scene)}`;
  }

  /** The move on show, unless the fog hides one of its ends. @param {Scene} scene */
  #arrow(scene) {
    const { source, target, kind } = scene.arrow ?? {};
    if (!source || !target || !kind) return nothing;
    return arrow(this.geometry, { source, target, kind });
  }

  /** @type {(scene: Scene, tabStop: string) => unknown} */
  marks(scene, tabStop) {
    return this.#tokens.list(
      this.ids,
      (id) => tokenLookOf(scene, this.facts, id, id === tabStop),
      (id, look) => token(this.geometry, this.facts, id, look),
    );
  }

  /** @type {(scene: Scene, growth: number) => unknown} */
  badges(scene, growth) {
    const shown = (!scene.plan?.length && scene.badges) || {};
    const capitals = Object.values(scene.capitals ?? {});
    return this.#badges.list(
      ["all"],
      () => [shown, capitals, growth],
      () => badges(this.geometry, shown, capitals, growth, scene.holdings),
    );
  }
}

/** @type {(scene: Scene, id: string) => string} */
const colourOf = (scene, id) => scene.colours[scene.holdings[id]?.[0] ?? ""] ?? "none";

/** @type {(scene: Scene, id: string) => import("./marks.js").Shade} */
const shadeOf = (scene, id) => ({
  colour: landColourOf(scene, id),
  isDimmed: isDimmed(scene, id) && !isFrozen(scene, id),
});

/** @type {(scene: Scene, id: string) => string} */
export function landColourOf(scene, id) {
  if (isFrozen(scene, id)) return "ice";
  return scene.colouring === "owner" ? shownColourOf(scene, id) : "continent";
}

/** The colour of the owner, or of the one last seen. @type {(scene: Scene, id: string) => string} */
function shownColourOf(scene, id) {
  return isHidden(scene, id)
    ? (scene.colours[shownOn(scene, id).owner ?? ""] ?? "fog")
    : colourOf(scene, id);
}

/** Whether a territory is dimmed: all are but those that can be chosen, or else those in a plan. @type {(scene: Scene, id: string) => boolean} */
function isDimmed({ choosable, selected, plan }, id) {
  if (selected?.includes(id)) return false;
  if (choosable?.size) return !choosable.has(id);
  const steps = plan?.filter(({ target }) => target) ?? [];
  return steps.length > 0 && !steps.some(({ source, target }) => id === source || id === target);
}

/** The colour of whoever holds all that are not frozen. @type {(scene: Scene, members: string[]) => string | null} */
export function holderOf(scene, members) {
  const ids = members.filter((id) => !isFrozen(scene, id));
  const colour = colourOf(scene, ids[0]);
  return colour !== "none" && ids.every((id) => colourOf(scene, id) === colour) ? colour : null;
}

/** @type {(scene: Scene, id: string) => string[]} */
function lossesOn({ losses }, id) {
  const armies = losses?.armies[id];
  return armies ? [t("board-fallen", { armies, isLost: losses.territories.includes(id) })] : [];
}

/** Whose capital it is, whoever holds it. @type {(scene: Scene, id: string) => Seated | undefined} */
export function capitalOf({ capitals = {}, colours }, id) {
  const name = Object.keys(capitals).find((player) => capitals[player] === id);
  return name === undefined ? undefined : { name, colour: colours[name] };
}

/** @type {(scene: Scene, facts: BoardFacts, id: string, isTabStop: boolean) => import("./marks.js").TokenLook} */
export const tokenLookOf = (scene, facts, id, isTabStop) => ({
  owner: scene.holdings[id]?.[0],
  count: shownOn(scene, id).armies,
  colour: shownColourOf(scene, id),
  isHidden: isHidden(scene, id),
  isFrozen: isFrozen(scene, id),
  notes: [...notesOn(scene, id), ...lossesOn(scene, id)],
  frozenBorders: scene.blizzards?.filter((other) => facts.territories[id].borders.includes(other)),
  portalsTo: scene.portals?.includes(id)
    ? scene.portals.filter((other) => other !== id)
    : undefined,
  odds: scene.badges?.[id]?.spoken,
  capitalOf: capitalOf(scene, id),
  isChoosable: Boolean(scene.choosable?.has(id)),
  isSelected: Boolean(scene.selected?.includes(id)),
  isTabStop,
});
