// Choosing a move, and answering its questions.

/** @import { Screen } from "./dock.js" */
/** @import { Draft, Hand } from "./hand.js" */
/** @import { Creature, Move, Option } from "./protocol.js" */

import { button, element } from "./dom.js";
import { keypad } from "./keypad.js";
import { tag, toned } from "./parts.js";
import { say } from "./words.js";

const MOST_IN_THE_FOOT = 2;

/**
 * The answers come first, so that one that appears moves nothing: the dock grows upwards.
 * @param {Move[]} moves
 * @param {Hand} hand
 * @returns {Screen}
 */
export function movesScreen(moves, hand) {
  const answers = moves.filter((move) => move.role === "answer");
  const actions = moves.filter((move) => move.role === "action");
  const spares = moves.filter((move) => move.role === "spare");
  // Such as ending the turn: with no more than a label they fit in the foot, which never scrolls.
  const brief = actions.filter((move) => !move.detail && !move.lands).slice(-MOST_IN_THE_FOOT);
  const listed = actions.filter((move) => !brief.includes(move));
  return {
    key: `moves ${answers.map((move) => move.id)} ${[...actions, ...spares].map((move) => move.label)}`,
    heading: [],
    body: [moveList(answers, hand), moveList(listed, hand)],
    foot: [unfoldButton(spares, hand), ...brief.map((move) => briefButton(move, hand))],
  };
}

/**
 * @param {Move[]} moves Those that are otherwise folded away.
 * @param {Hand} hand
 * @returns {Screen}
 */
export function foldedScreen(moves, hand) {
  return {
    key: `folded ${moves.map((move) => move.label)}`,
    heading: [element("h2", [say("other-moves")])],
    body: [moveList(moves, hand)],
    foot: [button("", [say("back")], () => hand.edit(() => (hand.isUnfolded = false)))],
  };
}

/**
 * @param {Move[]} folded
 * @param {Hand} hand
 * @returns {HTMLElement | null} The move itself, if there is only one.
 */
export function unfoldButton([first, ...others], hand) {
  if (!first) return null;
  if (others.length === 0) return briefButton(first, hand);
  return button("", [say("other-moves")], () => hand.edit(() => (hand.isUnfolded = true)));
}

/**
 * @param {Move} move
 * @param {Hand} hand
 * @returns {HTMLElement}
 */
function briefButton(move, hand) {
  return button("", [move.label], () => hand.take(move));
}

/**
 * @param {Move[]} moves
 * @param {Hand} hand
 * @returns {HTMLElement}
 */
export function moveList(moves, hand) {
  const buttons = [];
  for (const move of moves) {
    const children = [
      element("span.label", [move.label]),
      move.lands && element("span.lands", [move.lands.text]),
      move.detail && element("span.detail", [toned(move.detail)]),
    ];
    buttons.push(button(`choice.${move.role}`, children, () => hand.take(move)));
  }
  return element("div.choices", buttons);
}

/**
 * @param {Draft} draft
 * @param {Hand} hand
 * @param {Creature[]} creatures
 * @returns {Screen}
 */
export function questionScreen({ move, earlier, step }, hand, creatures) {
  const { question, ticked } = step;
  const label = question.title.includes(move.label) ? null : move.label;
  const about = [label, move.lands?.text].filter(Boolean).join(" · ");
  const key = `question ${move.id} ${earlier.length}`;
  const heading = [element("h2", [question.title]), about && element("p", [about])];
  const back = button("", [say("back")], () => hand.back());

  if (question.takes === "number") {
    const pad = keypad(hand, step, say("number-hint"), (number) => hand.choose({ number }));
    return { key, heading, body: [pad], foot: [back] };
  }
  if (question.takes === "one") {
    const buttons = question.options.map((option) => {
      const classes = option.is_chosen ? "choice.is-suggested" : "choice";
      return button(classes, optionLabel(option, creatures), () => hand.choose({ one: option.id }));
    });
    return { key, heading, body: [element("div.choices", buttons)], foot: [back] };
  }
  const boxes = question.options.map((option) => {
    const onTap = () => hand.edit(() => ticked.delete(option.id) || ticked.add(option.id));
    const attributes = { role: "checkbox", "aria-checked": String(ticked.has(option.id)) };
    return button("choice", optionLabel(option, creatures), onTap, attributes);
  });
  const confirm = button(
    ticked.size > 0 ? "primary" : "",
    [`${say("confirm")} (${ticked.size})`],
    () => hand.choose({ several: [...ticked] }),
  );
  return { key, heading, body: [element("div.choices", boxes)], foot: [back, confirm] };
}

/**
 * @param {Option} option
 * @param {Creature[]} creatures A tag looks as it does on the timeline, to tell friend from foe.
 * @returns {(HTMLElement | null)[]}
 */
function optionLabel(option, creatures) {
  const side = creatures.find((creature) => creature.tag === option.tag)?.side ?? "";
  return [
    element(`span.label.${side}`, [tag(option.tag), option.label]),
    option.detail && element("span.detail", [toned(option.detail)]),
  ];
}
