// The whole board in small, with a frame round the part in sight. A tap or a drag moves that.
// Screen readers and keys need none of it, since the board follows the focus.
import { nothing, render, svg } from "../lit.js";
import { Changes, landColourOf } from "./painter.js";

export class Overview {
  element = Object.assign(document.createElement("div"), { className: "overview", hidden: true });
  #land = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  #frame = document.createElement("i");
  #shapes = new Changes();
  /** @type {Scene | null} */
  #scene = null;

  /**
   * @param {Geometry} geometry
   * @param {BoardFacts} facts
   * @param {import("./camera.js").Camera} camera
   */
  constructor(geometry, facts, camera) {
    this.geometry = geometry;
    this.facts = facts;
    this.camera = camera;
    const [{ element }, [width, height]] = [this, geometry.size];
    this.#land.setAttribute("viewBox", `0 0 ${width} ${height}`);
    element.setAttribute("aria-hidden", "true");
    element.style.setProperty("--aspect", String(width / height));
    element.append(this.#land, this.#frame);
    element.addEventListener("pointerdown", (event) => {
      element.setPointerCapture(event.pointerId);
      this.#steer(event);
    });
    element.addEventListener("pointermove", (event) => {
      if (element.hasPointerCapture(event.pointerId)) this.#steer(event);
    });
  }

  /** @param {Scene} scene */
  draw(scene) {
    this.#scene = scene;
    if (this.element.hidden) {
      // In fog, what was drawn last may be another person's sight.
      this.#shapes = new Changes();
      render(nothing, this.#land);
      return;
    }
    const { territories, continents, size } = this.geometry;
    const shapes = this.#shapes.list(
      Object.keys(territories),
      (id) => landColourOf(scene, id),
      (id, colour) =>
        svg`<path d=${territories[id].path} data-colour=${colour}
          color=${continents[this.facts.territories[id].continent].colour} />`,
    );
    const radius = Math.sqrt(size[0] * size[1]) / 36;
    /** @type {(kind: string) => (id: string | null | undefined) => unknown} */
    const dot = (kind) => (id) => {
      if (!id) return nothing;
      const [x, y] = territories[id].token;
      return svg`<circle class=${kind} cx=${x} cy=${y} r=${radius} />`;
    };
    const aims = scene.plan?.map(({ target }) => target) ?? [scene.arrow?.target];
    const lost = scene.losses?.territories ?? [];
    render([shapes, lost.map(dot("lost")), aims.map(dot("aim"))], this.#land);
  }

  /** Follow the camera. */
  follow() {
    const { element, camera } = this;
    if (element.hidden !== camera.showsAll) {
      element.hidden = camera.showsAll;
      if (this.#scene) this.draw(this.#scene);
    }
    this.#frame.style.inset = camera.outOfSight.map((part) => `${100 * part}%`).join(" ");
  }

  /** @param {PointerEvent} event */
  #steer({ clientX, clientY }) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const [across, down] = this.geometry.size;
    this.camera.moveTo([((clientX - left) / width) * across, ((clientY - top) / height) * down]);
  }
}
