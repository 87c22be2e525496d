// The one question that is open. No button has the focus, so that no Enter answers it.
"use strict";

const dialog = (function () {
  const frame = document.getElementById("question");
  const title = frame.querySelector("h2");
  const body = frame.querySelector(".card div");
  const [yes, no] = Array.from(frame.querySelectorAll("button"));
  let current = null;

  /**
   * Asks `query`, and calls `answered` with true or false; or not at all, if it is closed first.
   * `owner` tells it from the next. With `safeIsNo`, the button that writes nothing stands out.
   */
  function open(owner, query, answered, safeIsNo) {
    current = { owner, answered, focused: document.activeElement };
    title.textContent = query.title;
    yes.textContent = query.yes;
    no.textContent = query.no;
    yes.className = safeIsNo ? "" : "primary";
    no.className = safeIsNo ? "primary" : "";
    frame.hidden = false;
    fill(query);
    title.focus();
  }

  /** Shows the `cautions` and `lines`. While it is `unfinished`, it can only be refused. */
  function fill({ lines, cautions, unfinished }) {
    body.textContent = "";
    for (const text of cautions || []) addLine(`⚠ ${text}`).className = "notice alarm";
    for (const text of lines) addLine(text);
    yes.disabled = Boolean(unfinished);
    taps.rest(yes);
  }

  function addLine(text) {
    const line = body.appendChild(document.createElement("p"));
    line.textContent = text;
    return line;
  }

  function close() {
    const { focused } = current;
    current = null;
    frame.hidden = true;
    if (focused && focused.matches("input")) focused.focus();
  }

  function answer(agreed) {
    const { answered } = current;
    close();
    answered(agreed);
  }

  yes.onclick = () => answer(true);
  no.onclick = () => answer(false);
  frame.onkeydown = (event) => {
    if (event.key === "Escape") answer(false);
    if (event.key !== "Tab") return;
    event.preventDefault();
    (document.activeElement === no && !yes.disabled ? yes : no).focus();
  };

  return { open, fill, close, owner: () => current && current.owner };
})();
