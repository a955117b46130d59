// Makes the app's messages fit to show.

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} message */
export function sentence(message) {
  return capitalised(message) + (/[.?!]$/.test(message) ? "" : ".");
}
