// Starts the screen that the address names. Each is loaded only when it is needed.
import { messageOf, post, RequestError } from "./api.js";
import { takeFromAddress } from "./friends/credentials.js";
import { showFailure } from "./notices.js";
import { introduce } from "./people/me.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const [section, id, page] = location.pathname.split("/").slice(1);

/** A screen that needs to know whose browser this is. @type {<T>(screen: Promise<T>) => Promise<T>} */
const personal = async (screen) => (await Promise.all([screen, introduce()]))[0];

async function start() {
  const token = takeFromAddress("host");
  if (token) await post("/api/host", { token });
  if (section === "new") return (await personal(import("./home/new-game.js"))).start(root);
  if (section === "me") return (await personal(import("./people/page.js"))).start(root);
  if (section === "analysis") return (await import("./analysis/screen.js")).start(root);
  if (section === "editor") return (await import("./editor/screen.js")).start(root);
  if (section === "puzzles" || section === "learn")
    return (await import("./puzzles/screen.js")).start(root);
  if (section === "league") return (await import("./league/screen.js")).start(root);
  if (section === "people") return (await import("./league/people.js")).start(root);
  if (section !== "games") return (await personal(import("./home/home.js"))).start(root);
  if (page === "replay") return (await import("./replay/replay.js")).start(root, id);
  return (await personal(import("./game/screen.js"))).start(root, id, page === "screen");
}

start().catch((error) => {
  const isMissing = error instanceof RequestError && error.status === 404;
  showFailure(messageOf(error), !isMissing);
});

// A link with a token may be pasted into a tab that is at the same page already.
addEventListener(
  "hashchange",
  () => /^#(host|seat|device)=/.test(location.hash) && location.reload(),
);

// A page that the Back button restores would show old games, over a closed socket.
addEventListener("pageshow", (event) => event.persisted && location.reload());
