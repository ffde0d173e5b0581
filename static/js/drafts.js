// Keeps unsent typing in this browser, for this account alone, so that it outlives a reload or a lost connection.
//
// Give a form data-keep="a name that is unique on the site". Its controls are stored as they change, come back when
// the form is next on a page, and are forgotten once the server has accepted them.

const PREFIX = `draft:${document.body.dataset.account}:`;
const RESTORED = "restored";
const KEPT_CONTROLS = ":is(textarea, select, input)[name]:not([type=hidden], [type=password], [type=file])";

export function readDraft(name) {
  return JSON.parse(localStorage.getItem(PREFIX + name));
}

export function keepDraft(name, draft) {
  if (document.body.dataset.account) localStorage.setItem(PREFIX + name, JSON.stringify(draft));
}

export function forgetDraft(name) {
  localStorage.removeItem(PREFIX + name);
}

export function draftNames() {
  const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return own.map((key) => key.slice(PREFIX.length));
}

// Calls `restore` once for each such element, whether it came with the page, an answer or a live update.
export function whenOnPage(selector, restore) {
  const restored = new WeakSet();
  function restoreNew() {
    for (const element of document.querySelectorAll(selector)) {
      if (restored.has(element)) continue;
      restored.add(element);
      restore(element);
    }
  }
  new MutationObserver(restoreNew).observe(document.body, { childList: true, subtree: true });
  // Other scripts listen for the input that a restored draft fires, and all of them have run by then.
  document.addEventListener("DOMContentLoaded", restoreNew);
}

export function isTickable(control) {
  return ["checkbox", "radio"].includes(control.type);
}

function fieldsOf(form) {
  const controls = [...form.querySelectorAll(KEPT_CONTROLS)];
  const filled = controls.filter((control) => control.checked || !isTickable(control));
  return filled.map((control) => [control.name, control.value]);
}

function restoreControl(control, values) {
  const before = JSON.stringify([control.value, control.checked]);
  if (isTickable(control)) {
    control.checked = values.includes(control.value);
  } else if (values.length) {
    control.value = values[0];
  }
  // A choice such as a whisper's readers must not come back out of sight.
  const hasChanged = JSON.stringify([control.value, control.checked]) !== before;
  if (hasChanged) control.closest("details")?.setAttribute("open", "");
}

function restoreForm(form) {
  const draft = readDraft(form.dataset.keep);
  if (!draft) return;
  const fields = new URLSearchParams(draft);
  for (const control of form.querySelectorAll(KEPT_CONTROLS)) restoreControl(control, fields.getAll(control.name));
  form.dispatchEvent(new CustomEvent("input", { bubbles: true, detail: RESTORED }));
  // A whisper whose reader has left must not go to everyone unnoticed.
  const restored = new URLSearchParams(fieldsOf(form));
  const isWhole = draft.every(([name, value]) => restored.getAll(name).includes(value));
  if (!isWhole) typedTexts(form)[0]?.setCustomValidity(document.body.dataset.textDraftChanged);
}

function typedTexts(form) {
  const fields = [...form.querySelectorAll("textarea, input:is(:not([type]), [type=text])")];
  return fields.filter((field) => field.value !== "");
}

// Choices with no text are not worth keeping.
document.addEventListener("input", ({ target, detail }) => {
  const form = target.closest("form[data-keep]");
  if (!form || detail === RESTORED) return;
  for (const control of form.querySelectorAll(KEPT_CONTROLS)) control.setCustomValidity("");
  if (typedTexts(form).length) {
    keepDraft(form.dataset.keep, fieldsOf(form));
  } else {
    forgetDraft(form.dataset.keep);
  }
});

// What was typed while the form was on its way is still a draft.
document.addEventListener("write-accepted", ({ detail: { elt: form, formData } }) => {
  if (!form.matches("form[data-keep]")) return;
  const allWasSent = typedTexts(form).every((field) => field.value === formData.get(field.name));
  if (allWasSent) forgetDraft(form.dataset.keep);
});

document.addEventListener("click", ({ target }) => {
  const form = target.closest("[data-forget-draft]")?.closest("form");
  if (form) forgetDraft(form.dataset.keep);
});

whenOnPage("form[data-keep]", restoreForm);
