// Keeps a public page fresh, and searches as people type. The page can be read without it.
// It keeps to what the browsers of 2018 know.
(function () {
  "use strict";

  var EVERY = 15000, SOON = 5000, RETRY = 4000, PATIENCE = 8000, TYPING = 200; // milliseconds

  var offline = document.getElementById("offline");
  var field = document.getElementById("q");
  var served = {}; // each live part as the server last sent it
  var timer, request;

  function all(selector, within) {
    return Array.prototype.slice.call(within.querySelectorAll(selector));
  }

  function later(delay) {
    clearTimeout(timer);
    timer = setTimeout(refresh, delay);
  }

  // A pair that waits to be called asks more often.
  function interval() {
    return document.querySelector("[data-soon]") ? SOON : EVERY;
  }

  // Replaces the parts that have changed, and keeps what the reader had opened or reached.
  function show(page) {
    all("[data-live]", page).forEach(function (fresh) {
      if (fresh.innerHTML === served[fresh.id]) return;
      var part = document.getElementById(fresh.id);
      var opened = all("details[open]", part).map(function (each) { return each.id; });
      var focused = part.contains(document.activeElement) && document.activeElement.getAttribute("href");
      part.innerHTML = served[fresh.id] = fresh.innerHTML;
      all("details", part).forEach(function (each) { each.open = opened.indexOf(each.id) >= 0; });
      var links = all("a", part).filter(function (each) { return each.getAttribute("href") === focused; });
      if (links.length) links[0].focus({ preventScroll: true });
    });
  }

  function refresh() {
    clearTimeout(timer);
    if (document.hidden) return; // a phone in a pocket asks again when it is taken out
    if (request) request.abort();
    var asked = request = new XMLHttpRequest();
    asked.open("GET", location.href);
    asked.responseType = "document";
    asked.timeout = PATIENCE;
    asked.onload = asked.onerror = asked.ontimeout = function () {
      // A router's own sign-in page is an answer too, but not ours.
      var ours = asked.status < 500 && asked.response && asked.response.querySelector("#content[data-live]");
      if (ours) show(asked.response);
      offline.hidden = Boolean(ours);
      later(ours ? interval() : RETRY);
    };
    asked.send();
  }

  function search(delay) {
    var text = field.value.trim();
    history.replaceState(null, "", text ? "/?q=" + encodeURIComponent(text) : "/");
    later(delay);
  }

  all("[data-live]", document).forEach(function (part) { served[part.id] = part.innerHTML; });
  if (field) {
    field.form.classList.add("instant");
    field.addEventListener("input", function () { search(TYPING); });
    field.form.addEventListener("submit", function (event) {
      event.preventDefault();
      field.blur(); // puts a phone's keyboard away
      search(0);
    });
  }
  document.addEventListener("visibilitychange", refresh);
  window.addEventListener("online", refresh);
  window.addEventListener("offline", refresh);
  window.addEventListener("pageshow", function (event) { if (event.persisted) refresh(); });
  later(interval());
})();
