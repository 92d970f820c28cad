// The page asks for its words by key, which no compiler checks.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

const ASSETS = new URL("../../assets/", import.meta.url);

/**
 * @param {string} path Under `assets/`.
 * @param {RegExp} pattern
 * @returns {string[]} Its first group, at each match.
 */
function found(path, pattern) {
  const text = readFileSync(new URL(path, ASSETS), "utf8");
  return [...text.matchAll(pattern)].map((match) => match[1] ?? "");
}

test("the page says the words that it has, and has the words that it says", () => {
  const files = readdirSync(new URL("page/", ASSETS));
  const said = files.flatMap((file) => found(`page/${file}`, /\bsay\("([a-z-]+)"\)/g));
  const builtIn = found("page/words.js", /^ {4}"?([a-z-]+)"?: "/gm);
  for (const language of ["en", "fr"]) {
    const sent = found(`app/${language}/page.ftl`, /^page-([a-z-]+) = /gm);
    assert.deepEqual(new Set([...sent, ...builtIn]), new Set(said));
  }
});
