// Getting a seat, and giving it up.

/** @import { Asking, Chip, Choosing, Snapshot } from "./protocol.js" */
/** @import { Stream } from "./stream.js" */

import { button, element } from "./dom.js";
import { LINK, post } from "./link.js";
import { recall, remember } from "./memory.js";
import { languageSwitch, toned } from "./parts.js";
import { language, say, troubleIn } from "./words.js";

export class Seating {
  /** @type {Chip | null} What went wrong last. */
  trouble = null;

  /** @type {Snapshot["seat"]["stage"]} */
  #stage = "choosing";
  #isSending = false;
  /** Until the next snapshot the heroes are still on show, and a second tap must not ask again. */
  #hasJustJoined = false;
  #stream;
  #redraw;

  /**
   * @param {Stream} stream
   * @param {() => void} redraw
   */
  constructor(stream, redraw) {
    this.#stream = stream;
    this.#redraw = redraw;
  }

  /** @param {Snapshot["seat"]} seat The latest. */
  follow({ stage }) {
    this.#hasJustJoined = false;
    if (stage === this.#stage) return;
    const hasLeft = this.#isSending || recall("seat") === null;
    const text = this.#stage === "asking" ? say("turned-down") : say("removed");
    this.trouble = stage === "choosing" && !hasLeft ? { text, tone: "warning" } : null;
    this.#stage = stage;
  }

  /**
   * @param {Choosing | Asking} seat
   * @returns {HTMLElement}
   */
  view(seat) {
    const parts = seat.stage === "choosing" ? this.#choosing(seat) : this.#asking(seat);
    const trouble = element("div.told.is-trouble", [this.trouble && toned(this.trouble)]);
    const controls = element("fieldset.dock", [trouble, ...parts.controls], {
      attributes: { disabled: this.#stream.contact !== "live" },
    });
    return element("main.seating", [element("div.splash", parts.words), controls], {
      key: seat.stage,
    });
  }

  async leave() {
    if (this.#isSending) return;
    this.#isSending = true;
    const reply = await post("leave", { seat: recall("seat") ?? "" });
    this.#isSending = false;
    const isGone = reply.outcome === "done" || reply.outcome === "late";
    if (isGone) {
      remember("seat", null);
      this.#stream.reopen();
    }
    this.trouble = isGone ? null : troubleIn(reply);
    this.#redraw();
  }

  /** @param {string} hero */
  async #join(hero) {
    if (this.#isSending || this.#hasJustJoined) return;
    this.#isSending = true;
    const reply = await post("join", { hero, lang: language() });
    this.#isSending = false;
    if (reply.outcome === "joined") {
      this.#hasJustJoined = true;
      remember("seat", reply.seat);
      this.#stream.reopen();
    }
    this.trouble = troubleIn(reply);
    this.#redraw();
  }

  /** @param {Choosing} seat */
  #choosing({ heroes }) {
    const buttons = [];
    for (const { id, name, is_taken } of heroes) {
      const label = [
        element("span.label", [name]),
        is_taken && element("span.lands", [say("taken")]),
      ];
      buttons.push(button("choice.hero-choice", label, () => this.#join(id)));
    }
    const watch = element("a.button", [say("watch")], { attributes: { href: `${LINK}/table` } });
    return {
      words: [
        element("img", [], { attributes: { src: "/page/icon.svg", alt: "" } }),
        element("h1", [say("choose-hero")]),
        element("p", [heroes.length > 0 ? say("choose-advice") : say("no-heroes")]),
      ],
      controls: [
        element("div.body", [element("div.choices", buttons)]),
        element("footer", [languageSwitch(this.#stream), watch]),
      ],
    };
  }

  /** @param {Asking} seat */
  #asking({ name, code }) {
    return {
      words: [
        element("h1", [name]),
        element("p", [say("asking")]),
        element("p.code", [code]),
        element("p", [say("asking-advice")]),
      ],
      // It is not where a hero's button was, or a double tap would take the request back.
      controls: [element("footer", [button("", [say("cancel")], () => this.leave())])],
    };
  }
}
