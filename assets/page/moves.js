// Choosing a move, and answering its questions.

/** @import { Screen } from "./dock.js" */
/** @import { Draft, Hand } from "./hand.js" */
/** @import { Move, Option } from "./protocol.js" */

import { button, element } from "./dom.js";
import { keypad } from "./keypad.js";
import { tag, toned } from "./parts.js";
import { say } from "./words.js";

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
  return {
    key: `moves ${answers.map((move) => move.id)} ${[...actions, ...spares].map((move) => move.label)}`,
    heading: [],
    body: [moveList(answers, hand), moveList(actions, hand)],
    foot: [unfoldButton(spares, hand)],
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
  if (others.length === 0) return button("", [first.label], () => hand.take(first));
  return button("", [say("other-moves")], () => hand.edit(() => (hand.isUnfolded = true)));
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
 * @returns {Screen}
 */
export function questionScreen({ move, earlier, step }, hand) {
  const { question, ticked } = step;
  const about = [move.label, move.lands?.text].filter(Boolean).join(" · ");
  const key = `question ${move.id} ${earlier.length}`;
  const heading = [
    element("h2", [question.title]),
    about !== question.title && element("p", [about]),
  ];
  const back = button("", [say("back")], () => hand.back());

  if (question.takes === "number") {
    const pad = keypad(hand, step, say("number-hint"), (number) => hand.choose({ number }));
    return { key, heading, body: [pad], foot: [back] };
  }
  if (question.takes === "one") {
    const buttons = question.options.map((option) => {
      const classes = option.is_chosen ? "choice.is-suggested" : "choice";
      return button(classes, optionLabel(option), () => hand.choose({ one: option.id }));
    });
    return { key, heading, body: [element("div.choices", buttons)], foot: [back] };
  }
  const boxes = question.options.map((option) => {
    const onTap = () => hand.edit(() => ticked.delete(option.id) || ticked.add(option.id));
    const attributes = { role: "checkbox", "aria-checked": String(ticked.has(option.id)) };
    return button("choice", optionLabel(option), onTap, attributes);
  });
  const confirm = button("primary", [`${say("confirm")} (${ticked.size})`], () =>
    hand.choose({ several: [...ticked] }),
  );
  return { key, heading, body: [element("div.choices", boxes)], foot: [back, confirm] };
}

/**
 * @param {Option} option
 * @returns {(HTMLElement | null)[]}
 */
function optionLabel(option) {
  return [
    element("span.label", [tag(option.tag), option.label]),
    option.detail && element("span.detail", [toned(option.detail)]),
  ];
}
