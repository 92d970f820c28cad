// What a player is told when something does not go through.

/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { test } from "node:test";

import { Evening, scene } from "./evening.js";
import { until } from "./until.js";

const FIGHT = `
add Ann party hp 30 athletics 14
learn Ann Sword 3 test athletics damage 1d8+2
add Ogre hp 200
add Rat hp 100
fight The mill
`;

/** @param {Page} page Its timers wait, once its clock has been installed. */
function pauseClock(page) {
  // The time is read a moment before it is set, and may not be set backwards.
  return until(async () => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 500));
}

test("a phone's mishaps, with a GM who confirms each step", async (t) => {
  const settings = "(confirm_players: true)";
  const evening = await Evening.begin(t, { rules: "virtuose", script: FIGHT, settings });
  const { gm } = evening;
  const ann = await evening.seat("Ann");
  const { page } = ann;

  await scene(t, "a request that fails can be sent again", async () => {
    ann.expectedErrors.push("net::ERR_FAILED");
    await page.route("**/intent", (route) => route.abort(), { times: 1 });
    await ann.tap(/^Sword/);
    await ann.shows(".is-trouble", "Tactus did not answer");
    ann.expectedErrors.push("status of 429");
    await page.route("**/intent", (route) => route.fulfill({ status: 429 }), { times: 1 });
    await ann.tap(/^Sword/);
    await ann.shows(".is-trouble", "Too many taps");
  });

  await scene(t, "a stream that falls silent is given up, and another opened", async () => {
    await page.clock.install();
    await page.reload();
    await ann.shows(".banner", "Your move");
    await pauseClock(page);
    await page.clock.fastForward(12_000);
    await ann.shows(".banner", "Out of touch");
    await page.clock.resume();
    await ann.shows(".banner", "Your move");
  });

  await scene(t, "a question is dropped when the GM acts for the player", async () => {
    await ann.tap(/^Sword/);
    await ann.shows(".dock", "Target for Sword");
    await gm.command("act Ann Sword on Rat");
    await ann.shows(".is-trouble", "The game moved on");
    await gm.pressAfterLooking("u");
    await ann.shows(".banner", "Your move");
  });

  await scene(t, "the buttons of a new question ignore the rest of a double tap", async () => {
    await ann.button(/^Sword/).tap({ trial: true });
    await pauseClock(page);
    await ann.button(/^Sword/).tap({ force: true });
    await ann.button(/Rat/).tap({ force: true });
    await page.clock.resume();
    await ann.tap(/Ogre/);
    await ann.shows(".banner", "Waiting for the GM to confirm");
    await gm.sees("Sword → Ogre");
  });

  await scene(t, "the GM turns a step down, and confirms the next", async () => {
    gm.press("C-x");
    await ann.shows(".told", "The GM has turned down");
    await ann.tap(/^Sword/, /Rat/);
    await gm.sees("Sword → Rat");
    assert.equal(gm.creature("Ann").action, null);
    gm.press("C-y");
    await ann.shows(".is-own", "Sword → Rat");
    assert.equal(gm.creature("Ann").action?.name, "Sword");
  });

  await scene(t, "a total that the dice cannot give is refused", async () => {
    await gm.command("tick 3");
    await ann.tap("Type the total", "2", "1", "Send");
    await ann.shows(".is-trouble", /20/);
    assert.equal(gm.game().due.length, 1);
  });

  await scene(t, "an answer that the GM has overtaken changes nothing", async () => {
    await page.route(
      "**/intent",
      async (route) => {
        await gm.command("resolve 5");
        await until(() => assert.equal(gm.creature("Rat").hp, 95));
        await route.continue();
      },
      { times: 1 },
    );
    await ann.tap("Roll for me");
    await ann.shows(".is-trouble", "Too late");
    assert.equal(gm.creature("Rat").hp, 95);
  });

  await scene(t, "a player gives up their seat", async () => {
    page.once("dialog", (dialog) => dialog.accept());
    await ann.tap("Options", "Give up my seat");
    await ann.shows("h1", "Who are you playing?");
    await ann.button("Ann").waitFor();
  });

  await scene(t, "a link that the GM has renewed says to scan again", async () => {
    ann.expectedErrors.push("status of 404");
    gm.press("C-k");
    await gm.sees(gm.link);
    gm.press("n", "n");
    await ann.shows(".banner", "Scan the GM’s code again");
  });
});
