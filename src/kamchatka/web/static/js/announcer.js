// Speech for screen readers.

const MOST_ANNOUNCEMENTS = 20;
const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));

/** @param {string} message */
export function announce(message) {
  announcer.append(Object.assign(document.createElement("p"), { textContent: message }));
  if (announcer.childElementCount > MOST_ANNOUNCEMENTS) announcer.firstElementChild?.remove();
}
