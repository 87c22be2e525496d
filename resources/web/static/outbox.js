// Keeps each entry, and what the laptop said of it, where every tab and a reload can read it.
// Its `state` is "waiting" for an answer, "asked" about, "saved", "refused", or "dropped" by the
// judge. All that the page says about saving is drawn from here.
"use strict";

const outbox = (function () {
  const SETTLED_MILLISECONDS = 10 * 60 * 1000; // long enough for a sleeping tab to hear of it
  const keyOf = (entry) => `entry-${entry.fields.request}`;
  let sending = false;

  /** Lists the entries that are in any of these states, or all of them; the oldest first. */
  function entries(...states) {
    const all = storage.keysStarting("entry-").map(storage.recall).filter(Boolean);
    const wanted = all.filter((entry) => !states.length || states.includes(entry.state));
    return wanted.sort((one, other) => one.tapped - other.tapped);
  }

  /** Whether a view must take no other entry, since the fate of one is not yet known. */
  function holds(path) {
    return entries("waiting", "asked").some((entry) => entry.path === path);
  }

  /** An entry keeps its code, so that it can never land in another tournament. */
  function add(entry) {
    for (const old of entries("saved", "dropped")) {
      if (Math.abs(Date.now() - old.tapped) > SETTLED_MILLISECONDS) storage.forget(keyOf(old));
    }
    Object.assign(entry.fields, { request: storage.randomId(), phone: storage.tab });
    change(entry, { state: "waiting", tapped: Date.now() });
  }

  function change(entry, values) {
    storage.remember(keyOf(entry), Object.assign({}, entry, values));
  }

  /** Sends an entry again after a yes to the laptop's question, and drops it after a no. */
  function answer(entry, agreed) {
    if (!isAsStored(entry)) return;
    const fields = Object.assign({}, entry.fields, entry.question.fields);
    change(entry, agreed ? { state: "waiting", fields } : { state: "dropped" });
  }

  /** Forgets the refusals for one path, or for all. */
  function dismiss(path) {
    for (const entry of entries("refused")) {
      if (!path || entry.path === path) storage.forget(keyOf(entry));
    }
  }

  /** Sends what waits, oldest first. `heard` is given each entry and its answer. */
  async function send(heard) {
    if (sending) return;
    sending = true;
    try {
      for (let entry; (entry = entries("waiting")[0]); ) {
        const waited = String(Math.max(Math.floor((Date.now() - entry.tapped) / 1000), 0));
        const reply = await laptop.ask(entry.code, entry.path, Object.assign({ waited }, entry.fields));
        if (!reply) return;
        const fate = fateOf(entry, reply);
        // Another tab may have heard something later.
        if (fate.state === "saved" || isAsStored(entry)) change(entry, fate);
        heard(entry, reply);
        if (fate.state === "waiting") return;
      }
    } finally {
      sending = false;
    }
  }

  function fateOf(entry, { status, refused, saved, question, missing }) {
    if (!refused) return { state: "saved", effect: saved || entry.label };
    if (question) return { state: "asked", question, reason: "" };
    if (status === laptop.CANNOT_WRITE) return { state: "waiting", reason: words.cannotWrite };
    if (status === laptop.BARRED) return { state: "waiting", reason: refused };
    // A fault may have come after the write; the second answer says whether it did.
    if (status === laptop.FAULT && !entry.faulted) return { state: "waiting", faulted: true };
    return { state: "refused", reason: refused, stale: status === laptop.STALE, missing };
  }

  function isAsStored(entry) {
    return JSON.stringify(storage.recall(keyOf(entry))) === JSON.stringify(entry);
  }

  return { entries, holds, add, answer, dismiss, send };
})();
