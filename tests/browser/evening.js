// What every test begins with: a GM who serves a game, and Chromium for the players' devices.

/** @import { TestContext } from "node:test" */
/** @import { Browser, BrowserContextOptions } from "playwright-core" */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { chromium } from "playwright-core";

import { Device } from "./device.js";
import { Gm } from "./gm.js";
import { PATIENCE_MS } from "./until.js";

const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
const TELEVISION = { viewport: { width: 1920, height: 1080 } };

export class Evening {
  gm = new Gm();
  /** @type {Device[]} */
  #devices = [];
  #browser;

  /** @param {Browser} browser */
  constructor(browser) {
    this.#browser = browser;
  }

  /**
   * @param {TestContext} test At its end all is closed, and no page may have had a fault.
   * @param {Parameters<Gm["start"]>[0]} game
   * @returns {Promise<Evening>}
   */
  static async begin(test, game) {
    const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
    const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
    const evening = new Evening(browser);
    test.after(async () => {
      await browser.close();
      await evening.gm.stop();
      assert.deepEqual(
        evening.#devices.flatMap((device) => device.faults),
        [],
      );
    });
    await evening.gm.start(game);
    return evening;
  }

  /** @param {string} locale */
  phone(locale = "en-GB") {
    return this.#open({ ...PHONE, locale }, "");
  }

  /** @param {string} locale */
  television(locale = "en-GB") {
    return this.#open({ ...TELEVISION, locale }, "/table");
  }

  /**
   * A phone that picks this hero, and that the GM admits by its code.
   * @param {string} hero
   * @param {string} [locale]
   * @returns {Promise<Device>}
   */
  async seat(hero, locale) {
    const phone = await this.phone(locale);
    await phone.tap(hero);
    await this.gm.sees(await phone.page.innerText(".code"));
    this.gm.press("C-y");
    await phone.shows(".hero", hero);
    return phone;
  }

  /**
   * @param {BrowserContextOptions} options
   * @param {string} path Under the link.
   * @returns {Promise<Device>}
   */
  async #open(options, path) {
    const context = await this.#browser.newContext(options);
    context.setDefaultTimeout(PATIENCE_MS);
    const device = new Device(await context.newPage(), this.gm.link);
    this.#devices.push(device);
    await device.page.goto(this.gm.link + path);
    return device;
  }
}

/**
 * Plays one part of an evening. Each goes on from the last, so the first to fail ends the test.
 * @param {TestContext} test
 * @param {string} name
 * @param {() => Promise<void>} play
 */
export async function scene(test, name, play) {
  let hasPassed = false;
  await test.test(name, async () => {
    await play();
    hasPassed = true;
  });
  assert.ok(hasPassed, `Stopped at: ${name}`);
}
