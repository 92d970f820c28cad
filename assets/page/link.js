// The link that this page was opened by, and the requests that it sends under it.

/** @import { Intent, JoinRequest, LeaveRequest, Reply } from "./protocol.js" */

const [, token, view] = location.pathname.split("/");

export const LINK = `/${token}`;
export const IS_TABLE_VIEW = view === "table";

const PATIENCE_MS = 8000;

/**
 * A request that got no reply: too many were sent, the link is dead, or nothing came back.
 * @typedef {{ outcome: "too-fast" | "dead" | "failed" }} Failure
 */

/**
 * @param {"join" | "leave" | "intent"} route
 * @param {JoinRequest | LeaveRequest | Intent} request
 * @returns {Promise<Reply | Failure>}
 */
export async function post(route, request) {
  try {
    const response = await fetch(`${LINK}/${route}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(request),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.status === 429) return { outcome: "too-fast" };
    if (response.status === 404) return { outcome: "dead" };
    return response.ok ? await response.json() : { outcome: "failed" };
  } catch {
    return { outcome: "failed" };
  }
}

/**
 * Whether Tactus is there and does not know the link. A stream's error does not say.
 * @returns {Promise<boolean>}
 */
export async function isDead() {
  try {
    const response = await fetch(LINK, {
      cache: "no-store",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return response.status === 404;
  } catch {
    return false;
  }
}
