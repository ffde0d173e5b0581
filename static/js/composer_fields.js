// The composer's own fields as a draft keeps them: a list of {name, value, label}.
//
// A chosen voice or reader that the page no longer offers comes back as a chip marked data-gone. Nothing is sent while
// one is chosen, so a whisper never loses a reader unnoticed, and a post never changes its speaker.

import { isTickable } from "./drafts.js";

const form = document.getElementById("composer-form");
const OWN_CONTROLS = ":is(input, textarea, select)[name]:not([type=hidden], [type=file], #composer-move *)";
const LISTS = { actor: "composer-voices", to: "composer-listener-list" };

function controls() {
  return [...form.querySelectorAll(OWN_CONTROLS)];
}

export function voice() {
  return form.querySelector("[name=actor]:checked");
}

export function labelOf(control) {
  return control.closest(".chip")?.querySelector("bdi")?.textContent ?? "";
}

export function allFields() {
  const filled = controls().filter((control) => (isTickable(control) ? control.checked : control.value !== ""));
  return filled.map((control) => ({ name: control.name, value: control.value, label: labelOf(control) }));
}

export function goneChoices() {
  return [...form.querySelectorAll("[data-gone] :checked:enabled")];
}

function addGoneChip({ name, value, label }) {
  const type = name === "actor" ? "radio" : "checkbox";
  const chip = Object.assign(document.createElement("label"), { className: "chip" });
  chip.dataset.gone = "";
  chip.append(Object.assign(document.createElement("input"), { type, name, value }));
  chip.append(Object.assign(document.createElement("bdi"), { textContent: label }));
  document.getElementById(LISTS[name]).prepend(chip);
}

export function removeUnchosenGoneChips() {
  for (const input of form.querySelectorAll("[data-gone] input:not(:checked)")) input.parentElement.remove();
}

export function showFields(fields) {
  for (const field of fields.filter(({ name }) => name in LISTS)) {
    const isOffered = controls().some(({ name, value }) => name === field.name && value === field.value);
    if (!isOffered) addGoneChip(field);
  }
  for (const control of controls()) {
    const values = fields.filter(({ name }) => name === control.name).map(({ value }) => value);
    const wanted = values[0] ?? "";
    if (isTickable(control)) {
      control.checked = values.includes(control.value);
    } else if (control.value !== wanted) {
      // Setting the same text again would move the caret.
      control.value = wanted;
    }
  }
  removeUnchosenGoneChips();
}
