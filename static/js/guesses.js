// A tapped box or counter shows its new value at once. The guess lies over the server's markup, as data-guess, until
// the page has the write's own frame. If the write fails the guess is lifted, and requests.js says why.

import { cursor } from "./cursor.js";

const MARKS_IN_BOX = 2;

// Taps whose outcome the page does not show yet, by their click, the oldest first.
const taps = new Map();
// htmx confirms a queued tap a second time.
const seenClicks = new WeakSet();
// The requests that are on their way. Their senders' class would not tell, because a morph takes it off.
const requests = new Set();

function editOf(button) {
  const [path, number] = button.value.split("=");
  return { target: `${button.getAttribute("hx-post")} ${path}`, number: Number(number) };
}

function tapsOn(button) {
  const { target } = editOf(button);
  return [...taps.values()].filter((tap) => tap.target === target);
}

function numberBeside(button) {
  return button.closest(".counter").querySelector(".number");
}

// All of a counter's waiting taps count from what it showed at the first, since their frames may come early.
function counterStart(button) {
  return tapsOn(button)[0]?.start ?? Number(numberBeside(button).firstChild.textContent.replace("−", "-"));
}

function showCounter(button, itsTaps) {
  const number = numberBeside(button);
  const value = itsTaps.reduce((sum, tap) => sum + tap.number, itsTaps[0].start);
  const isSigned = value !== 0 && /^(bonds|stats)\./.test(number.dataset.path);
  number.dataset.guess = isSigned ? `${value < 0 ? "−" : "+"}${Math.abs(value)}` : Math.max(value, 0);
}

// The boxes of a track or a clock share one number, and fill from the left.
function showBox(box, { target, number }) {
  const place = [...box.parentElement.children].filter((other) => editOf(other).target === target).indexOf(box);
  if (box.closest(".clock")) {
    box.dataset.guess = place < number ? "filled" : 0;
  } else {
    box.dataset.guess = Math.min(Math.max(number - MARKS_IN_BOX * place, 0), MARKS_IN_BOX);
  }
}

function showGuesses() {
  for (const element of document.querySelectorAll("[data-guess]")) delete element.dataset.guess;
  if (!taps.size) return;
  for (const button of document.querySelectorAll("button.box, .counter > button")) {
    const itsTaps = tapsOn(button);
    if (!itsTaps.length) continue;
    if (button.matches(".box")) {
      showBox(button, itsTaps.at(-1));
    } else {
      showCounter(button, itsTaps);
    }
  }
}

function isOver(tap) {
  // It was never sent, as with the second half of a double tap.
  if (tap.seq === undefined) return !requests.size;
  // A sheet in the panel is fetched again after its frame.
  const isPanelComing = [...requests].some((request) => request.elt.matches("#open-sheet > i"));
  return tap.seq <= cursor() && !isPanelComing;
}

function liftGuesses() {
  const waiting = new Set([...taps.values()].filter((tap) => !isOver(tap)).map((tap) => tap.target));
  for (const [click, tap] of taps) {
    if (!waiting.has(tap.target)) taps.delete(click);
  }
  showGuesses();
}

// After the scripts that are running now, which may send a queued tap or fetch the panel.
function liftGuessesSoon() {
  setTimeout(liftGuesses);
}

document.addEventListener("htmx:confirm", ({ detail: { elt: button, triggeringEvent: click } }) => {
  if (!button.matches("button.box, .counter > button") || seenClicks.has(click)) return;
  seenClicks.add(click);
  const start = button.matches(".box") ? 0 : counterStart(button);
  taps.set(click, { ...editOf(button), start });
  showGuesses();
  liftGuessesSoon();
});

document.addEventListener("htmx:beforeSend", ({ detail: { requestConfig, xhr } }) => {
  requests.add(requestConfig);
  xhr.addEventListener("loadend", () => {
    requests.delete(requestConfig);
    const click = requestConfig.triggeringEvent;
    const seq = xhr.getResponseHeader("Campaign-Seq");
    if (seq && taps.has(click)) {
      taps.get(click).seq = Number(seq);
    } else {
      taps.delete(click);
    }
    liftGuessesSoon();
  });
});

// A morph takes the guesses off.
for (const type of ["htmx:wsAfterMessage", "htmx:afterSwap"]) {
  document.addEventListener(type, () => {
    showGuesses();
    liftGuessesSoon();
  });
}
