// The GM's side: the real program on its real screen, in a tmux server and a home of its own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { until } from "./until.js";

const PROGRAM =
  process.env.TACTUS ?? fileURLToPath(new URL("../../target/debug/tactus", import.meta.url));
/** A little more than the half second in which a key counts as typed ahead. */
const REACTION_MS = 600;
const LINK = /http:\/\/127\.0\.0\.1:\d+\/[\w-]+/;

/**
 * The fields of `tactus run --json` that the tests read.
 * @typedef {object} Creature
 * @property {string} name
 * @property {number} hp
 * @property {string} state
 * @property {{ name: string } | null} action
 * @property {boolean} repeats
 * @property {number} reaction_in
 * @property {unknown[]} injuries
 * @property {number | null} initiative
 */

/** @typedef {{ time: number, round: number, turn: string, due: unknown[], creatures: Creature[] }} Game */

export class Gm {
  /** What the QR code holds. */
  link = "";
  #home = mkdtempSync(join(tmpdir(), "tactus-"));
  #save = join(this.#home, "game.ron");

  /**
   * Makes a game, and opens it with the phones served on loopback.
   * @param {{ rules: string, script: string, settings?: string }} game
   */
  async start({ rules, script, settings = "()" }) {
    writeFileSync(join(this.#home, "config.ron"), settings);
    this.#run(["--rules", rules, "--seed", "1", "--save", this.#save], script);
    const options = ["set", "-g", "remain-on-exit", "on", ";", "set", "-s", "escape-time", "0"];
    this.#tmux("new-session", "-d", "-x", "140", "-y", "50", ...this.#command(), ";", ...options);
    this.link = await this.#readLink();
  }

  /** As when the laptop's battery gives out. */
  async crash() {
    process.kill(Number(this.#tmux("display", "-p", "#{pane_pid}")), "SIGKILL");
    await until(() => assert.ok(this.#hasEnded()));
  }

  /** @returns {Promise<string>} The link that it shows now. */
  reopen() {
    this.#tmux("respawn-pane", ...this.#command());
    return this.#readLink();
  }

  async stop() {
    // Left to hang up, it would still be writing to its home as that is removed.
    if (!this.#hasEnded()) await this.crash();
    this.#tmux("kill-server");
    rmSync(this.#home, { recursive: true, force: true });
  }

  /** @param {string[]} keys As tmux names them, such as `C-y`. */
  press(...keys) {
    this.#tmux("send-keys", ...keys);
  }

  /**
   * For a key that Tactus does not take just after a phone's step.
   * @param {string} key
   */
  async pressAfterLooking(key) {
    await pause(REACTION_MS);
    this.press(key);
  }

  /** @param {string} text */
  type(text) {
    this.#tmux("send-keys", "-l", text);
  }

  /** @param {string} line A command, for the `:` line. */
  async command(line) {
    this.type(`:${line}`);
    await this.sees(line);
    this.press("Enter");
  }

  /** @returns {string} */
  screen() {
    return this.#tmux("capture-pane", "-p");
  }

  /** @param {string} text */
  sees(text) {
    return until(() => {
      const screen = this.screen();
      assert.ok(screen.includes(text), `The GM does not see "${text}":\n${screen}`);
    });
  }

  /** @returns {Game} As its save has it. */
  game() {
    const copy = join(this.#home, "copy.ron");
    copyFileSync(this.#save, copy);
    return JSON.parse(this.#run(["--json", "--save", copy], ""));
  }

  /**
   * @param {string} name
   * @returns {Creature}
   */
  creature(name) {
    const creature = this.game().creatures.find((creature) => creature.name === name);
    assert.ok(creature, `The game has no ${name}`);
    return creature;
  }

  /** @returns {boolean} */
  #hasEnded() {
    return this.#tmux("display", "-p", "#{pane_dead}").trim() === "1";
  }

  /** Reads the link off the phones' pane, and closes that. */
  async #readLink() {
    const link = await until(() => {
      const screen = this.screen();
      return LINK.exec(screen)?.[0] ?? assert.fail(`No link is shown:\n${screen}`);
    });
    this.press("Escape");
    await until(() => assert.doesNotMatch(this.screen(), LINK));
    return link;
  }

  /** @returns {string[]} */
  #command() {
    return [PROGRAM, "open", this.#save, "--lang", "en", "--serve", "127.0.0.1:0"];
  }

  /** @returns {NodeJS.ProcessEnv} */
  #environment() {
    return { ...process.env, TACTUS_HOME: this.#home, LANG: "C.UTF-8", TMUX: undefined };
  }

  /**
   * @param {string[]} flags
   * @param {string} input
   */
  #run(flags, input) {
    const env = this.#environment();
    return execFileSync(PROGRAM, ["run", "--lang", "en", ...flags], {
      input,
      // A copy that catches the save in mid-write is read with a warning.
      stdio: "pipe",
      env,
      encoding: "utf8",
    });
  }

  /** @param {string[]} words */
  #tmux(...words) {
    const server = ["-u", "-f", "/dev/null", "-S", join(this.#home, "tmux")];
    return execFileSync("tmux", [...server, ...words], {
      env: this.#environment(),
      encoding: "utf8",
    });
  }
}
