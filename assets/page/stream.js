// The stream of snapshots, kept open through sleep, a lost network and a restart of Tactus.

/** @import { Snapshot } from "./protocol.js" */

import { IS_TABLE_VIEW, LINK, isDead } from "./link.js";
import { recall } from "./memory.js";
import { language, learn, say } from "./words.js";

/** Tactus pings after 5 quiet seconds, so this is two pings missed. */
const SILENCE_MS = 12_000;
/** How long a stream may take to give its first snapshot. */
const OPENING_MS = 5000;
const RETRY_MS = 1500;
/** A dead link lives again if the GM goes back to its game. */
const RETRY_DEAD_MS = 10_000;

/** @typedef {"connecting" | "live" | "lost" | "dead"} Contact */

export class Stream {
  /** @type {Snapshot | null} The latest. It is out of date unless the contact is live. */
  snapshot = null;
  /** @type {Contact} */
  contact = "connecting";

  /** @type {EventSource | null} */
  #source = null;
  /** @type {number | undefined} Gives up on a silent stream, or opens the next. */
  #timer;
  #onChange;

  /** @param {() => void} onChange Called for each snapshot, and each change of contact. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  start() {
    document.addEventListener("visibilitychange", () => this.#wakeOrSleep());
    addEventListener("online", () => this.#wakeOrSleep());
    addEventListener("offline", () => this.#wakeOrSleep());
    addEventListener("pageshow", (event) => event.persisted && this.#wakeOrSleep());
    this.#wakeOrSleep();
  }

  /** Opens a new stream, for the present seat and language. */
  reopen() {
    this.#close();
    if (document.hidden) return;
    const query = new URLSearchParams({ lang: language() });
    const seat = IS_TABLE_VIEW ? null : recall("seat");
    if (seat) query.set("seat", seat);
    const source = new EventSource(`${LINK}/events?${query}`);
    const openedAt = performance.now();
    source.addEventListener("words", (event) => learn(JSON.parse(event.data)));
    source.addEventListener("ping", () => this.#expectWithin(SILENCE_MS));
    source.addEventListener("snapshot", (event) => {
      this.snapshot = JSON.parse(event.data);
      this.#expectWithin(SILENCE_MS);
      this.#report("live");
    });
    source.addEventListener("error", () => {
      const wasRefused = source.readyState === EventSource.CLOSED;
      const hasLasted = performance.now() - openedAt > OPENING_MS;
      // Tactus ends every stream after a while, which is no cause for alarm if the next one opens.
      if (hasLasted) this.reopen();
      else void this.#retry(wasRefused);
    });
    this.#source = source;
    this.#expectWithin(OPENING_MS);
  }

  /** @returns {{ headline: string, advice: string } | null} What to say, unless it is live. */
  trouble() {
    switch (this.contact) {
      case "connecting":
        return { headline: say("connecting"), advice: "" };
      case "lost":
        return { headline: say("lost"), advice: say("lost-advice") };
      case "dead":
        return { headline: say("dead"), advice: say("dead-advice") };
      case "live":
        return null;
    }
  }

  /** A phone may freeze a hidden page at any time, so what it last heard is not trusted on waking. */
  #wakeOrSleep() {
    this.reopen();
    this.#report(this.contact === "live" ? "connecting" : this.contact);
  }

  /** @param {boolean} wasRefused Whether Tactus answered, but not with a stream. */
  async #retry(wasRefused) {
    this.#close();
    const timer = this.#timer;
    const contact = wasRefused && (await isDead()) ? "dead" : "lost";
    const hasReopenedMeanwhile = this.#timer !== timer;
    if (hasReopenedMeanwhile) return;
    this.#timer = setTimeout(() => this.reopen(), contact === "dead" ? RETRY_DEAD_MS : RETRY_MS);
    this.#report(contact);
  }

  /** @param {number} milliseconds */
  #expectWithin(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(false), milliseconds);
  }

  #close() {
    clearTimeout(this.#timer);
    this.#source?.close();
    this.#source = null;
  }

  /** @param {Contact} contact */
  #report(contact) {
    this.contact = contact;
    this.#onChange();
  }
}
