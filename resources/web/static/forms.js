// Reading forms, and the parts of them that follow every tap. See judge_parts.html.

export function fieldsOf(form, button) {
  const fields = {};
  new FormData(form).forEach((value, name) => (fields[name] = value));
  if (button && button.name) fields[button.name] = button.value;
  return fields;
}

export function titleOf(button) {
  return button.dataset.title || button.firstChild.textContent.trim();
}

/** Enough for the judge to enter it again, should it be refused. */
export function labelOf(form, button) {
  const typed = Array.from(form.querySelectorAll("[data-telling]"), (field) => field.value);
  const what = typed.filter(Boolean).join("–") || titleOf(button);
  return what === form.dataset.label ? what : `${form.dataset.label} · ${what}`;
}

export function showConditionalParts(form) {
  for (const part of form.querySelectorAll("[data-when]")) {
    const [name, ...values] = part.dataset.when.split(" ");
    part.hidden = part.disabled = !values.includes(fieldsOf(form)[name]);
  }
}

/** Adds a card to the replay, or takes the last one back. */
export function tapCard(button) {
  const field = button.form.elements.cards;
  const cards = field.value.split(" ").filter(Boolean);
  if (!button.dataset.card) cards.pop();
  else if (!cards.includes(button.dataset.card)) cards.push(button.dataset.card);
  field.value = cards.join(" ");
  greyOut(button.form);
}

function greyOut(form) {
  const cards = form.elements.cards.value.split(" ");
  for (const card of form.querySelectorAll("[data-card]")) {
    card.disabled = cards.includes(card.dataset.card);
  }
}

/** Has the laptop work out a pile's total or the tricks so far, unless it already has. */
export async function showCalculation(place, ask) {
  const form = place.closest("form");
  const wanted = () => JSON.stringify(Object.assign(fieldsOf(form), { action: place.dataset.calculation }));
  const asked = wanted();
  if (place.dataset.shown === asked) return;
  const answer = await ask(`${form.dataset.send}/calculation`, JSON.parse(asked));
  if (asked !== wanted()) return;
  if (!answer || answer.refused) {
    // A total that is out of date is worse than none; the pack stays, to go on tapping.
    if (!place.querySelector(".pack")) place.textContent = place.dataset.shown = "";
    return;
  }
  const setup = form.querySelector("[data-setup]");
  if (setup && answer.html && !place.innerHTML) setup.open = false;
  place.dataset.shown = asked;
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
