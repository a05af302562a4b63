// Starts the screen that the address names. Each is loaded only when it is needed.
import { messageOf } from "./api.js";
import { showFailure } from "./notices.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const [section, id, page] = location.pathname.split("/").slice(1);

async function start() {
  if (section === "new") return (await import("./home/new-game.js")).start(root);
  if (section !== "games") return (await import("./home/home.js")).start(root);
  if (page === "replay") return (await import("./replay/replay.js")).start(root, id);
  return (await import("./game/screen.js")).start(root, id);
}

start().catch((error) => showFailure(messageOf(error)));

// A page that the Back button restores would show old games, over a closed socket.
addEventListener("pageshow", (event) => event.persisted && location.reload());
