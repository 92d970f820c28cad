// What the middle of a seated player's page shows: the fight, their sheet, the log or the options.

/** @import { Child } from "./dom.js" */
/** @import { Bar, Creature, Move, Section, Table } from "./protocol.js" */

import { element } from "./dom.js";
import { panel, toned } from "./parts.js";
import { fromPresentTurn, timeline } from "./timeline.js";

const TICKS = 6;

/**
 * @param {Table} table
 * @param {Creature} hero
 * @param {Move | undefined} move The one whose questions are being answered.
 * @returns {Child[]}
 */
export function playTab(table, hero, move) {
  /** @type {Bar | null} */
  const ghost = move?.lands
    ? { look: "action", label: move.label, wait: move.lands, every: null }
    : null;
  const lanes = [];
  for (const creature of fromPresentTurn(table.creatures)) {
    const isOwn =
      creature.side === "party" && creature.tag === hero.tag && creature.name === hero.name;
    const lane = { creature, is_own: isOwn, has_card: isOwn };
    // Little stays in sight above the dock, so the hero comes first, and a ghost before the notices.
    if (isOwn && !table.has_turns) lanes.unshift({ ...lane, ghost });
    else lanes.push(lane);
  }
  return [
    element("div.notices", ghost ? [] : table.notices.map(toned)),
    timeline(table, lanes, TICKS),
    ...table.panels.map(panel),
  ];
}

/**
 * @param {Section[]} sheet
 * @returns {HTMLElement[]}
 */
export function sheetTab(sheet) {
  const sections = [];
  for (const { title, rows } of sheet) {
    const items = rows.map((row) => element("li", row.map(toned)));
    sections.push(element("section.sheet", [element("h2", [title]), element("ul", items)]));
  }
  return sections;
}
