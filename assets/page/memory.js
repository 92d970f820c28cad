// What this device remembers between visits. Where the browser forbids that, it lasts for one.

import { LINK } from "./link.js";

/** @typedef {"seat" | "language" | "always-roll"} Name */

/** @type {Record<Name, string>} */
const KEYS = { seat: `seat:${LINK}`, language: "language", "always-roll": "always-roll" };

/** @type {Map<Name, string | null>} */
const thisVisit = new Map();

/**
 * @param {Name} name
 * @returns {string | null}
 */
export function recall(name) {
  if (!thisVisit.has(name)) {
    try {
      thisVisit.set(name, localStorage.getItem(KEYS[name]));
    } catch {
      thisVisit.set(name, null);
    }
  }
  return thisVisit.get(name) ?? null;
}

/**
 * @param {Name} name
 * @param {string | null} value With `null`, it is forgotten.
 */
export function remember(name, value) {
  thisVisit.set(name, value);
  try {
    if (value === null) localStorage.removeItem(KEYS[name]);
    else localStorage.setItem(KEYS[name], value);
  } catch {
    // It is kept for this visit all the same.
  }
}
