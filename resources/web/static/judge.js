// A judge's page. The laptop draws each view and knows every rule; this shows one, and sends forms.
// A view is "tables" or "match/12". Its panels are all there, and one of them is showing.

import * as forms from "./forms.js";
import * as api from "./api.js";
import { recall, remember } from "./storage.js";
import * as notices from "./notices.js";

const POLL_MILLISECONDS = 2000;
const REST_MILLISECONDS = 400; // the second half of a double tap must land on nothing

const main = document.getElementById("view");
const entrance = document.getElementById("entrance");
const drawn = new Map(); // the latest of each view, for when there is no connection
let code = "";
let shown = { view: "", tag: "" };
let pressed = null;
let previewing = false;

const place = () => history.state || { view: "tables", panel: "", depth: 0 };
const ask = (path, fields) => api.ask(code, path, fields);
const isHeld = (path) => api.waiting().some((entry) => entry.path === path);

function enter(typed) {
  code = typed.toUpperCase().replace(/[^A-Z0-9]/g, "");
  // Once the phone has the code, onlookers need not see it in the address bar.
  if (remember("code", code)) history.replaceState(history.state, "", "/judge");
  entrance.hidden = Boolean(code);
  drawn.clear();
  draw();
  refresh();
}

function go(view, panel = "") {
  history.pushState({ view, panel, depth: panel ? place().depth + 1 : 0 }, "");
  arrive();
}

function arrive() {
  notices.clearSaved();
  draw();
  refresh();
}

function closePanels() {
  const { view, depth } = place();
  if (!depth) return;
  history.replaceState({ view, panel: "", depth: 0 }, "");
  history.go(-depth);
}

function draw() {
  const { view, panel } = place();
  const latest = drawn.get(view) || { tag: "", html: "" };
  if (view !== shown.view || !shown.tag || !latest.tag) replace(view, latest);
  else if (latest.tag !== shown.tag) {
    // A form that has been begun keeps the revision that the judge saw when beginning it.
    const busy = view === "tables" || panel || previewing;
    if (busy) replaceLivePart(latest);
    else replace(view, latest);
  }
  showPanel(main.querySelector(`[data-panel="${panel}"]`) ? panel : "");
  main.classList.toggle("held", isHeld(view));
  filterTables();
}

function replace(view, latest) {
  main.innerHTML = latest.html;
  if (view !== shown.view) scrollTo(0, 0);
  shown = { view, tag: latest.tag, live: latest.tag, revision: latest.revision };
}

function replaceLivePart(latest) {
  if (shown.live === latest.tag) return;
  const fresh = document.createElement("div");
  fresh.innerHTML = latest.html;
  main.querySelector("[data-live]").replaceWith(fresh.querySelector("[data-live]"));
  shown.live = latest.tag;
}

function showPanel(name) {
  for (const panel of main.querySelectorAll("[data-panel]")) panel.hidden = panel.dataset.panel !== name;
  if (main.dataset.showing !== name) {
    main.dataset.showing = name;
    scrollTo(0, 0);
    if (name) main.querySelector(`[data-panel="${name}"] h2`).focus();
  }
  showCalculation();
}

function showCalculation() {
  const calculation = main.querySelector("[data-panel]:not([hidden]) [data-calculation]");
  if (calculation) forms.showCalculation(calculation, ask);
}

function filterTables() {
  const field = document.getElementById("table-wanted");
  for (const row of field ? main.querySelectorAll("[data-table]") : []) {
    row.hidden = !row.dataset.table.startsWith(field.value.trim());
  }
}

async function refresh() {
  if (!code) return;
  const { view } = place();
  const [asker, before] = [code, drawn.get(view)];
  const answer = await ask(`${view}?seen=${before ? before.tag : ""}`);
  // A slow answer must not bring back a score that a quicker one has replaced.
  if (!answer || asker !== code || drawn.get(view) !== before) return;
  if (answer.html) drawn.set(view, answer);
  if (answer.refused) {
    notices.showRefusal(answer.refused);
    if (answer.status === api.WRONG_CODE) return enter("");
    if (view !== "tables" && view === place().view) {
      history.replaceState(null, "");
      return arrive();
    }
  }
  draw();
}

function hear(entry, answer) {
  const here = entry.path === place().view;
  if (answer.refused) {
    notices.showRefusal(`${notices.words.notSaved} (${entry.label}). ${answer.refused}`);
    if (here && answer.status === api.STALE) closePanels();
  } else {
    if (answer.view) drawn.set(entry.path, answer.view);
    if (here) closePanels();
    if (here) shown.tag = "";
    notices.showSaved(answer.saved);
    if (navigator.vibrate) navigator.vibrate(40);
  }
  rest();
  draw();
  if (!answer.view) refresh();
}

function rest() {
  main.classList.add("resting");
  setTimeout(() => main.classList.remove("resting"), REST_MILLISECONDS);
}

async function send() {
  const showWaiting = () => notices.showWaiting(api.waiting().map((entry) => entry.label));
  const slow = setTimeout(showWaiting, REST_MILLISECONDS);
  await api.send(hear);
  clearTimeout(slow);
  showWaiting();
}

async function confirmed(path, fields, title) {
  previewing = true;
  const answer = await ask(`${path}/preview`, fields);
  const refused = answer && answer.refused;
  if (refused) notices.showRefusal(refused);
  if (refused && answer.status === api.STALE) closePanels();
  const lines = answer ? answer.lines : [notices.words.noPreview];
  const agreed = !refused && (await notices.askToConfirm(title, lines));
  previewing = false;
  return agreed;
}

async function submit(form, button) {
  const path = form.dataset.send;
  const [fields, label] = [forms.fieldsOf(form, button), forms.labelOf(form, button)];
  if (previewing || isHeld(path)) return;
  fields.revision = shown.revision;
  notices.clearRefusal();
  notices.clearSaved();
  if ("preview" in button.dataset && !(await confirmed(path, fields, forms.titleOf(button)))) {
    return refresh();
  }
  api.keep(code, path, fields, label);
  draw();
  send();
}

main.addEventListener("click", (event) => {
  const control = event.target.closest("button, [data-view]");
  if (!control) return;
  pressed = control; // older phones do not say which button submitted a form
  const { view, open, back, card, takeBack } = control.dataset;
  if (view) event.preventDefault();
  if (view) go(view);
  else if (open) go(place().view, open);
  else if (back !== undefined) history.back();
  else if (card || takeBack !== undefined) {
    forms.tapCard(control);
    showCalculation();
  }
});

main.addEventListener("input", ({ target }) => {
  if (target.form) forms.showConditionalParts(target.form);
  showCalculation();
  filterTables();
});

main.addEventListener("submit", (event) => {
  event.preventDefault();
  submit(event.target, pressed);
});

entrance.addEventListener("submit", (event) => {
  event.preventDefault();
  notices.clearRefusal();
  enter(entrance.elements.code.value);
});

function poll() {
  send();
  if (!document.hidden && !notices.isAsking()) refresh();
}

history.scrollRestoration = "manual";
addEventListener("popstate", () => (draw(), refresh()));
addEventListener("online", poll);
addEventListener("offline", () => notices.showConnection(false));
document.addEventListener("visibilitychange", poll);
setInterval(poll, POLL_MILLISECONDS);
enter(location.pathname.split("/")[2] || recall("code", ""));
send();
