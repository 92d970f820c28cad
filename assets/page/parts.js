// The small pieces that a phone and the table view share.

/** @import { Chip, Creature, Section } from "./protocol.js" */
/** @import { Stream } from "./stream.js" */

import { button, element } from "./dom.js";
import { language, say, switchLanguage } from "./words.js";

/**
 * @param {Chip} chip
 * @returns {HTMLElement}
 */
export function toned(chip) {
  return element(`span.text.${chip.tone}`, [chip.text]);
}

/**
 * @param {Chip[]} chips
 * @returns {HTMLElement}
 */
export function chipList(chips) {
  const items = chips.map((chip) => element(`li.chip.${chip.tone}`, [chip.text]));
  return element("ul.chips", items);
}

/**
 * @param {string | null} letter
 * @returns {HTMLElement | null}
 */
export function tag(letter) {
  return letter ? element("span.tag", [letter]) : null;
}

/**
 * @param {Creature} creature
 * @returns {HTMLElement | null}
 */
export function hitPoints({ hp }) {
  if (!hp) return null;
  return element("p.hp", [element("b", [String(hp.now)]), ` / ${hp.max} ${say("hp")}`]);
}

/**
 * @param {Creature} creature
 * @returns {HTMLElement | null}
 */
export function gauge({ hp }) {
  if (!hp) return null;
  const share = Math.min(Math.max(hp.now / Math.max(hp.max, 1), 0), 1);
  let tone = "good";
  if (share <= 0.5) tone = "warning";
  if (share <= 0.25) tone = "danger";
  return element(`div.gauge.${tone}`, [], { variables: { "--share": share } });
}

/**
 * A ruleset's panel, with its rows lined up in columns.
 * @param {Section} section
 * @returns {HTMLElement}
 */
export function panel(section) {
  const rows = [];
  for (const row of section.rows) {
    const cells = row.map((chip) => element("td", [toned(chip)]));
    rows.push(element("tr", cells));
  }
  return element("section.panel", [
    element("h2", [section.title]),
    element("table", [element("tbody", rows)]),
  ]);
}

/**
 * @param {string[]} lines The newest first.
 * @returns {HTMLElement}
 */
export function logList(lines) {
  if (lines.length === 0) return element("p.quiet", [say("log-empty")]);
  const items = lines.map((line) => element("li", [line]));
  return element("ol.log", items);
}

/**
 * Named in the other language, for someone who cannot read this one.
 * @param {Stream} stream
 * @returns {HTMLElement}
 */
export function languageSwitch(stream) {
  const onTap = () => {
    switchLanguage();
    stream.reopen();
  };
  return button("", [say("other-language")], onTap, { lang: language() === "en" ? "fr" : "en" });
}

/**
 * The whole page, until there is a snapshot.
 * @param {Stream} stream
 * @returns {HTMLElement}
 */
export function splash(stream) {
  const { headline = "", advice = "" } = stream.trouble() ?? {};
  return element("main.splash", [element("h1", [headline]), element("p", [advice])]);
}
