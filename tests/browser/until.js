// Waiting on a condition, for as long as a busy machine may need.

import { setTimeout as pause } from "node:timers/promises";

/** Generous, for a busy machine. A test that passes never waits for it. */
export const PATIENCE_MS = 30_000;

/**
 * Tries `check` until it throws no more. If it never stops, its last error is the test's.
 * @template T
 * @param {() => T | Promise<T>} check
 * @returns {Promise<T>}
 */
export async function until(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await pause(50);
  }
}
