// What the phone remembers across reloads. A private window may refuse to, and then this page does.

const fallback = new Map();

export function recall(key, otherwise) {
  if (fallback.has(key)) return fallback.get(key);
  try {
    return JSON.parse(localStorage.getItem(`sueca-${key}`)) || otherwise;
  } catch (error) {
    return otherwise;
  }
}

/** Says whether it will outlive the page. */
export function remember(key, value) {
  try {
    localStorage.setItem(`sueca-${key}`, JSON.stringify(value));
    fallback.delete(key);
    return true;
  } catch (error) {
    fallback.set(key, value);
    return false;
  }
}
