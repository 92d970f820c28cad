// A keypad for a whole number. The phone's own keyboard would cover the page.

/** @import { Hand } from "./hand.js" */

import { button, element } from "./dom.js";
import { say } from "./words.js";

const MOST_DIGITS = 6;

/**
 * @param {Hand} hand
 * @param {{ digits: string }} typed Where it keeps what has been typed.
 * @param {string} hint What to type.
 * @param {(number: number) => unknown} onSend
 * @returns {HTMLElement}
 */
export function keypad(hand, typed, hint, onSend) {
  const { digits } = typed;
  /**
   * @param {string} face
   * @param {string} result
   * @param {string | null} name For a screen reader.
   */
  const key = (face, result, name) => {
    const onTap = () => hand.edit(() => (typed.digits = result));
    return button("key", [face], onTap, { "aria-label": name });
  };
  /** @param {string} digit */
  const digitKey = (digit) =>
    key(digit, digits.length < MOST_DIGITS ? digits + digit : digits, null);
  const negated = digits.startsWith("-") ? digits.slice(1) : `-${digits}`;
  const send = button("key.primary.send", [say("send")], () => onSend(Number(digits)), {
    disabled: !/\d/.test(digits),
  });
  return element("div.keypad", [
    element("output", [digits || element("small", [hint])]),
    ...[..."123456789"].map(digitKey),
    key("±", negated, say("minus")),
    digitKey("0"),
    key("⌫", digits.slice(0, -1), say("erase")),
    send,
  ]);
}
