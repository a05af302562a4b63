// Speech for screen readers.

const MOST_ANNOUNCEMENTS = 20;
const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));

/** Its log can be read back, so a secret must be taken out of it. */
export const clearAnnouncements = () => announcer.replaceChildren();

/** @param {string} message */
export function announce(message) {
  announcer.append(Object.assign(document.createElement("p"), { textContent: message }));
  if (announcer.childElementCount > MOST_ANNOUNCEMENTS) announcer.firstElementChild?.remove();
}
