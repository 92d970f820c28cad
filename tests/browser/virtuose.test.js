// A fight under Virtuose's rules, played from three phones at once.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Evening, scene } from "./evening.js";
import { until } from "./until.js";

// The foes do nothing unless the GM says so, and outlast any dice.
const FIGHT = `
add Ann party hp 30 athletics 14
add Bo party hp 20 athletics 12
add Cy party hp 10
learn Ann Sword 3 test athletics damage 1d8+2
learn Bo Axe 3 test athletics damage 2d6+1
learn Cy Sling 3 damage 1d4 ranged
add Ogre hp 200
add Rat hp 100
fight The mill
`;

test("a Virtuose fight from three phones", async (t) => {
  const evening = await Evening.begin(t, { rules: "virtuose", script: FIGHT });
  const { gm } = evening;
  const ann = await evening.seat("Ann");
  const bo = await evening.seat("Bo");
  const cy = await evening.seat("Cy");
  const phones = [ann, bo, cy];

  await scene(t, "a player sees when an action would land, and declares it", async () => {
    await ann.shows(".banner", "Your move");
    assert.match(await ann.page.title(), /Your move/);
    await ann.tap(/^Sword/);
    await ann.shows(".is-own .caption", /Sword.*3 s.*0:03/);
    assert.ok(await ann.page.isVisible(".is-own .bar.is-ghost"));
    assert.equal(gm.creature("Ann").action, null);

    // Another player's step leaves her question as it was.
    await bo.tap(/^Axe/, /Ogre/);
    await ann.shows(".timeline", "Axe → Ogre");
    await ann.tap(/Ogre/);
    await ann.shows(".banner", "Not your move");
    await cy.shows(".timeline", "Sword → Ogre");
    assert.equal(gm.creature("Ann").action?.name, "Sword");
  });

  await scene(t, "the GM undoes a phone's step", async () => {
    await gm.pressAfterLooking("u");
    await ann.shows(".banner", "Your move");
    assert.equal(gm.creature("Ann").action, null);
    assert.equal(gm.creature("Bo").action?.name, "Axe");
    await ann.tap(/^Sword/, /Ogre/);
    await ann.shows(".is-own", "Sword → Ogre");
  });

  await scene(t, "a player gives a standing order", async () => {
    await cy.tap(/^Sling/, /Rat/, /^Standing order/);
    await cy.shows(".dock", "Stop repeating");
    assert.equal(gm.creature("Cy").repeats, true);
  });

  await scene(t, "three players give their dice at once, while the GM types", async () => {
    await gm.command("tick 3");
    await ann.shows(".dock", "d20");
    await ann.fits();
    await ann.suitsThumbs();
    gm.type(":note the mill");
    await Promise.all([ann.tap("5"), bo.tap("4"), cy.tap("Roll for me")]);
    await Promise.all([ann.shows(".dice", "1d8+2"), bo.shows(".dice", "2d6+1")]);
    await ann.tap("Type the total", "1");
    await bo.tap("6", "3");
    // Bo's blow reaches Ann's page while she is half way through her number.
    await ann.shows(".lane.foe", /Ogre\s+hurt/);
    await ann.tap("0");
    await ann.shows("output", "10");
    await ann.tap("Send");
    await until(() => assert.equal(gm.creature("Ogre").hp, 200 - 10 - 10));
    const lost = 100 - gm.creature("Rat").hp;
    await cy.shows(".told", `= ${lost}`);
    assert.equal(gm.creature("Cy").action?.name, "Sling");
    gm.type(" burns");
    await gm.sees("note the mill burns");
    gm.press("Enter");
  });

  await scene(t, "one player takes a Reaction, and another passes", async () => {
    await gm.command("move Ogre");
    await bo.tap("Do not react");
    await bo.lacks(".answer >> nth=0");
    await ann.tap(/^Opportunity Attack against Ogre/, "2");
    await ann.shows(".dice", "1d8+2");
    await ann.tap("1");
    await until(() => assert.equal(gm.creature("Ogre").hp, 180 - 3));
    assert.equal(gm.creature("Ann").reaction_in, 8);
    assert.equal(gm.creature("Bo").reaction_in, 0);
  });

  await scene(t, "a phone sleeps, loses the network, and is right again", async () => {
    bo.expectedErrors.push("net::ERR_INTERNET_DISCONNECTED");
    await bo.setHidden(true);
    await bo.page.context().setOffline(true);
    await gm.command("damage Bo 7");
    await ann.shows(".timeline", "13/20");
    await bo.setHidden(false);
    await bo.shows(".banner", "Out of touch");
    await bo.shows(".hero", "20 / 20");
    assert.ok(await bo.button(/^Axe/).isDisabled());
    await bo.page.context().setOffline(false);
    await bo.shows(".hero", "13 / 20");
    await bo.shows(".banner", "Your move");
  });

  await scene(t, "a hero falls, and every phone shows the timer", async () => {
    await gm.command("damage Cy 13");
    for (const phone of phones) await phone.shows(".timers", /Cy\s+0\/175 s/);
    await ann.tap("Sheet");
    await ann.shows(".tab", "Athletics");
    await ann.shows(".timers", "Cy");
    await ann.tap("Play", /^Support Cy/);
    await until(() => assert.equal(gm.creature("Ann").action?.name, "Support"));
  });

  await scene(t, "Tactus is killed, and comes back with every seat", async () => {
    for (const phone of phones) phone.expectedErrors.push("net::ERR_");
    await gm.crash();
    for (const phone of phones) await phone.shows(".banner", "Out of touch");
    assert.equal(await gm.reopen(), gm.link);
    await ann.shows(".banner", "Not your move");
    await bo.shows(".banner", "Your move");
    await cy.page.reload();
    await cy.shows(".hero", /Cy[^]*-3 \/ 10/);
  });

  await scene(t, "the Support lands, and the dying hero's phone rolls the injury", async () => {
    await gm.command("tick 3");
    await ann.tap(/^Support/);
    await cy.shows(".dice", "d100");
    await cy.shows(".banner", "Your move");
    await cy.tap("1", "2", "Send");
    await until(() => assert.equal(gm.creature("Cy").state, "unconscious"));
    assert.equal(gm.creature("Cy").injuries.length, 1);
    for (const phone of phones) await phone.lacks(".timers li");
    await bo.tap("Log");
    await bo.shows(".log", /Cy.*18/);
  });
});
