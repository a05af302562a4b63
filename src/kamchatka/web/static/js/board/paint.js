// The soft parts of a board: glows, shadows and grain. They are costly, so each is painted once,
// on a canvas, and from then on only scaled.

const DETAIL = 1.5;
// Only a shape's shadow is wanted, so the shape itself is drawn this far out of sight.
const AWAY = 20000;

/** @type {(canvas: HTMLCanvasElement, art: Art, detail: number) => CanvasRenderingContext2D} */
function begin(canvas, art, detail) {
  [canvas.width, canvas.height] = art.size.map((length) => length * detail);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(detail, detail);
  pen.lineJoin = "round";
  return pen;
}

/** @type {(art: Art, ids: string[]) => Path2D} */
const outline = (art, ids) => new Path2D(ids.map((id) => art.territories[id].path).join(""));

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Path2D} shape
 * @param {{colour: string, width: number, blur: number, drop?: number}} look
 */
function blurred(pen, shape, { colour, width, blur, drop = 0 }) {
  pen.save();
  pen.translate(-AWAY, 0);
  Object.assign(pen, { shadowColor: colour, shadowBlur: blur, lineWidth: width });
  Object.assign(pen, { shadowOffsetX: AWAY, shadowOffsetY: drop });
  pen.stroke(shape);
  pen.restore();
}

/** @type {(canvas: HTMLCanvasElement, art: Art, facts: BoardFacts) => void} */
export function paintShallows(canvas, art, facts) {
  const pen = begin(canvas, art, 1);
  for (const [id, { territories }] of Object.entries(facts.continents)) {
    const colour = `${art.continents[id].colour}80`;
    blurred(pen, outline(art, territories), { colour, width: 16, blur: 15 });
  }
  const land = outline(art, Object.keys(art.territories));
  blurred(pen, land, { colour: "#03101aa0", width: 6, blur: 4, drop: 3.5 });
}

/** @type {(canvas: HTMLCanvasElement, art: Art) => void} */
export function paintRelief(canvas, art) {
  const pen = begin(canvas, art, DETAIL);
  const grain = /** @type {CanvasPattern} */ (pen.createPattern(speckles(), "repeat"));
  for (const { path, token } of Object.values(art.territories)) {
    const shape = new Path2D(path);
    pen.save();
    pen.clip(shape, "evenodd");
    pen.fillStyle = sheen(pen, token);
    pen.fill(shape);
    for (const coarseness of [4.3, 1.6]) {
      grain.setTransform(new DOMMatrix().rotate(coarseness * 20).scale(coarseness));
      pen.fillStyle = grain;
      pen.fill(shape);
    }
    pen.strokeStyle = "#2a18080f";
    for (pen.lineWidth of [12, 8, 4]) pen.stroke(shape);
    pen.restore();
  }
}

/** @type {(pen: CanvasRenderingContext2D, centre: Point) => CanvasGradient} */
function sheen(pen, [x, y]) {
  const gradient = pen.createLinearGradient(x - 25, y - 55, x + 25, y + 75);
  gradient.addColorStop(0, "#ffffff30");
  gradient.addColorStop(0.5, "#ffffff00");
  gradient.addColorStop(0.5, "#00000000");
  gradient.addColorStop(1, "#00000016");
  return gradient;
}

function speckles() {
  const side = 96;
  const image = new ImageData(side, side);
  for (let alpha = 3; alpha < image.data.length; alpha += 4) {
    image.data[alpha] = Math.random() ** 2 * 15;
  }
  const tile = Object.assign(document.createElement("canvas"), { width: side, height: side });
  tile.getContext("2d")?.putImageData(image, 0, 0);
  return tile;
}
