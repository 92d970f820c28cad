// The table view: all that the players may see, on one screen that is read from across a room.

/** @import { Creature, Table } from "./protocol.js" */

import { element, update } from "./dom.js";
import { LINK } from "./link.js";
import {
  chipList,
  gauge,
  hitPoints,
  languageSwitch,
  logList,
  panel,
  splash,
  tag,
  toned,
} from "./parts.js";
import { Stream } from "./stream.js";
import { fromPresentTurn, timeline } from "./timeline.js";
import { say } from "./words.js";

const CARDS_IN_A_ROW = 6;
const MOST_CARDS = 2 * CARDS_IN_A_ROW;
/** The least height of a lane, in `rem`. */
const LANE_HEIGHT = 2.1;
/** On a screen that is held upright, `orientation.css` lets the view scroll. */
const UPRIGHT = matchMedia("(orientation: portrait)");

export class TableView {
  #root;
  #stream = new Stream(() => this.#draw());
  /** How many lanes fit. */
  #room = 8;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  start() {
    addEventListener("resize", () => this.#draw());
    this.#stream.start();
  }

  #draw() {
    update(this.#root, this.#view());
    const room = this.#measureRoom();
    if (room !== this.#room) {
      this.#room = room;
      update(this.#root, this.#view());
    }
  }

  /** @returns {number} */
  #measureRoom() {
    const lanes = this.#root.querySelector(".lanes");
    if (!lanes || UPRIGHT.matches) return Infinity;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    return Math.max(Math.floor(lanes.clientHeight / (LANE_HEIGHT * rem)), 1);
  }

  /** @returns {HTMLElement[]} */
  #view() {
    const stream = this.#stream;
    if (!stream.snapshot) return [splash(stream)];
    const { table } = stream.snapshot;
    const { shown, leftOut } = chooseLanes(table, this.#room);
    const lanes = shown.map((creature) => ({ creature, has_card: creature.side === "party" }));
    const hasTimeline = table.clock !== null || !table.creatures.every(isAtRest);
    const news = element("section.news", [element("h2", [say("news")]), logList(table.log)]);
    const lanesBox = element("div.lanes-box", [
      timeline(table, lanes, UPRIGHT.matches ? 6 : 10),
      more(leftOut),
    ]);
    const links = [
      element("a.button", [say("play-instead")], { attributes: { href: LINK } }),
      languageSwitch(stream),
    ];
    const aside = element("aside", [...table.panels.map(panel), news, element("footer", links)]);
    return [
      top(table, stream),
      element("div.notices", table.notices.map(toned)),
      cards(table.creatures.filter((creature) => creature.side === "party")),
      element(`main.below.is-${stream.contact}`, [hasTimeline && lanesBox, aside]),
    ];
  }
}

/**
 * @param {Creature} creature
 * @returns {boolean}
 */
function isAtRest(creature) {
  return creature.side === "party" && creature.bars.length === 0;
}

/**
 * @param {Table} table
 * @param {Stream} stream
 * @returns {HTMLElement}
 */
function top(table, stream) {
  const trouble = stream.trouble();
  const when = table.when.map((text) => element("li", [text]));
  const call = trouble
    ? element(`p.call.is-${stream.contact}`, [trouble.headline, element("small", [trouble.advice])])
    : element("p.call.is-awaited", [table.awaited]);
  return element("header.top", [
    element("h1.clock", [table.reading]),
    element("ul.when", when),
    element("div.calls", [call], { attributes: { role: "status" } }),
  ]);
}

/**
 * @param {Creature[]} party
 * @returns {HTMLElement}
 */
function cards(party) {
  const shown = firstBy(party, MOST_CARDS, (hero) => (hero.urgent.length > 0 ? 0 : 1));
  const rows = Math.max(Math.ceil(shown.length / CARDS_IN_A_ROW), 1);
  const children = [...shown.map(card), more(party.length - shown.length)];
  return element(`section.cards.${rows > 1 ? "is-crowded" : ""}`, children, {
    attributes: { "aria-label": say("party") },
    variables: { "--columns": Math.max(Math.ceil(shown.length / rows), 3) },
  });
}

/**
 * @param {Creature} hero
 * @returns {HTMLElement}
 */
function card(hero) {
  const badge = hero.badge && element("span.badge", [hero.badge]);
  return element(`article.card.party.is-${hero.life}.${hero.is_awaited ? "is-awaited" : ""}`, [
    element("h2", [tag(hero.tag), element("span.name", [hero.name])]),
    element("div.figures", [hitPoints(hero), badge]),
    hero.life === "up" && gauge(hero),
    element("div.urgent", hero.urgent.map(toned)),
    chipList(hero.chips),
  ]);
}

/**
 * @param {number} count
 * @returns {HTMLElement | null}
 */
function more(count) {
  return count > 0 ? element("p.more", [`+${count} ${say("not-shown")}`]) : null;
}

/**
 * Who gets a lane, and how many who are still in the fight do not.
 * @param {Table} table
 * @param {number} room
 * @returns {{ shown: Creature[], leftOut: number }}
 */
function chooseLanes({ creatures, has_turns }, room) {
  if (creatures.length <= room) return { shown: creatures, leftOut: 0 };
  const standing = creatures.filter((one) => one.side === "party" || one.life === "up");
  if (standing.length <= room) return { shown: standing, leftOut: 0 };
  const shown = has_turns
    ? fromPresentTurn(standing).slice(0, room)
    : firstBy(standing, room, laneRank);
  return { shown, leftOut: standing.length - room };
}

/**
 * The busy heroes come first, then those who act soonest. An idle hero has a card anyway.
 * @param {Creature} creature
 * @returns {number}
 */
function laneRank(creature) {
  const IDLE = Number.MAX_SAFE_INTEGER - 1;
  let soonest = IDLE;
  for (const { look, wait } of creature.bars) {
    const isWeighty = look === "action" || look === "complex" || look === "danger";
    if (isWeighty && wait) soonest = Math.min(soonest, wait.seconds);
  }
  if (creature.side !== "party") return soonest;
  return soonest === IDLE ? IDLE + 1 : -1;
}

/**
 * @param {Creature[]} creatures
 * @param {number} count
 * @param {(creature: Creature) => number} rank
 * @returns {Creature[]} Those of the lowest ranks, in the order that they had.
 */
function firstBy(creatures, count, rank) {
  const kept = new Set([...creatures].sort((a, b) => rank(a) - rank(b)).slice(0, count));
  return creatures.filter((creature) => kept.has(creature));
}
