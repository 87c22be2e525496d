// The rest of a gesture does nothing. After a tap, a small unseen shield lies where the finger was,
// over whatever has appeared there. A tap anywhere else is deliberate, and is taken at once.
"use strict";

const taps = (function () {
  const GESTURE_MILLISECONDS = 500;
  const IMPATIENCE_MILLISECONDS = 3000;
  const REACH_PIXELS = 44;

  const shield = document.getElementById("shield");
  let last = null;
  let shieldTimer, restTimer;

  function raiseShield() {
    shield.style.left = `${last.x - REACH_PIXELS}px`;
    shield.style.top = `${last.y - REACH_PIXELS}px`;
    shield.style.width = shield.style.height = `${2 * REACH_PIXELS}px`;
    shield.hidden = false;
    clearTimeout(shieldTimer);
    shieldTimer = setTimeout(() => (shield.hidden = true), GESTURE_MILLISECONDS);
  }

  /** A slow phone may have lowered the shield before it gets round to the second tap. */
  function continues(tap) {
    const near = last && Math.max(Math.abs(tap.x - last.x), Math.abs(tap.y - last.y)) < REACH_PIXELS;
    return near && tap.time - last.time < GESTURE_MILLISECONDS;
  }

  function onClick(event) {
    const { target } = event;
    // A key sends a click too, and a label passes its own on to its field.
    const passedOn = last && last.label && last.label.control === target;
    if (passedOn) last.label = null;
    if (!event.detail || passedOn) return;
    const tap = { x: event.clientX, y: event.clientY, time: event.timeStamp, at: Date.now() };
    if (target === shield || continues(tap)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (target.closest("[data-steady]") || !target.closest("a, button, label, summary")) {
      return;
    } else if (!target.matches("input")) {
      tap.label = target.closest("label");
    }
    last = tap;
    raiseShield();
  }

  function onKey(event) {
    const { target } = event;
    if (event.key !== "Enter" && event.keyCode !== 13) return;
    const inField = target.matches("input, select") && target.closest("[data-send]:not([data-enter])");
    if (event.repeat || inField) event.preventDefault();
    if (inField) target.blur();
  }

  /** For when an answer changes the page: a judge who grew impatient may be tapping again. */
  function shieldAgain() {
    if (last && Date.now() - last.at < IMPATIENCE_MILLISECONDS) raiseShield();
  }

  /** For when something moves unasked, and any tap on its way was meant for what was there. */
  function rest(element) {
    element.classList.add("resting");
    clearTimeout(restTimer);
    restTimer = setTimeout(() => {
      for (const each of document.querySelectorAll(".resting")) each.classList.remove("resting");
    }, GESTURE_MILLISECONDS);
  }

  document.addEventListener("click", onClick, true);
  document.addEventListener("keydown", onKey, true);
  // This also keeps the keyboard up, and stops the browser passing the tap to the nearest button.
  shield.addEventListener("mousedown", (event) => event.preventDefault());

  return { shieldAgain, rest };
})();
