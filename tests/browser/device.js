// A player's side: a phone or a television, with storage and a network of its own.

/** @import { Locator, Page } from "playwright-core" */

import assert from "node:assert/strict";

import { until } from "./until.js";

export class Device {
  /** @type {string[]} Errors of its script or its policy, and requests to another origin. */
  faults = [];
  /** @type {string[]} Parts of the errors that a test brings about, such as a lost connection's. */
  expectedErrors = [];
  page;

  /**
   * @param {Page} page
   * @param {string} link
   */
  constructor(page, link) {
    this.page = page;
    page.on("pageerror", (error) => this.faults.push(error.message));
    // Chromium reports a breach of the content security policy here too.
    page.on("console", (message) => {
      const isExpected = this.expectedErrors.some((text) => message.text().includes(text));
      if (message.type() === "error" && !isExpected) this.faults.push(message.text());
    });
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(link).origin) this.faults.push(request.url());
    });
  }

  /**
   * @param {string | RegExp} name All of it, if it is a string.
   * @returns {Locator}
   */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** @param {(string | RegExp)[]} names Of buttons, each tapped once it can be. */
  async tap(...names) {
    for (const name of names) await this.button(name).tap();
  }

  /**
   * @param {string} selector
   * @param {string | RegExp} text
   */
  shows(selector, text) {
    return until(async () => {
      const shown = (await this.page.locator(selector).allInnerTexts()).join("\n");
      const isShown = typeof text === "string" ? shown.includes(text) : text.test(shown);
      if (!isShown)
        assert.fail(`No ${text} in ${selector}:\n${await this.page.innerText("#page")}`);
    });
  }

  /** @param {string} selector */
  lacks(selector) {
    return this.page.locator(selector).waitFor({ state: "hidden" });
  }

  /** @param {boolean} isHidden Headless Chromium never hides a page by itself. */
  setHidden(isHidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  }

  /** Checks that the page needs no scrolling as a whole, and none at all sideways. */
  async fits() {
    const overflowing = await this.page.evaluate(() => {
      const root = document.documentElement;
      const boxes = [root, ...document.querySelectorAll("#page, .tab, .dock, .dock .body")];
      const wide = boxes.filter((box) => box.scrollWidth > box.clientWidth);
      const tall = boxes.slice(0, 2).filter((box) => box.scrollHeight > box.clientHeight);
      return [...wide, ...tall].map((box) => box.id || box.className);
    });
    assert.deepEqual(overflowing, []);
  }

  /** Checks that every button is large enough for a thumb. */
  async suitsThumbs() {
    const small = await this.page.evaluate(() => {
      const shown = [...document.querySelectorAll("button")].filter((one) => one.checkVisibility());
      return shown
        .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44)
        .map((one) => one.innerText);
    });
    assert.deepEqual(small, []);
  }
}
