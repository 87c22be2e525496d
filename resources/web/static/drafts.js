// Keeps what has been tapped into a match's forms until it is saved, across redraws and reloads.
// A draft is for the match as it stood. A claim's outlasts other people's entries: its cards are
// minutes of work.
"use strict";

const drafts = (function () {
  const LASTING = "claim";
  const LIFE_MILLISECONDS = 30 * 60 * 1000;
  const ASIDES = ["offence", "dealer"]; // actions that leave the hand in play as it was

  const keyOf = (subject, name) => `draft-${subject}/${name}`;

  /** `view` has the `subject` and the `revision` that the laptop gave with the match. */
  function keep(view, form) {
    if (!form.dataset.draft) return;
    const draft = { revision: view.revision, time: Date.now(), fields: forms.fieldsOf(form) };
    storage.remember(keyOf(view.subject, form.dataset.draft), draft);
  }

  function restore(view, root) {
    for (const key of storage.keysStarting("draft-")) {
      const draft = storage.recall(key);
      if (!draft || Math.abs(Date.now() - draft.time) > LIFE_MILLISECONDS) storage.forget(key);
    }
    for (const form of root.querySelectorAll("[data-draft]")) {
      const name = form.dataset.draft;
      const draft = storage.recall(keyOf(view.subject, name));
      if (!draft || (name !== LASTING && draft.revision !== view.revision)) continue;
      // With no cards of its own, a draft leaves those that were kept with the claim.
      if (!draft.fields.cards) delete draft.fields.cards;
      forms.fill(form, draft.fields);
    }
  }

  /** Forgets the drafts that an entry, now saved or dropped, has made needless. */
  function forgetAfter({ subject, fields }) {
    for (const key of storage.keysStarting(keyOf(subject, ""))) {
      if (!ASIDES.includes(fields.action) || key !== keyOf(subject, LASTING)) storage.forget(key);
    }
  }

  return { keep, restore, forgetAfter };
})();
