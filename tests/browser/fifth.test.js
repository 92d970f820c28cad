// A round of fifth edition, played from three phones at once.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Evening, scene } from "./evening.js";
import { until } from "./until.js";

const FIGHT = `
add Ann party hp 40 ac 18 str 17 dex 10 main_attack "Halberd +5 1d10+3 slashing"
add Bo party hp 30 ac 13 dex 14 cha 16 warlock 3 patron fiend
learn Bo "Eldritch Blast"
add Cy party hp 24 ac 12 dex 12 main_attack "Dagger +4 1d4+2 piercing"
add Brute hp 100 ac 12
init Brute 1
muster The cellar
`;

test("a round of fifth edition from three phones", async (t) => {
  const evening = await Evening.begin(t, { rules: "5e", script: FIGHT });
  const { gm } = evening;
  const ann = await evening.seat("Ann");
  const bo = await evening.seat("Bo");
  const cy = await evening.seat("Cy");

  await scene(t, "each phone gives its initiative", async () => {
    await cy.tap("Type the total", "7");
    await Promise.all([ann.tap("18"), bo.tap("10"), cy.tap("Send")]);
    await until(() => {
      const scores = gm.game().creatures.map((creature) => creature.initiative);
      assert.deepEqual(scores, [18, 12, 7, 1]);
    });
    await gm.command("next");
    await ann.shows(".banner", "Your move");
    await bo.shows(".banner", /Not your move[^]*Ann’s turn/);
    await cy.shows(".lanes", /Ann[^]*Bo[^]*Cy[^]*Brute/);
    await cy.shows(".lane[aria-current]", "Ann");
  });

  await scene(t, "a player attacks, and ends the turn", async () => {
    await ann.tap(/^Halberd/, /Brute/, "15");
    await ann.shows(".dice", "1d10+3");
    await ann.tap("6");
    await until(() => assert.equal(gm.creature("Brute").hp, 100 - 9));
    await ann.tap("End the turn");
    await bo.shows(".banner", "Your move");
    assert.equal(gm.game().turn, "Bo");
  });

  await scene(t, "a player casts a spell", async () => {
    await bo.tap(/^Eldritch Blast/, /Brute/, "14");
    await bo.shows(".dice", "1d10");
    await bo.tap("8");
    await until(() => assert.equal(gm.creature("Brute").hp, 91 - 8));
    await bo.tap("End the turn");
  });

  await scene(t, "a player has Tactus roll all of their dice", async () => {
    await cy.tap("Options");
    await cy.page.getByRole("switch").tap();
    await cy.page.reload();
    await cy.tap(/^Dagger/, /Brute/);
    await cy.shows(".told", /d20/);
    await cy.lacks(".dice");
    await cy.tap("End the turn");
    await ann.shows(".banner", "Brute’s turn");
  });

  await scene(t, "the players make their saves against the GM's blast", async () => {
    await gm.command("area Ann,Bo 10 dex 13 fire");
    await ann.tap("3");
    await bo.tap("11");
    await until(() => assert.equal(gm.game().due.length, 1));
    await gm.command("resolve");
    await until(() => assert.deepEqual([gm.creature("Ann").hp, gm.creature("Bo").hp], [30, 25]));
    await ann.shows(".hero", "30 / 40");
    await gm.command("next");
    await ann.shows(".banner", /Your move[^]*2/);
    assert.equal(gm.game().round, 2);
  });
});
