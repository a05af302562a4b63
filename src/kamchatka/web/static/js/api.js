// The server's JSON routes.

/**
 * Throws an error with the server's own explanation.
 * @param {string} path
 * @param {RequestInit} [init]
 * @returns {Promise<any>}
 */
export async function call(path, init) {
  const response = await fetch(path, init).catch(() => {
    throw new Error("The server does not answer. Is Kamchatka still running?");
  });
  const body = await response.json().catch(() => null);
  if (!response.ok) throw new Error(body?.error ?? `The server answered ${response.status}`);
  return body;
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {{seats: Seat[], rules: Rules, real_dice?: boolean}} plan */
export async function startGame(plan) {
  const { id } = await call("/api/games", { method: "POST", body: JSON.stringify(plan) });
  location.assign(`/games/${id}`);
}

/** @type {(board: string) => Promise<Art>} */
export const loadArt = (board) => call(`/static/boards/${encodeURIComponent(board)}.json`);
