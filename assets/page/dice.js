// Giving a roll: by tapping each die's face, by typing the total, or by having Tactus roll.

/** @import { Screen } from "./dock.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Dice, Roll } from "./protocol.js" */

import { button, element } from "./dom.js";
import { alwaysRolls } from "./hand.js";
import { keypad } from "./keypad.js";
import { say } from "./words.js";

/** Beyond these, a total takes fewer taps. */
const MOST_DICE = 4;
const MOST_SIDES = 20;

/**
 * @param {Roll} roll
 * @param {Hand} hand
 * @returns {Screen}
 */
export function rollScreen(roll, hand) {
  const { entry } = hand;
  const hasGrid =
    roll.sides.length > 0 &&
    roll.sides.length <= MOST_DICE &&
    Math.max(...roll.sides) <= MOST_SIDES;
  const ownWay = hasGrid ? "faces" : "total";
  const way = roll.is_real ? (entry.way ?? (alwaysRolls() ? null : ownWay)) : null;
  const heading = [
    element("h2", [element("b.dice", [roll.dice]), ` ${roll.purpose}`]),
    roll.title && !roll.purpose.includes(roll.title) && element("p", [roll.title]),
  ];
  const key = `roll ${roll.id} ${way} ${entry.faces.length}`;
  /**
   * @param {string} label
   * @param {"faces" | "total"} other
   */
  const switchTo = (label, other) =>
    button("", [label], () => hand.edit(() => (entry.way = other)));
  const rollForMe = button(way ? "accented" : "primary.large", [say("roll-for-me")], () =>
    hand.give("roll"),
  );

  if (way === "faces") {
    return {
      key,
      heading,
      body: faceGrid(roll, hand),
      foot: [switchTo(say("type-total"), "total"), rollForMe],
    };
  }
  if (way === "total") {
    const pad = keypad(hand, entry, say("total-hint"), (total) =>
      hand.give(typedDice(roll, entry.digits, total)),
    );
    return {
      key,
      heading,
      body: [pad],
      foot: [hasGrid && switchTo(say("tap-faces"), "faces"), rollForMe],
    };
  }
  return {
    key,
    heading,
    body: [rollForMe],
    foot: [roll.is_real && switchTo(say("own-dice"), ownWay)],
  };
}

/**
 * @param {Roll} roll
 * @param {string} digits
 * @param {number} total
 * @returns {Dice}
 */
function typedDice({ sides }, digits, total) {
  // Percentile dice show their 100 as 00.
  return digits === "00" && sides.length === 1 && sides[0] === 100 ? { faces: [100] } : { total };
}

/**
 * The faces of the next die. The last one that is tapped sends them all.
 * @param {Roll} roll
 * @param {Hand} hand
 * @returns {(HTMLElement | false)[]}
 */
function faceGrid({ sides }, hand) {
  const { faces } = hand.entry;
  const count = sides[faces.length] ?? 0;
  const isLast = faces.length === sides.length - 1;
  const keys = [];
  for (let face = 1; face <= count; face += 1) {
    const onTap = () =>
      isLast ? hand.give({ faces: [...faces, face] }) : hand.edit(() => faces.push(face));
    keys.push(button("key", [String(face)], onTap));
  }
  const columns = count % 5 === 0 ? 5 : count % 4 === 0 ? 4 : 3;
  const grid = element("div.faces", keys, {
    attributes: { role: "group", "aria-label": `${say("faces-hint")} (d${count})` },
    variables: { "--columns": columns },
  });
  return [sides.length > 1 ? diceSoFar(sides, hand) : element("p.hint", [say("faces-hint")]), grid];
}

/**
 * @param {number[]} sides
 * @param {Hand} hand
 * @returns {HTMLElement}
 */
function diceSoFar(sides, hand) {
  const { faces } = hand.entry;
  const dice = [];
  for (const [place, count] of sides.entries()) {
    const face = faces[place];
    const attributes = { "aria-current": place === faces.length && "step" };
    dice.push(
      element(face ? "b.die" : "span.die", [face ? String(face) : `d${count}`], { attributes }),
    );
  }
  const erase = button("key", ["⌫"], () => hand.edit(() => faces.pop()), {
    "aria-label": say("erase"),
    disabled: faces.length === 0,
  });
  return element("div.so-far", [...dice, element("p.hint", [say("each-die")]), erase]);
}
