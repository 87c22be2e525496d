// Talks to the laptop, and keeps every entry until the laptop has answered for it.

import { recall, remember } from "./storage.js";
import { showConnection, words } from "./notices.js";

const PATIENCE_MILLISECONDS = 6000;
export const WRONG_CODE = 401;
export const STALE = 409;
const TRY_AGAIN = [429, 503];

/** Gives null if there was no answer; otherwise its fields and its `status`. */
export async function ask(code, path, fields) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MILLISECONDS);
  try {
    const response = await fetch(`/api/${path}`, {
      method: fields ? "POST" : "GET",
      headers: { Authorization: `Bearer ${code}`, "Content-Type": "application/json" },
      body: fields && JSON.stringify(fields),
      signal: giveUp.signal,
    });
    const tooLarge = response.status === 413;
    const answer = tooLarge ? { refused: words.unreadable } : await response.json();
    showConnection(true);
    return Object.assign(answer, { status: response.status });
  } catch (error) {
    showConnection(false);
    return null;
  } finally {
    clearTimeout(timer);
  }
}

export function waiting() {
  return recall("outbox", []);
}

/** The entry keeps its code, so that it can never land in another tournament. */
export function keep(code, path, fields, label) {
  // Plain HTTP has no crypto.randomUUID.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const request = Array.from(bytes, (byte) => (256 + byte).toString(16).slice(1)).join("");
  remember("outbox", [...waiting(), { code, path, label, fields: Object.assign({ request }, fields) }]);
}

let sending = false;

/** Sends what waits, oldest first. `hear` is given each entry and its answer. */
export async function send(hear) {
  if (sending) return;
  sending = true;
  try {
    for (let entry; (entry = waiting()[0]); ) {
      const answer = await ask(entry.code, entry.path, entry.fields);
      if (!answer) return;
      const settled = !TRY_AGAIN.includes(answer.status);
      const others = waiting().filter((each) => each.fields.request !== entry.fields.request);
      if (settled) remember("outbox", others);
      hear(entry, answer);
      if (!settled) return;
    }
  } finally {
    sending = false;
  }
}
