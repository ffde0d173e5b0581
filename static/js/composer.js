// The one composer. The story and the talk each have a draft of their own, with its voice, audience and move.
// Speaking out of character opens the talk, and opening a stream brings up its draft.

import { carryOver, dropFields, isBlank, removeSent, store, storedDraft, streamOf } from "./composer_drafts.js";
import * as fields from "./composer_fields.js";
import * as move from "./composer_move.js";
import { resumeSending } from "./composer_sending.js";
import * as status from "./composer_status.js";
import { closePreview } from "./prose_tools.js";

const room = document.getElementById("room");
const form = document.getElementById("composer-form");
const text = document.getElementById("composer-text");
const dice = document.getElementById("composer-dice");
const errorSlot = form.querySelector(":scope > [data-error]");
const hasKeyboard = matchMedia("(pointer: fine)");

let stream = "story";
// The stored draft as this page last saw it. Another tab may have changed it since.
let lastSeen = "";
// With no draft and no choice yet, the voice is whichever comes first, such as a character who has just been made.
let usesDefaultVoice = true;

// Drafts

function isChangedElsewhere() {
  return JSON.stringify(storedDraft(stream)) !== lastSeen;
}

function keep() {
  const draft = { fields: fields.allFields(), move: move.attachedMove() };
  const isVoiceKept = !usesDefaultVoice || !isBlank(draft);
  if (!isVoiceKept) dropFields(draft, "actor");
  store(stream, draft);
  lastSeen = JSON.stringify(draft);
  showState();
}

function firstVoice(ofStream) {
  const voices = [...form.querySelectorAll(".chip:not([data-gone]) > [name=actor]")];
  return ofStream === "talk" ? voices.at(-1) : voices[0];
}

function showDraft(wanted) {
  // Whoever has no voice in the story writes in the talk.
  const hasStoryVoice = streamOf(firstVoice("story").value) === "story" || !isBlank(storedDraft("story"));
  const before = stream;
  stream = hasStoryVoice ? wanted : "talk";
  // The other draft has other readers, whom a second tap on the dice must not reach.
  if (stream !== before) showDice(false);
  const draft = storedDraft(stream);
  lastSeen = JSON.stringify(draft);
  fields.showFields(draft.fields);
  usesDefaultVoice = !fields.voice();
  if (usesDefaultVoice) firstVoice(stream).checked = true;
  closePreview(form);
  errorSlot.replaceChildren();
  // First, so that the move's card is drawn for this audience.
  showState();
  move.showMove(draft.move);
  showState();
}

function openStream() {
  return room.dataset.showing ?? "story";
}

function showOwnStream() {
  if (openStream() !== stream) room.querySelector(`.stream-tabs [data-show=${stream}]`)?.click();
}

function changeStream(chosen) {
  const newVoice = { name: "actor", value: chosen.value, label: fields.labelOf(chosen) };
  carryOver(stream, newVoice, form.elements.secret.checked);
  showDraft(streamOf(chosen.value));
  showOwnStream();
}

function chooseVoice(chosen) {
  delete form.dataset.allVoices;
  if (chosen.closest(".spare")) status.rememberVoice(chosen.value);
  if (streamOf(chosen.value) !== stream) {
    changeStream(chosen);
    return;
  }
  usesDefaultVoice = false;
  // What was chosen on the card was chosen for someone else.
  move.showMove(move.withoutAnswers(move.attachedMove()));
}

// What the composer shows of its state

function showState() {
  form.dataset.writes = stream;
  form.toggleAttribute("data-has-move", move.hasMove());
  for (const part of form.querySelectorAll("[data-story-only]")) {
    part.hidden = stream === "talk" || move.hasMove();
    part.disabled = part.hidden;
  }
  status.showStatus();
}

function showDice(isShown) {
  dice.hidden = !isShown;
  form.querySelector("[aria-controls=composer-dice]").setAttribute("aria-expanded", isShown);
  if (isShown) dice.scrollIntoView({ block: "nearest" });
}

// On a phone the composer is one line until it is opened.
function setOpen(isOpen) {
  form.toggleAttribute("data-unfolded", isOpen);
  if (isOpen) return;
  closePreview(form);
  move.closeMoveList();
  if (form.contains(document.activeElement) && !hasKeyboard.matches) document.activeElement.blur();
}

// Sending

function sendButton() {
  return form.querySelector(move.hasMove() ? "#composer-move button.primary:enabled" : ".composer-send .primary");
}

function whyNotToSend(button) {
  const [gone] = fields.goneChoices();
  if (gone) return form.dataset.textGone.replace("{name}", () => fields.labelOf(gone));
  return button?.name === "dice" ? "" : status.whyTooLong();
}

form.addEventListener("htmx:confirm", (event) => {
  if (event.detail.elt !== form) return;
  const reason = whyNotToSend(event.detail.triggeringEvent?.submitter);
  if (!reason) return;
  event.preventDefault();
  form.querySelector("[data-error]").textContent = reason;
});

// The writer may have turned to the other stream meanwhile.
function clearSent(sent) {
  const rest = removeSent(sent, usesDefaultVoice);
  if (streamOf(sent.get("actor")) !== stream) return;
  showDraft(stream);
  showOwnStream();
  if (stream === "story" && !rest) setOpen(false);
}

document.addEventListener("write-accepted", ({ detail: { elt, formData } }) => {
  if (elt !== form) return;
  if (formData.has("dice")) {
    form.elements.label.value = "";
    keep();
  } else {
    clearSent(formData);
  }
});

// In prose Enter starts a new line. In the talk it sends, except on a touch screen, which has no Shift+Enter.
form.addEventListener("keydown", (event) => {
  if (event.key === "Escape") setOpen(false);
  if (event.key !== "Enter" || event.isComposing) return;
  const isQuickChat = event.target === text && stream === "talk" && hasKeyboard.matches && !event.shiftKey;
  const sends = isQuickChat || event.ctrlKey || event.metaKey;
  if (sends || event.target.matches("input")) event.preventDefault();
  if (sends && sendButton()) form.requestSubmit(sendButton());
});

// The writer's taps and typing

form.addEventListener("input", ({ target }) => {
  // The change that follows decides which draft a new voice belongs to.
  if (target.name === "actor") return;
  errorSlot.replaceChildren();
  keep();
});

form.addEventListener("change", ({ target }) => {
  if (target === text || target.type === "hidden") return;
  errorSlot.replaceChildren();
  if (target.name === "actor") chooseVoice(target);
  fields.removeUnchosenGoneChips();
  keep();
});

form.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.matches("[data-more-voices]")) {
    form.dataset.allVoices = "";
    form.querySelector(".spare:not(.recent) > input").focus();
  } else if (button?.matches("[data-choose-move]")) {
    setOpen(true);
    showDice(false);
    move.toggleMoveList(fields.voice().value);
  } else if (button?.matches("[aria-controls=composer-dice]")) {
    showDice(dice.hidden);
  } else if (button?.matches("[data-attach], [data-detach]")) {
    showDice(false);
    errorSlot.replaceChildren();
    move.showMove(button.dataset.attach ? move.moveOnButton(button) : null);
    keep();
    if (hasKeyboard.matches) text.focus();
  }
});

form.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id === "composer-moves") move.showMoveList();
});

// The card has been drawn, with the record of what it shows.
document.addEventListener("htmx:afterSwap", ({ detail }) => {
  if (detail.requestConfig?.elt.id !== "attached-preview") return;
  errorSlot.replaceChildren();
  if (!isChangedElsewhere()) keep();
});

// The text keeps the focus, and so a phone keeps its keyboard for the next line of a chat.
form.addEventListener("mousedown", (event) => {
  const keepsFocus = event.target.closest(".composer-send .primary, .composer-choices .chip, #composer-listeners .chip");
  if (keepsFocus && document.activeElement === text) event.preventDefault();
});

text.addEventListener("focus", () => setOpen(true));
for (const mark of form.querySelectorAll("#composer-face, #composer-has-move")) {
  mark.addEventListener("click", () => text.focus());
}

// By the event's path, because a tapped button may have left the form by now.
document.addEventListener("click", (event) => {
  const isOutside = !event.composedPath().includes(form) && document.activeElement !== text;
  if (event.isTrusted && isOutside && "unfolded" in form.dataset) setOpen(false);
});

// The room

// A live update redraws the lists of voices and readers, and leaves the rest of the form alone.
const drawnLists = new Map([...form.querySelectorAll("[data-live]")].map((list) => [list.id, list.innerHTML]));

function redrawLists(freshForm) {
  const changed = [...freshForm.querySelectorAll("[data-live]")].filter((list) => {
    return list.innerHTML !== drawnLists.get(list.id);
  });
  if (!changed.length) return;
  const chosen = fields.allFields();
  for (const list of changed) {
    drawnLists.set(list.id, list.innerHTML);
    Idiomorph.morph(document.getElementById(list.id), list.innerHTML, { morphStyle: "innerHTML" });
  }
  chooseAgain(chosen);
}

function chooseAgain(chosen) {
  if (isBlank(storedDraft(stream)) && !text.value) {
    showDraft(openStream());
  } else {
    fields.showFields(chosen);
    showState();
  }
}

// A single voice can also come, go or change.
const voiceList = document.getElementById("composer-voices");
let chosenBeforeSwap = [];
voiceList.addEventListener("region-changing", () => (chosenBeforeSwap = fields.allFields()));
voiceList.addEventListener("region-changed", () => {
  drawnLists.delete(voiceList.id);
  chooseAgain(chosenBeforeSwap);
});

const morphCallbacks = Idiomorph.defaults.callbacks;
const otherwiseBeforeMorph = morphCallbacks.beforeNodeMorphed;
morphCallbacks.beforeNodeMorphed = (oldNode, newNode) => {
  if (oldNode !== form) return otherwiseBeforeMorph(oldNode, newNode);
  redrawLists(newNode);
  return false;
};

room.addEventListener("stream-shown", ({ detail: shown }) => {
  if (shown !== stream) showDraft(shown);
});

function takeOverFromOtherTab() {
  if (document.hidden || !isChangedElsewhere()) return;
  showDraft(stream);
  resumeSending();
}

addEventListener("focus", takeOverFromOtherTab);
document.addEventListener("visibilitychange", takeOverFromOtherTab);
document.addEventListener("server-reached", move.drawWaitingCard);

showDraft(openStream());
resumeSending();
