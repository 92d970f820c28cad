// The page's own words, and its language. They come from `page.ftl`, by the stream.

/** @import { Failure } from "./link.js" */
/** @import { Chip, Reply, Words } from "./protocol.js" */

import { recall, remember } from "./memory.js";

/**
 * What may have to be said before Tactus has answered.
 * @type {Record<"en" | "fr", Words>}
 */
const FIRST_WORDS = {
  en: {
    connecting: "Connecting…",
    lost: "Out of touch",
    "lost-advice": "Trying again. Are you on the table’s Wi-Fi?",
    dead: "This link no longer works",
    "dead-advice": "Scan the GM’s code again.",
  },
  fr: {
    connecting: "Connexion…",
    lost: "Contact perdu",
    "lost-advice": "Nouvel essai en cours. Êtes-vous sur le Wi-Fi de la table\u00a0?",
    dead: "Ce lien ne marche plus",
    "dead-advice": "Scannez de nouveau le code du MJ.",
  },
};

/** @type {Words} */
let words = {};

/** @returns {"en" | "fr"} The one that was chosen here, else the browser's. */
export function language() {
  for (const wanted of [recall("language") ?? "", ...navigator.languages]) {
    const code = wanted.split("-")[0];
    if (code === "en" || code === "fr") return code;
  }
  return "en";
}

/** The new words come with the next stream. */
export function switchLanguage() {
  remember("language", language() === "en" ? "fr" : "en");
}

/** @param {Words} received */
export function learn(received) {
  words = received;
  document.documentElement.lang = language();
}

/**
 * @param {string} key A message of `page.ftl`, less `page-`.
 * @returns {string}
 */
export function say(key) {
  return words[key] ?? FIRST_WORDS[language()][key] ?? key;
}

/**
 * What to tell the player of a reply, if it went wrong.
 * @param {Reply | Failure} reply
 * @returns {Chip | null}
 */
export function troubleIn(reply) {
  switch (reply.outcome) {
    case "refused":
      return { text: reply.cause, tone: "danger" };
    case "late":
      return { text: say("late"), tone: "warning" };
    case "too-fast":
      return { text: say("too-fast"), tone: "warning" };
    case "dead":
      return { text: say("dead-advice"), tone: "danger" };
    case "failed":
      return { text: say("failed"), tone: "danger" };
    default:
      return null;
  }
}
