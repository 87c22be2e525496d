// What the phone remembers across reloads, for all its tabs. Where a private window refuses to,
// this page does.
"use strict";

const storage = (function () {
  const PREFIX = "sueca-";
  const fallback = new Map();

  function recall(key) {
    if (fallback.has(key)) return JSON.parse(fallback.get(key));
    try {
      return JSON.parse(localStorage.getItem(PREFIX + key));
    } catch (error) {
      return null;
    }
  }

  function remember(key, value) {
    try {
      localStorage.setItem(PREFIX + key, JSON.stringify(value));
      fallback.delete(key);
    } catch (error) {
      fallback.set(key, JSON.stringify(value));
    }
  }

  function forget(key) {
    fallback.delete(key);
    if (storedKeys().includes(key)) localStorage.removeItem(PREFIX + key);
  }

  function keysStarting(start) {
    const keys = new Set(storedKeys().concat(Array.from(fallback.keys())));
    return Array.from(keys).filter((key) => key.startsWith(start));
  }

  function storedKeys() {
    try {
      const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      return ours.map((key) => key.slice(PREFIX.length));
    } catch (error) {
      return [];
    }
  }

  /** Whether all that is remembered will outlive the page. */
  function lasts() {
    return fallback.size === 0;
  }

  /** Plain HTTP has no crypto.randomUUID. */
  function randomId() {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    return Array.from(bytes, (byte) => (256 + byte).toString(16).slice(1)).join("");
  }

  /** Tells this tab from any other, on this phone or another, and survives a reload. */
  function tabId() {
    try {
      return sessionStorage[`${PREFIX}tab`] || (sessionStorage[`${PREFIX}tab`] = randomId());
    } catch (error) {
      return randomId();
    }
  }

  return { recall, remember, forget, keysStarting, lasts, randomId, tab: tabId() };
})();
