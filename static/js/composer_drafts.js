// The composer's two stored drafts, the story's and the talk's. Each has its fields and its attached move.

import { keepDraft, readDraft } from "./drafts.js";

const NAME = document.getElementById("composer-form").dataset.draftName;
const OUT_OF_CHARACTER = "";
const AUDIENCE = ["secret", "to"];

export function streamOf(voice) {
  return voice === OUT_OF_CHARACTER ? "talk" : "story";
}

export function storedDraft(stream) {
  return readDraft(`${NAME} ${stream}`) ?? { fields: [], move: null };
}

export function store(stream, draft) {
  keepDraft(`${NAME} ${stream}`, draft);
}

export function isBlank(draft) {
  return !draft.move && !draft.fields.some(({ name }) => name === "text");
}

export function dropFields(draft, ...names) {
  draft.fields = draft.fields.filter(({ name }) => !names.includes(name));
}

// The text goes along to the new voice's stream, unless that would overwrite a draft or leave a move behind.
// A whisper goes along with it, so that this tap never widens an audience.
export function carryOver(stream, newVoice, isWhisper) {
  const own = storedDraft(stream);
  const other = storedDraft(streamOf(newVoice.value));
  if (isBlank(other)) {
    const carried = own.move ? [] : ["text"];
    if (isWhisper) carried.push(...AUDIENCE);
    dropFields(other, ...carried);
    other.fields.push(...own.fields.filter(({ name }) => carried.includes(name)));
    if (!own.move) dropFields(own, "text");
  }
  dropFields(other, "actor");
  other.fields.unshift(newVoice);
  store(streamOf(newVoice.value), other);
  store(stream, own);
}

// Only what was sent goes: the writer may have typed on. Returns the text that is left.
export function removeSent(sent, usesDefaultVoice) {
  const stream = streamOf(sent.get("actor"));
  const draft = storedDraft(stream);
  const typed = draft.fields.find(({ name }) => name === "text")?.value ?? "";
  const sentText = sent.get("text");
  const rest = typed.startsWith(sentText) ? typed.slice(sentText.length).trimStart() : typed;
  draft.fields = draft.fields.filter(({ name }) => name === "actor" || AUDIENCE.includes(name));
  if (rest) draft.fields.push({ name: "text", value: rest });
  if (sent.has("move")) draft.move = null;
  if (!rest && usesDefaultVoice) dropFields(draft, "actor");
  store(stream, draft);
  return rest;
}
