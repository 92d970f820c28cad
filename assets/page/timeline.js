// The timeline: a lane for each creature, with bars in seconds or in the order of turns.

/** @import { Bar, Creature, Table } from "./protocol.js" */
/** @import { Scale } from "./scale.js" */

import { element } from "./dom.js";
import { gauge, tag, toned } from "./parts.js";
import { readings, scaleFor, shareOf } from "./scale.js";
import { say } from "./words.js";

/** @type {Bar["look"][]} The weightiest first. */
const LOOKS = ["danger", "complex", "action", "alarm", "beat", "cooldown", "effect"];

/**
 * @typedef {object} Lane
 * @property {Creature} creature
 * @property {boolean} [is_own] It is the hero of this phone.
 * @property {boolean} has_card Its effects are shown there, and not again on its lane.
 * @property {Bar | null} [ghost] What the player is about to declare.
 */

/**
 * @param {Table} table
 * @param {Lane[]} lanes
 * @param {number} ticks How many the axis has room for.
 * @returns {HTMLElement}
 */
export function timeline(table, lanes, ticks) {
  const scale = table.has_turns ? null : scaleFor(lanes.flatMap(barsOf), ticks);
  const title = scale ? say("timeline") : say("turn-order");
  const axis = scale ? readings(scale, table.clock).map((text) => element("span", [text])) : [];
  const head = element("header", [
    element("h2", [title]),
    element("div.axis", axis, { attributes: { "aria-hidden": "true" } }),
  ]);
  const rows = lanes.map((lane) => laneRow(lane, scale));
  return element(
    `section.timeline.${scale ? "in-seconds" : "in-turns"}`,
    [head, element("ol.lanes", rows)],
    {
      attributes: { "aria-label": title },
      variables: { "--ticks": ticks },
    },
  );
}

/**
 * @param {Creature[]} creatures
 * @returns {Creature[]} The same order, from the one whose turn it is.
 */
export function fromPresentTurn(creatures) {
  const turn = creatures.findIndex((creature) => creature.has_turn);
  return turn < 0 ? creatures : [...creatures.slice(turn), ...creatures.slice(0, turn)];
}

/**
 * @param {Lane} lane
 * @returns {Bar[]} Its ghost, then the weightiest first.
 */
function barsOf({ creature, ghost }) {
  const bars = [...creature.bars].sort((a, b) => LOOKS.indexOf(a.look) - LOOKS.indexOf(b.look));
  return ghost ? [ghost, ...bars] : bars;
}

/**
 * @param {Lane} lane
 * @param {Scale | null} scale
 * @returns {HTMLElement}
 */
function laneRow(lane, scale) {
  const { creature } = lane;
  const { hp } = creature;
  const health = hp ? `${hp.now}/${hp.max}` : creature.health;
  const who = element("div.who", [
    tag(creature.tag),
    element("span.name", [creature.name]),
    element("span.health", [health, gauge(creature)]),
  ]);
  const classes = ["lane", creature.side, `is-${creature.life}`, lane.is_own ? "is-own" : ""];
  return element(`li.${classes.join(".")}`, [who, track(lane, scale)], {
    attributes: { "aria-current": creature.has_turn && "true" },
  });
}

/**
 * @param {Lane} lane
 * @param {Scale | null} scale
 * @returns {HTMLElement}
 */
function track(lane, scale) {
  const bars = barsOf(lane);
  /** @type {HTMLElement[]} */
  const drawn = [];
  let end = 0;
  for (const bar of bars) {
    if (!scale || !bar.wait) continue;
    const share = shareOf(scale, bar.wait.seconds);
    const isMain = drawn.length === 0 && bar.look !== "beat" && bar.look !== "alarm";
    if (isMain) end = share;
    const classes = [
      `look-${bar.look}`,
      isMain ? "is-main" : "is-lesser",
      bar === lane.ghost ? "is-ghost" : "",
      share > 1 ? "runs-on" : "",
    ];
    const every = bar.every ? shareOf(scale, bar.every) : 1;
    const variables = { "--share": Math.min(share, 1), "--every": every };
    drawn.push(element(`div.bar.${classes.join(".")}`, [], { variables }));
  }
  // Where the caption shares a row with the bar, it follows a short one and lies on a long one.
  const isLong = end > 0.55;
  const variables = { "--indent": isLong ? 0 : end };
  return element(`div.track.${isLong ? "is-long" : ""}`, [
    ...drawn,
    element("p.caption", caption(lane, bars), { variables }),
  ]);
}

/**
 * All that is on a lane, in words.
 * @param {Lane} lane
 * @param {Bar[]} bars
 * @returns {(HTMLElement | string)[]}
 */
function caption({ creature, has_card, ghost }, bars) {
  const parts = [];
  if (creature.has_turn) parts.push(element("span.playing", [say("playing")]));
  if (creature.is_awaited && !creature.has_turn && !ghost) {
    parts.push(toned({ text: say("awaited"), tone: "warning" }));
  }
  if (creature.badge && creature.hp && !bars.some((bar) => bar.look === "danger")) {
    parts.push(toned({ text: creature.badge, tone: "danger" }));
  }
  for (const bar of bars) {
    const wait = bar.wait && element("small", [` · ${bar.wait.text}`]);
    const look = bar === ghost ? "is-ghost" : `look-${bar.look}`;
    parts.push(element(`span.text.${look}`, [bar.label, wait]));
  }
  for (const chip of has_card ? [] : creature.chips) {
    const hasBar = bars.some((bar) => bar.label.startsWith(chip.text));
    if (chip.tone === "effect" && !hasBar) parts.push(toned(chip));
  }
  // Without the spaces, a screen reader would run them together.
  return parts.flatMap((part) => [part, " "]);
}
