// Armies and territories over time, turn by turn.
import { eventOf, isSetup } from "../game/state/events.js";
import { SHAPES } from "../icons.js";
import { html, svg } from "../lit.js";
import { t } from "../words.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [380, 170, 32, 14, 10, 22];

/**
 * The players with their totals, as the roster shows them.
 * @param {Seated[]} players
 * @param {Holdings} holdings
 * @param {number[]} cards each seat's number of cards
 * @param {boolean} [allPlay] whether those without a territory are in the game too
 */
export const standingsOf = (players, holdings, cards, allPlay = false) =>
  players.map((player, seat) => {
    const held = Object.values(holdings).filter(([owner]) => owner === player.name);
    const armies = held.reduce((sum, [, count]) => sum + count, 0);
    const playing = allPlay || held.length > 0;
    return { ...player, territories: held.length, armies, card_count: cards[seat], playing };
  });

/** The standings as play began, at the start of each turn, and at the end. @param {Replay} replay */
function samplesOf({ frames, players }) {
  /** @type {Holdings} */
  const holdings = {};
  const first = frames.findIndex(({ phase }) => !isSetup(phase));
  return frames.flatMap(({ territories, events, round, cards }, index) => {
    Object.assign(holdings, territories);
    const isTurn = eventOf({ events }, "turn_started");
    if (!isTurn && index !== first && index !== frames.length - 1) return [];
    return [{ round, players: standingsOf(players, holdings, cards) }];
  });
}

/** @param {Replay} replay */
export function charts(replay) {
  const samples = samplesOf(replay);
  const rounds = samples.map(({ round }) => round);
  const chartOf = (/** @type {"armies" | "territories"} */ measure) => {
    const series = replay.players.map((player, seat) => ({
      ...player,
      values: samples.map(({ players }) => players[seat][measure]),
    }));
    return chart(t(`replay-chart-${measure}`), series, rounds);
  };
  return html`<div class="charts">${chartOf("armies")} ${chartOf("territories")}</div>`;
}

/** A round number for the distance between marks, with about four in `span`. @param {number} span */
function strideFor(span) {
  const unit = 10 ** Math.floor(Math.log10(Math.max(1, span / 4)));
  return unit * ([1, 2, 5].find((factor) => unit * factor * 5 >= span) ?? 10);
}

/** @type {(title: string, series: (Seated & {values: number[]})[], rounds: number[]) => unknown} */
function chart(title, series, rounds) {
  const peaks = series.map(({ values }) => values.reduce((a, b) => Math.max(a, b), 0));
  const stride = strideFor(Math.max(...peaks));
  const steps = Math.ceil(Math.max(1, ...peaks) / stride);
  const x = (/** @type {number} */ index) =>
    LEFT + (index / Math.max(1, rounds.length - 1)) * (WIDTH - LEFT - RIGHT);
  const y = (/** @type {number} */ value) =>
    HEIGHT - BOTTOM - (value / (steps * stride)) * (HEIGHT - BOTTOM - TOP);
  const levels = Array.from({ length: steps + 1 }, (_, step) => step * stride).map(
    (level) => svg`<path class="grid" d="M${LEFT} ${y(level)}H${WIDTH - RIGHT}" />
      <text x=${LEFT - 9} y=${y(level) + 4} text-anchor="end">${level}</text>`,
  );
  const distinct = [...new Set(rounds)];
  const marks = distinct
    .filter((round, index) => index === 0 || round % strideFor(distinct.length) === 0)
    .map(
      (round) =>
        svg`<text x=${x(rounds.indexOf(round))} y=${HEIGHT - 5} text-anchor="middle">${round}</text>`,
    );
  const lines = series.map(({ colour, values }, seat) => {
    // Each line carries its player's shape at its peak and its end, so colour is never needed.
    const shapes = [values.indexOf(peaks[seat]), values.length - 1].map(
      (index) =>
        svg`<path d=${SHAPES[colour]} transform="translate(${x(index)} ${y(values[index])}) scale(.45)" />`,
    );
    const points = values.map((value, index) => `${x(index)},${y(value)}`).join(" ");
    return svg`<g data-colour=${colour}><polyline points=${points} />${shapes}</g>`;
  });
  const spoken = series.map(({ name: player, values }, seat) =>
    t("replay-series", { player, first: values[0], last: values.at(-1) ?? 0, most: peaks[seat] }),
  );
  return html`<figure>
    <figcaption>${title} <small>${t("replay-by-round")}</small></figcaption>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${t("replay-spoken-chart", { title, series: spoken.join("; ") })}>
      ${levels}${marks}${lines}
    </svg>
  </figure>`;
}
