// Shows what the laptop has drawn. A view is "tables" or "match/12". Its panels are all there, one
// of them is showing, and the phone's own Back button goes through them.
"use strict";

const views = (function () {
  const main = document.getElementById("view");
  const UNSEEN = { tag: "", html: document.getElementById("unseen").innerHTML };
  const latest = new Map(); // of each view, for when there is no connection
  let shown = {};

  const place = () => history.state || { view: "tables", panel: "main", depth: 0 };
  const sections = (name) => main.querySelectorAll(`[data-panel~="${name}"]`);

  function go(view, panel) {
    const depth = panel ? place().depth + 1 : 0;
    history.pushState({ view, panel: panel || "main", depth }, "");
  }

  function closePanels() {
    const { view, depth } = place();
    if (!depth) return;
    history.replaceState({ view, panel: "main", depth: 0 }, "");
    history.go(-depth);
  }

  /** Has the next `draw` begin afresh, whatever is being filled in. */
  function discard() {
    shown = { view: shown.view };
  }

  function draw() {
    const { view, panel } = place();
    const fresh = latest.get(view) || UNSEEN;
    if (view !== shown.view || fresh.tag !== shown.tag || fresh.tag !== shown.live) {
      // A form that has been begun keeps the revision that the judge saw when beginning it.
      const begun = panel !== "main" && panel === main.dataset.showing;
      const busy = view === "tables" || begun || dialog.owner();
      if (view === shown.view && shown.tag && fresh.tag && busy) replaceLiveParts(fresh);
      else replace(view, fresh);
    }
    showPanel(sections(panel).length ? panel : "main");
    main.dataset.drawn = view;
    main.classList.toggle("held", outbox.holds(view));
    filterTables();
  }

  function replace(view, fresh) {
    main.innerHTML = fresh.html;
    if (view !== shown.view) scrollTo(0, 0);
    else taps.shieldAgain();
    shown = { view, tag: fresh.tag, live: fresh.tag, revision: fresh.revision, subject: fresh.subject };
    drafts.restore(shown, main);
  }

  function replaceLiveParts({ tag, html }) {
    if (shown.live === tag) return;
    const fresh = document.createElement("div");
    fresh.innerHTML = html;
    const parts = fresh.querySelectorAll("[data-live]");
    main.querySelectorAll("[data-live]").forEach((old, index) => old.replaceWith(parts[index]));
    shown.live = tag;
    taps.shieldAgain();
  }

  function showPanel(name) {
    const wanted = Array.from(sections(name));
    for (const each of main.querySelectorAll("[data-panel]")) each.hidden = !wanted.includes(each);
    if (main.dataset.showing === name) return;
    main.dataset.showing = name;
    if (name !== "main") wanted[0].querySelector("h2").focus();
    scrollTo(0, 0);
  }

  function filterTables() {
    const field = document.getElementById("table-wanted");
    for (const row of field ? main.querySelectorAll("[data-table]") : []) {
      row.hidden = !row.dataset.table.startsWith(field.value.trim());
    }
  }

  /** Returns the element that matches, among those of the panel that is showing. */
  function inPanel(selector) {
    return main.querySelector(`[data-panel]:not([hidden]) ${selector}`);
  }

  return { main, latest, place, go, closePanels, discard, draw, inPanel, shown: () => shown };
})();
