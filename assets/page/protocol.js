// What the page and Tactus say to each other. `src/phones/` is the other end.
//
// The link is `/LINK`, and `/LINK/table` is the same page as the table view. Under the link:
//
//   GET  events?lang=en|fr[&seat=TOKEN]   server-sent events: `words` once, then `snapshot` at
//                                         every change, and `ping` after 5 quiet seconds
//   POST join     JoinRequest   → Reply
//   POST leave    LeaveRequest  → Reply
//   POST intent   Intent        → Reply
//
// A link that is not the present one gets 404, and a device that sends too much gets 429. All text
// comes ready to be shown, in the language that was asked for.

/**
 * The page's own words: the messages of `page.ftl`, by their keys less `page-`.
 * @typedef {Record<string, string>} Words
 */

/**
 * All that one device may know. Each replaces the last.
 * @typedef {object} Snapshot
 * @property {number} revision It grows while Tactus runs, and starts again with it.
 * @property {Table} table
 * @property {Choosing | Asking | Seated} seat A seat that is unknown or was removed is `Choosing`.
 */

/**
 * @typedef {object} Table
 * @property {number | null} clock The fight's clock in seconds, if there is a fight.
 * @property {string} reading That clock as text, else the hour, else nothing.
 * @property {string[]} when The round, the day and hour, and the place, where they are known.
 * @property {boolean} has_turns Whether `creatures` is an order of turns. If not, the party is first.
 * @property {string | null} awaited Whom the game waits for, as a sentence.
 * @property {Chip[]} notices What the GM has chosen to show.
 * @property {Creature[]} creatures
 * @property {Section[]} panels A ruleset's own, such as a board. Their rows line up in columns.
 * @property {string[]} log The newest first.
 */

/** @typedef {"plain" | "quiet" | "good" | "warning" | "danger" | "accent" | "effect"} Tone */
/** @typedef {{ text: string, tone: Tone }} Chip */
/** @typedef {{ title: string, rows: Chip[][] }} Section */

/**
 * @typedef {object} Creature
 * @property {string} name
 * @property {string | null} tag The letter that the GM and the players call it by.
 * @property {"party" | "neutral" | "foe"} side
 * @property {"up" | "unconscious" | "dying" | "dead"} life
 * @property {string | null} badge Its life in a word, unless it is up.
 * @property {boolean} has_turn
 * @property {boolean} is_awaited
 * @property {{ now: number, max: number } | null} hp Only the party's.
 * @property {string} health A word in the place of HP.
 * @property {Chip[]} urgent Matters of life and death, such as a death timer.
 * @property {Chip[]} chips Pools and effects.
 * @property {Bar[]} bars
 */

/**
 * Something on a creature's lane of the timeline.
 * @typedef {object} Bar
 * @property {"effect" | "cooldown" | "beat" | "alarm" | "action" | "complex" | "danger"} look
 * @property {string} label
 * @property {Wait | null} wait With none, it is held or lasts until a turn.
 * @property {number | null} every The seconds between its beats, if it repeats.
 */

/** @typedef {{ seconds: number, text: string }} Wait */

/** @typedef {{ stage: "choosing", heroes: { id: string, name: string, is_taken: boolean }[] }} Choosing */

/**
 * The GM has yet to admit this device, and sees the same code.
 * @typedef {{ stage: "asking", name: string, code: string }} Asking
 */

/**
 * @typedef {object} Seated
 * @property {"seated"} stage
 * @property {Creature} hero
 * @property {Section[]} sheet
 * @property {boolean} is_awaited Whether it is this player's move.
 * @property {string} prompt What the game asks of them, or what it waits for instead.
 * @property {Chip[]} told What came of their last move: the dice, a hit or a miss, the GM's no.
 * @property {Roll | null} roll Dice to give now. The moves are then other things that they may do.
 * @property {Move[]} moves
 */

/**
 * @typedef {object} Roll
 * @property {string} id For an intent's `answers`.
 * @property {string | null} title What it is part of, such as `Sword → Wolf 1`.
 * @property {string} purpose
 * @property {string} dice Such as `2d6+3`.
 * @property {number[]} sides Of each die. Empty if dice may be rolled again: only a total will do.
 * @property {boolean} is_real If not, Tactus rolls every die at this table, and takes only `"roll"`.
 */

/**
 * @typedef {object} Move
 * @property {string} id For an intent's `answers`. It changes once the move is no longer the same.
 * @property {"answer" | "action" | "spare"} role An answer is waited for, and a spare is seldom needed.
 * @property {string} label
 * @property {Chip | null} detail
 * @property {Wait | null} lands When it would land, such as `lands in 3 s, at 0:07`.
 */

/** @typedef {{ hero: string, lang: string }} JoinRequest */
/** @typedef {{ seat: string }} LeaveRequest */

/**
 * To take a move, send its id with no `choices`. While the reply is a `Question`, send the same
 * again with one more choice. Nothing has happened until the reply is `done`.
 * @typedef {object} Intent
 * @property {string} seat
 * @property {string} lang
 * @property {string} answers The id of a move or of a roll.
 * @property {Choice[]} [choices]
 * @property {Dice} [dice] A roll needs it. With a move, `"roll"` has Tactus roll all of its dice.
 */

/** @typedef {{ one: string } | { several: string[] } | { number: number }} Choice */

/**
 * Faces come without the bonus, and a total with it.
 * @typedef {"roll" | { faces: number[] } | { total: number }} Dice
 */

/**
 * `late` is for what was answered already, or has been overtaken: nothing has changed.
 * @typedef {{ outcome: "done" } | { outcome: "late" } | { outcome: "refused", cause: string }
 *   | { outcome: "joined", seat: string } | { outcome: "question", question: Question }} Reply
 */

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {"one" | "several" | "number"} takes
 * @property {Option[]} options
 */

/** @typedef {{ id: string, label: string, tag: string | null, detail: Chip | null, is_chosen: boolean }} Option */

export {};
