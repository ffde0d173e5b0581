// What the composer says of its post: who speaks, who will read it, and how long it is.

import { labelOf, voice } from "./composer_fields.js";
import { keepDraft, readDraft } from "./drafts.js";

const form = document.getElementById("composer-form");
const text = document.getElementById("composer-text");
const mostCharacters = Number(form.dataset.mostCharacters);
const RECENT_VOICES = `${form.dataset.draftName} voices`;
const RECENT_VOICES_SHOWN = 2;
const COUNT_FROM_SHARE = 0.9;

function recentVoices() {
  return readDraft(RECENT_VOICES) ?? [];
}

// A GM has many voices, and those used last stay one tap away.
export function rememberVoice(key) {
  const others = recentVoices().filter((other) => other !== key);
  keepDraft(RECENT_VOICES, [key, ...others].slice(0, RECENT_VOICES_SHOWN));
}

function characterCount() {
  return [...text.value.trim()].length;
}

function showVoice() {
  text.placeholder = voice().dataset.prompt ?? "";
  const face = voice().parentElement.querySelector("[data-face]")?.innerHTML ?? "";
  const shownFace = document.getElementById("composer-face");
  if (shownFace.innerHTML !== face) shownFace.innerHTML = face;
  const recent = recentVoices();
  for (const spare of form.querySelectorAll(".spare > input")) {
    spare.parentElement.classList.toggle("recent", spare.checked || recent.includes(spare.value));
  }
  form.querySelector("[data-more-voices]").hidden = !form.querySelector(".spare:not(.recent)");
}

function showReaders() {
  const isWhisper = form.elements.secret.checked;
  const listeners = document.getElementById("composer-listeners");
  listeners.hidden = !isWhisper;
  listeners.disabled = !isWhisper;
  form.toggleAttribute("data-whisper", isWhisper);

  const readers = document.getElementById("composer-readers");
  const { textEveryone, textGms, textWhisper } = readers.dataset;
  const names = [...listeners.querySelectorAll(":checked")].map(labelOf).join(", ");
  const whisper = names ? textWhisper.replace("{names}", () => names) : textGms;
  readers.textContent = isWhisper ? whisper : textEveryone;
}

function showNote() {
  const note = document.getElementById("composer-note");
  const count = characterCount();
  note.classList.toggle("field-error", count > mostCharacters);
  if (count > mostCharacters * COUNT_FROM_SHARE) {
    note.textContent = `${count} / ${mostCharacters}`;
  } else {
    note.textContent = count ? note.dataset.textSaved : "";
  }
}

export function showStatus() {
  showVoice();
  showReaders();
  showNote();
}

// Empty for a text within the limit.
export function whyTooLong() {
  const count = characterCount();
  if (count <= mostCharacters) return "";
  return form.dataset.textTooLong.replace("{count}", count).replace("{most}", mostCharacters);
}
