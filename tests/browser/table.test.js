// The table view, French, and names that try to be more than text.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Evening, scene } from "./evening.js";
import { until } from "./until.js";

const HOSTILE = "<img src=x onerror=alert(1)>";
const LONG = "W".repeat(80);

const FIGHT = `
clock 21:30
add "${HOSTILE}" party hp 30 flux 4
add ${LONG} party hp 20
add Cy party hp 10
learn "${HOSTILE}" "<b>Slash</b>" 3 damage 1d6
add Ogre hp 777
add Lurker hp 5
hide Lurker
fight The mill
learn Ogre Club 4 damage 1d6
act Ogre Club on Cy
display <script>alert(2)</script>
`;

test("the table view, and a phone in French", async (t) => {
  const evening = await Evening.begin(t, { rules: "virtuose", script: FIGHT });
  const { gm } = evening;
  const television = await evening.television();
  const phone = await evening.seat(HOSTILE, "fr-FR");

  await scene(t, "the table view shows the fight, and none of its secrets", async () => {
    await gm.command("damage Cy 12");
    await television.shows(".card.is-dying", /Cy[^]*-2[^]*175 s/);
    await television.shows(".clock", "0:00");
    await television.shows(".when", "21:30");
    await television.shows(".call", "Waiting for");
    await television.shows(".card", "Flux 4/4");
    await television.shows(".lane.foe", /Ogre\s+unhurt\s+Club → Cy · 4 s/);
    await television.shows(".news", /Cy.*12/);
    assert.doesNotMatch(await television.page.innerText("#page"), /Lurker|777/);
  });

  await scene(t, "a phone speaks its browser's language, until it is told another", async () => {
    await phone.shows(".banner", "À vous de jouer");
    await phone.shows(".timeline", "indemne");
    assert.equal(await phone.page.getAttribute("html", "lang"), "fr");
    await phone.tap("Options", "English");
    await phone.shows(".banner", "Your move");
    await phone.page.reload();
    await phone.shows(".timeline", "unhurt");
  });

  await scene(t, "names stay text, and stay on the screen", async () => {
    await phone.tap(/^<b>Slash<\/b>/);
    await phone.shows(".dock", LONG);
    await phone.fits();
    await phone.suitsThumbs();
    await phone.tap(/Ogre/);
    await television.shows(".timeline", "<b>Slash</b> → Ogre");
    for (const device of [television, phone]) {
      await device.shows(".timeline", HOSTILE);
      await device.shows(".notices", "<script>alert(2)</script>");
      assert.equal(await device.page.locator("#page :is(img, script)").count(), 0);
      await device.fits();
    }
  });

  await scene(t, "of thirty creatures, those that have no lane are counted", async () => {
    await gm.command("add Rat x26 hp 3");
    for (const size of [
      { width: 1920, height: 1080 },
      { width: 1280, height: 720 },
    ]) {
      await television.page.setViewportSize(size);
      await until(async () => {
        const lanes = await television.page.locator(".lane").count();
        assert.ok(lanes >= 6, `Only ${lanes} lanes`);
        assert.equal(await television.page.innerText(".more"), `+${30 - lanes} more`);
      });
      await television.shows(".lanes", "Club → Cy");
      await television.fits();
    }
  });
});
