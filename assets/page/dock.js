// The controls under the player's thumb. They show one screen: the moves, a question or a roll.

/** @import { Child } from "./dom.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Creature, Seated } from "./protocol.js" */

import { rollScreen } from "./dice.js";
import { element } from "./dom.js";
import { foldedScreen, moveList, movesScreen, questionScreen, unfoldButton } from "./moves.js";
import { toned } from "./parts.js";
import { say } from "./words.js";

/** Longer than the gap in a double tap, and shorter than it takes to read a new question. */
const SETTLING_MS = 350;

/**
 * @typedef {object} Screen
 * @property {string} key It changes when a tap in the same place would mean something else.
 * @property {Child[]} heading
 * @property {Child[]} body It scrolls if it must.
 * @property {Child[]} foot
 */

export class Dock {
  #meaning = "";
  /** @type {number | null} While it runs, the buttons are too new for a tap to be meant for them. */
  #settling = null;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /**
   * @param {Seated} seat
   * @param {Hand} hand
   * @param {Creature[]} creatures
   * @param {boolean} isLive
   * @returns {HTMLElement}
   */
  view(seat, hand, creatures, isLive) {
    const screen = screenFor(seat, hand, creatures);
    this.#settleFor(`${screen.key} ${hand.replies}`);
    const isChoosing = hand.draft !== null || hand.isUnfolded;
    const told = hand.trouble ? [hand.trouble] : isChoosing ? [] : seat.told;
    const parts = [
      element(
        `div.told.${hand.trouble ? "is-trouble" : ""}`,
        told.length > 0 ? [element("p", told.map(toned))] : [],
      ),
      element("header", screen.heading),
      element("div.body", screen.body, { key: screen.key }),
      element("footer", screen.foot),
    ];
    const isDeaf = hand.isSending || this.#settling !== null;
    return element(`fieldset.dock.${isDeaf ? "is-deaf" : ""}`, parts, {
      attributes: {
        "aria-label": say("moves"),
        "aria-busy": String(hand.isSending),
        disabled: !isLive,
      },
    });
  }

  /** @param {string} meaning */
  #settleFor(meaning) {
    if (meaning === this.#meaning) return;
    this.#meaning = meaning;
    clearTimeout(this.#settling ?? undefined);
    this.#settling = setTimeout(() => {
      this.#settling = null;
      this.#redraw();
    }, SETTLING_MS);
  }
}

/**
 * @param {Seated} seat
 * @param {Hand} hand
 * @param {Creature[]} creatures
 * @returns {Screen}
 */
function screenFor({ roll, moves }, hand, creatures) {
  if (hand.draft) return questionScreen(hand.draft, hand, creatures);
  const answers = moves.filter((move) => move.role === "answer");
  const folded = moves.filter((move) => (roll ? move.role !== "answer" : move.role === "spare"));
  if (hand.isUnfolded && folded.length > 0) return foldedScreen(folded, hand);
  if (!roll) return movesScreen(moves, hand);
  const screen = rollScreen(roll, hand);
  screen.body.unshift(moveList(answers, hand));
  screen.foot.unshift(unfoldButton(folded, hand));
  return screen;
}
