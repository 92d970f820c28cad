// Whether it is the player's move, and how the party stands: the top of the page, its title, a
// buzz, and what a screen reader is told.

/** @import { Creature, Snapshot } from "./protocol.js" */
/** @import { Stream } from "./stream.js" */

import { element } from "./dom.js";
import { chipList, gauge, hitPoints, tag, toned } from "./parts.js";
import { say } from "./words.js";

const BUZZ_MS = [120, 80, 120];

/** @typedef {{ look: string, headline: string, advice: string }} Status */

/**
 * @param {Stream} stream
 * @returns {Status | null} Nothing, for a device that is in touch and has no seat.
 */
export function statusOf(stream) {
  const trouble = stream.trouble();
  if (trouble) return { look: stream.contact, ...trouble };
  const seat = stream.snapshot?.seat;
  if (seat?.stage !== "seated") return null;
  if (seat.is_awaited) return { look: "awaited", headline: say("your-move"), advice: seat.prompt };
  return { look: "waiting", headline: say("not-your-move"), advice: seat.prompt };
}

/**
 * @param {Status | null} status
 * @param {Snapshot} snapshot
 * @returns {HTMLElement}
 */
export function banner(status, { table }) {
  if (!status) return element("header.banner", [], { attributes: { hidden: true } });
  return element(`header.banner.is-${status.look}`, [
    element("h1", [status.headline]),
    element("p.clock", [table.has_turns ? (table.when[0] ?? "") : table.reading]),
    element("p.prompt", [status.advice]),
  ]);
}

/**
 * @param {Creature} hero
 * @returns {HTMLElement}
 */
export function heroStrip(hero) {
  const badge = hero.badge && element("span.badge", [hero.badge]);
  const name = element("h2", [tag(hero.tag), element("span.name", [hero.name]), badge]);
  return element(`section.hero.party.is-${hero.life}`, [
    name,
    hitPoints(hero),
    gauge(hero),
    chipList(hero.chips),
  ]);
}

/**
 * @param {Creature[]} creatures
 * @returns {HTMLElement}
 */
export function deathTimers(creatures) {
  const items = [];
  for (const { name, urgent } of creatures) {
    if (urgent.length > 0)
      items.push(element("li", [element("b.name", [name]), ...urgent.map(toned)]));
  }
  return element("ul.timers", items, { attributes: { "aria-label": say("timers") } });
}

/** Reaches a player who is not looking at the page. */
export class Herald {
  #wasAwaited = false;
  #region = /** @type {HTMLElement} */ (document.getElementById("announcer"));

  /**
   * @param {Status | null} status
   * @param {string | null} heroName
   * @param {string[]} news What came of their last move, or what they are now asked.
   */
  announce(status, heroName, news) {
    const isAwaited = status?.look === "awaited";
    const headline = status?.look === "waiting" ? null : status?.headline;
    document.title = [isAwaited ? `▶ ${headline}` : headline, heroName, "Tactus"]
      .filter(Boolean)
      .join(" · ");

    const text = [...news, status?.headline, status?.advice].filter(Boolean).join(" — ");
    if (this.#region.textContent !== text) this.#region.textContent = text;

    // Not every phone can vibrate, and none may until the page has been touched.
    const mayBuzz = "vibrate" in navigator && navigator.userActivation?.hasBeenActive;
    if (isAwaited && !this.#wasAwaited && mayBuzz) navigator.vibrate(BUZZ_MS);
    this.#wasAwaited = isAwaited;
  }
}
