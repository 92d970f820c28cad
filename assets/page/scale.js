// How many seconds the timeline shows, and what its ticks read.

/** @import { Bar } from "./protocol.js" */

const MINUTE = 60;
const HOUR = 60 * MINUTE;
/** The seconds between two ticks, at each zoom. */
const STEPS = [1, 2, 5, 15, 30, MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR];
const WIDEST_STEP = 6 * HOUR;

/** @typedef {{ ticks: number, step: number }} Scale */

/**
 * The closest scale that shows the actions under way, else the next thing to happen.
 * @param {Bar[]} bars
 * @param {number} ticks
 * @returns {Scale}
 */
export function scaleFor(bars, ticks) {
  const actions = secondsOf(bars.filter((bar) => bar.look === "action" || bar.look === "complex"));
  const all = secondsOf(bars);
  let reach = 0;
  if (actions.length > 0) {
    // Beside a fight's seconds, a rest's hours run off the edge.
    const horizon = Math.max(Math.min(...actions), 3) * 10;
    reach = Math.max(...actions.filter((seconds) => seconds <= horizon));
  } else if (all.length > 0 && !bars.some((bar) => bar.look === "danger")) {
    reach = Math.min(...all);
  }
  return { ticks, step: STEPS.find((step) => reach < step * ticks) ?? WIDEST_STEP };
}

/**
 * @param {Bar[]} bars
 * @returns {number[]}
 */
function secondsOf(bars) {
  return bars.flatMap((bar) => (bar.wait ? [bar.wait.seconds] : []));
}

/**
 * @param {Scale} scale
 * @param {number} seconds
 * @returns {number} How far along a track that is. Past its end, it is more than 1.
 */
export function shareOf(scale, seconds) {
  return Math.max(seconds, 0) / (scale.step * scale.ticks);
}

/**
 * The fight's clock at each tick, or how far ahead it is. The units are the same in both languages.
 * @param {Scale} scale
 * @param {number | null} clock
 * @returns {string[]}
 */
export function readings({ ticks, step }, clock) {
  const texts = [];
  for (let later = 0; later < ticks * step; later += step) {
    if (step >= HOUR) texts.push(`${later / HOUR} h`);
    else if (step >= MINUTE) texts.push(`${later / MINUTE} min`);
    else if (clock === null) texts.push(`${later} s`);
    else texts.push(minutesAndSeconds((clock + later) % HOUR));
  }
  return texts;
}

/**
 * @param {number} seconds
 * @returns {string}
 */
function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
}
