// What the page tells the judge. Its sentences are in judge.html, or come from the laptop.

const SAVED_MILLISECONDS = 5000;

const byId = (id) => document.getElementById(id);
export const words = byId("words").dataset;
let savedTimer;

function say(id, text, shown = Boolean(text)) {
  const span = byId(id).querySelector("span");
  if (span.textContent !== text) span.textContent = text;
  byId(id).hidden = !shown;
}

export function showConnection(connected) {
  byId("offline").hidden = connected;
}

export function showWaiting(labels) {
  say("waiting", labels.join("; "));
}

export function showSaved(effect) {
  say("saved", effect, true);
  clearTimeout(savedTimer);
  savedTimer = setTimeout(clearSaved, SAVED_MILLISECONDS);
}

export function clearSaved() {
  byId("saved").hidden = true;
}

/** It stays until it is closed, or the judge enters something else. */
export function showRefusal(sentence) {
  const shown = byId("refused").querySelector("span").textContent;
  if (!shown.includes(sentence)) say("refused", shown ? `${shown}\n${sentence}` : sentence);
}

export function clearRefusal() {
  say("refused", "");
}

export function isAsking() {
  return !byId("question").hidden;
}

export function askToConfirm(title, lines) {
  const question = byId("question");
  const before = document.activeElement;
  const [confirm, cancel] = question.querySelectorAll("button");
  const body = question.querySelector(".card div");
  byId("question-title").textContent = title;
  body.textContent = "";
  for (const line of lines) body.appendChild(document.createElement("p")).textContent = line;
  question.hidden = false;
  confirm.focus();
  return new Promise((resolve) => {
    const answer = (confirmed) => {
      question.hidden = true;
      before.focus();
      resolve(confirmed);
    };
    confirm.onclick = () => answer(true);
    cancel.onclick = () => answer(false);
    question.onkeydown = (event) => {
      if (event.key === "Escape") answer(false);
      if (event.key !== "Tab") return;
      event.preventDefault();
      (document.activeElement === confirm ? cancel : confirm).focus();
    };
  });
}

byId("refused").querySelector("button").onclick = clearRefusal;
