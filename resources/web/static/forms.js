// Reading and filling forms, and the parts of them that follow every tap. See judge_parts.html.
"use strict";

const forms = (function () {
  const isTicked = (field) => field.type === "radio" || field.type === "checkbox";
  const counts = (field) => !field.matches(":disabled") && (!isTicked(field) || field.checked);
  const all = (form, selector) => Array.from(form.querySelectorAll(selector));

  function fieldsOf(form, button) {
    const fields = {};
    for (const field of all(form, "input, select").filter(counts)) fields[field.name] = field.value;
    if (button && button.name) fields[button.name] = button.value;
    return fields;
  }

  /** Puts back what `fieldsOf` read. What the page itself fixed, such as the action, stays. */
  function fill(form, fields) {
    for (const field of all(form, "input, select")) {
      const value = fields[field.name];
      if (value === undefined || (field.type === "hidden" && field.name !== "cards")) continue;
      if (isTicked(field)) field.checked = field.value === value;
      else field.value = value;
    }
    for (const name of Object.keys(fields)) reveal(form, name);
    showConditionalParts(form);
  }

  /** Shows the part of a form that holds a field which the laptop needs, and returns it. */
  function reveal(form, name) {
    const part = form.querySelector(`[data-missing="${name}"]`);
    if (part) part.hidden = false;
    return part;
  }

  function titleOf(button) {
    return "title" in button.dataset ? button.dataset.title : button.firstChild.textContent.trim();
  }

  /** Enough for the judge to enter it again, should it be refused. */
  function labelOf(form, button) {
    const telling = all(form, "[data-telling]").filter(counts);
    const chosen = telling.filter(isTicked).map((field) => field.parentNode.textContent);
    const typed = telling.filter((field) => !isTicked(field) && field.value);
    const numbers = typed.map((field) => field.value).join("–");
    const parts = [form.dataset.label, titleOf(button), ...chosen, numbers];
    return Array.from(new Set(parts.filter(Boolean))).join(" · ");
  }

  function showConditionalParts(form) {
    for (const part of all(form, "[data-when]")) {
      const [name, ...values] = part.dataset.when.split(" ");
      part.hidden = part.disabled = !values.includes(fieldsOf(form)[name]);
    }
    if (form.elements.cards) greyOut(form);
  }

  /** Adds a card to the replay, or takes back the last one or all of them. */
  function tapCard(button) {
    const field = button.form.elements.cards;
    const { card, takeBack } = button.dataset;
    let cards = field.value.split(" ").filter(Boolean);
    if (card) cards = cards.includes(card) ? cards : cards.concat(card);
    else cards = takeBack === undefined ? [] : cards.slice(0, -1);
    field.value = cards.join(" ");
  }

  function greyOut(form) {
    const cards = form.elements.cards.value.split(" ");
    for (const card of all(form, "[data-card]")) card.disabled = cards.includes(card.dataset.card);
    for (const button of all(form, "[data-take-back]")) button.disabled = !cards[0];
    form.querySelector("[data-clear-cards]").hidden = !cards[0];
  }

  /** Has the laptop work out a pile's total or the tricks so far, unless it already has. */
  async function showCalculation(place, ask) {
    const form = place.closest("form");
    const action = place.dataset.calculation;
    const wanted = () => JSON.stringify(Object.assign(fieldsOf(form), { action }));
    const asked = wanted();
    // A total that is out of date is worse than none; the pack stays, to go on tapping.
    place.classList.toggle("outdated", place.dataset.shown !== asked);
    if (place.dataset.shown === asked) return;
    const answer = await ask(`${form.dataset.send}/calculation`, JSON.parse(asked));
    if (asked !== wanted() || !answer || answer.refused) return;
    const setup = form.querySelector("[data-setup]");
    if (setup && answer.html && !place.innerHTML) {
      setup.open = false;
      taps.shieldAgain();
    }
    place.dataset.shown = asked;
    place.classList.remove("outdated");
    replaceAllButPack(place, answer.html);
  }

  /** The cards stay where they are, so that a thumb on its way down still lands on one. */
  function replaceAllButPack(place, html) {
    const pack = place.querySelector(".pack");
    const fresh = document.createElement("div");
    fresh.innerHTML = html;
    if (!pack) return void (place.innerHTML = html);
    for (const old of Array.from(place.children)) if (old !== pack) old.remove();
    const parts = Array.from(fresh.children);
    const at = parts.findIndex((part) => part.matches(".pack"));
    pack.before(...parts.slice(0, at));
    pack.after(...parts.slice(at + 1));
  }

  return { fieldsOf, fill, reveal, titleOf, labelOf, showConditionalParts, tapCard, showCalculation };
})();
