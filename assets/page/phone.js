// A player's page: their status at the top, a tab in the middle, and the controls at the bottom.

/** @import { Child } from "./dom.js" */
/** @import { Seated, Table } from "./protocol.js" */

import { Dock } from "./dock.js";
import { button, element, update } from "./dom.js";
import { Hand, alwaysRolls } from "./hand.js";
import { LINK } from "./link.js";
import { remember } from "./memory.js";
import { languageSwitch, logList, splash, toned } from "./parts.js";
import { Seating } from "./seating.js";
import { Herald, banner, deathTimers, heroStrip, statusOf } from "./status.js";
import { Stream } from "./stream.js";
import { playTab, sheetTab } from "./tabs.js";
import { say } from "./words.js";

/** @typedef {"play" | "sheet" | "log" | "options"} Tab */

export class Phone {
  #root;
  #redraw = () => this.#draw();
  #stream = new Stream(() => this.#follow());
  #seating = new Seating(this.#stream, this.#redraw);
  #hand = new Hand(this.#redraw);
  #dock = new Dock(this.#redraw);
  #herald = new Herald();
  /** @type {Tab} */
  #tab = "play";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  start() {
    addEventListener("scroll", () => this.#markOverflow(), { capture: true, passive: true });
    this.#stream.start();
  }

  #follow() {
    const seat = this.#stream.snapshot?.seat;
    if (seat) this.#seating.follow(seat);
    if (seat?.stage === "seated") {
      this.#hand.follow(seat);
    } else {
      this.#hand = new Hand(this.#redraw);
      this.#tab = "play";
    }
    this.#draw();
  }

  #draw() {
    const { snapshot } = this.#stream;
    const status = statusOf(this.#stream);
    if (!snapshot) {
      update(this.#root, [splash(this.#stream)]);
      this.#herald.announce(status, null, []);
      return;
    }
    const { seat, table } = snapshot;
    if (seat.stage === "seated") {
      update(this.#root, [banner(status, snapshot), ...this.#seated(seat, table)]);
      this.#herald.announce(status, seat.hero.name, this.#news(seat));
    } else {
      update(this.#root, [banner(status, snapshot), this.#seating.view(seat)]);
      const asking = seat.stage === "asking" ? [say("asking"), seat.code] : [];
      this.#herald.announce(status, null, [this.#seating.trouble?.text ?? "", ...asking]);
    }
    this.#markOverflow();
  }

  /** A phone shows no scroll bar, and a list that is cut between two buttons looks whole. */
  #markOverflow() {
    const list = this.#root.querySelector(".dock .body");
    const below = list ? list.scrollHeight - list.clientHeight - list.scrollTop : 0;
    this.#root.classList.toggle("has-more-below", below > 8);
  }

  /**
   * @param {Seated} seat
   * @returns {string[]}
   */
  #news(seat) {
    const { trouble, draft } = this.#hand;
    if (trouble) return [trouble.text];
    if (draft) return [draft.step.question.title];
    const roll = seat.roll ? [`${seat.roll.dice} ${seat.roll.purpose}`] : [];
    return [...seat.told.map((chip) => chip.text), ...roll];
  }

  /**
   * @param {Seated} seat
   * @param {Table} table
   * @returns {HTMLElement[]}
   */
  #seated(seat, table) {
    const isLive = this.#stream.contact === "live";
    const dock = this.#dock.view(seat, this.#hand, table.creatures, isLive);
    dock.hidden = this.#tab !== "play";
    // A new key scrolls back to the top, where the hero's ghost bar is.
    const key = this.#hand.draft?.move.lands ? `${this.#tab} with a ghost` : this.#tab;
    return [
      heroStrip(seat.hero),
      deathTimers(table.creatures),
      element(`main.tab.is-${this.#stream.contact}`, this.#tabContent(seat, table), { key }),
      dock,
      this.#tabBar(seat.is_awaited && isLive),
    ];
  }

  /**
   * @param {Seated} seat
   * @param {Table} table
   * @returns {Child[]}
   */
  #tabContent(seat, table) {
    switch (this.#tab) {
      case "play":
        return playTab(table, seat.hero, this.#hand.draft?.move);
      case "sheet":
        return sheetTab(seat.sheet);
      case "log":
        return [element("h2", [table.when.join(" · ")]), logList(table.log)];
      case "options":
        return [this.#options()];
    }
  }

  /**
   * @param {boolean} isAwaited
   * @returns {HTMLElement}
   */
  #tabBar(isAwaited) {
    /** @type {[Tab, string][]} */
    const tabs = [
      ["play", say("tab-play")],
      ["sheet", say("tab-sheet")],
      ["log", say("tab-log")],
      ["options", say("tab-options")],
    ];
    const buttons = [];
    for (const [tab, label] of tabs) {
      const isCalling = isAwaited && tab === "play" && this.#tab !== "play";
      const onTap = () => {
        this.#tab = tab;
        this.#draw();
      };
      buttons.push(
        button(isCalling ? "primary" : "", [label], onTap, {
          "aria-current": tab === this.#tab && "page",
        }),
      );
    }
    return element("nav.tabs", buttons);
  }

  /** @returns {HTMLElement} */
  #options() {
    const { trouble } = this.#seating;
    const toggleRolling = () => {
      remember("always-roll", alwaysRolls() ? null : "yes");
      this.#draw();
    };
    const rolling = [
      element("span.label", [say("always-roll")]),
      element("span.detail", [say("always-roll-advice")]),
    ];
    return element("div.options", [
      element("div.told.is-trouble", [trouble && toned(trouble)]),
      button(
        "danger",
        [say("leave")],
        () => confirm(say("leave-confirm")) && this.#seating.leave(),
      ),
      element("a.button", [say("table-view")], { attributes: { href: `${LINK}/table` } }),
      languageSwitch(this.#stream),
      button("choice", rolling, toggleRolling, {
        role: "switch",
        "aria-checked": String(alwaysRolls()),
      }),
    ]);
  }
}
