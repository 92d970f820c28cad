// What the player is in the middle of, a move or a roll, and the intents that come of it. It is
// kept through any snapshot in which that move or roll still stands.

/** @import { Chip, Choice, Dice, Move, Question, Seated } from "./protocol.js" */

import { post } from "./link.js";
import { recall } from "./memory.js";
import { language, say, troubleIn } from "./words.js";

/**
 * A question, and what has been ticked or typed for it so far.
 * @typedef {{ question: Question, ticked: Set<string>, digits: string }} Step
 */

/**
 * A move whose questions are being answered.
 * @typedef {object} Draft
 * @property {Move} move
 * @property {Step[]} earlier
 * @property {Choice[]} choices One for each earlier step.
 * @property {Step} step
 */

/**
 * What has been entered for a roll.
 * @typedef {object} Entry
 * @property {string} id
 * @property {number[]} faces
 * @property {string} digits
 * @property {"faces" | "total" | null} way How to give it, if the player has said.
 */

/** @returns {boolean} Whether the player has Tactus roll all of their dice. */
export function alwaysRolls() {
  return recall("always-roll") !== null;
}

export class Hand {
  /** @type {Draft | null} */
  draft = null;
  /** @type {Entry} */
  entry = { id: "", faces: [], digits: "", way: null };
  /** Whether the moves that are folded away are on show. */
  isUnfolded = false;
  /** @type {Chip | null} What went wrong last. */
  trouble = null;
  isSending = false;
  /** It grows with each reply, after which a tap may mean something else. */
  replies = 0;

  /** @type {Seated | null} */
  #seat = null;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** @param {Seated} seat The latest. */
  follow(seat) {
    const rollId = seat.roll?.id ?? "";
    if (rollId !== this.entry.id) {
      this.entry = { id: rollId, faces: [], digits: "", way: null };
      this.isUnfolded = false;
    }
    if (seat.is_awaited && !this.#seat?.is_awaited) {
      this.isUnfolded = false;
      this.trouble = null;
    }
    this.#seat = seat;
    // A move that is being sent may be gone because it has been played. The reply will say.
    if (!this.isSending) this.#checkDraft();
  }

  /** @param {() => void} change Something that the player does on this phone alone. */
  edit(change) {
    this.trouble = null;
    change();
    this.#redraw();
  }

  /** @param {Move} move */
  take(move) {
    return this.#propose(move, [], []);
  }

  /** @param {Choice} choice The answer to the present question. */
  async choose(choice) {
    if (!this.draft) return;
    const { move, earlier, step, choices } = this.draft;
    await this.#propose(move, [...earlier, step], [...choices, choice]);
  }

  /** Goes to the question before, or out of the move. */
  back() {
    this.edit(() => {
      const step = this.draft?.earlier.pop();
      if (this.draft && step) {
        this.draft.step = step;
        this.draft.choices.pop();
      } else {
        this.draft = null;
      }
    });
  }

  /** @param {Dice} dice For the roll that is waiting. */
  async give(dice) {
    if (this.isSending) return;
    const { entry } = this;
    const reply = await this.#send({ answers: entry.id, dice });
    if (reply.outcome === "refused") {
      entry.faces = [];
      entry.digits = "";
    }
    this.#redraw();
  }

  /**
   * @param {Move} move
   * @param {Step[]} earlier
   * @param {Choice[]} choices
   */
  async #propose(move, earlier, choices) {
    if (this.isSending) return;
    const dice = alwaysRolls() ? "roll" : undefined;
    const reply = await this.#send({ answers: move.id, choices, dice });
    if (reply.outcome === "question") {
      this.draft = { move, earlier, choices, step: stepFor(reply.question) };
    } else if (reply.outcome === "done" || reply.outcome === "late") {
      this.draft = null;
      this.isUnfolded = false;
    }
    this.#checkDraft();
    this.#redraw();
  }

  /** @param {{ answers: string, choices?: Choice[], dice?: Dice }} intent */
  async #send(intent) {
    this.edit(() => (this.isSending = true));
    const reply = await post("intent", { seat: recall("seat") ?? "", lang: language(), ...intent });
    this.isSending = false;
    this.replies += 1;
    this.trouble = troubleIn(reply);
    return reply;
  }

  /** Keeps the draft's move up to date, or drops it if the game has gone on without it. */
  #checkDraft() {
    if (!this.draft) return;
    const { id } = this.draft.move;
    const move = this.#seat?.moves.find((move) => move.id === id);
    if (move) {
      this.draft.move = move;
    } else {
      this.draft = null;
      this.trouble ??= { text: say("overtaken"), tone: "warning" };
    }
  }
}

/**
 * @param {Question} question
 * @returns {Step}
 */
function stepFor(question) {
  const chosen = question.options.filter((option) => option.is_chosen);
  return { question, ticked: new Set(chosen.map((option) => option.id)), digits: "" };
}
