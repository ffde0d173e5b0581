// Tells the reader what is new in the room: how many decisions wait for them, and the latest roll or message.

import { dialog, latestCard, panel, room, showTab, wideScreen } from "./room.js";

const LATEST_CARD_MS = 9000;
const SPOKEN_PARTS = "header > b, .die, .modifiers, .verdict > *, .results, .said, .prose";

let latestCardTimer = null;

function showTitleAndCount() {
  const campaignName = document.getElementById("title").textContent.trim();
  const pageTitle = `${campaignName} · Muster`;
  document.querySelector(".bar-title").textContent = campaignName;

  const count = Number(room.querySelector("[data-awaited]").dataset.awaited);
  room.querySelector("[data-count]").textContent = count || "";
  document.title = count ? `(${count}) ${pageTitle}` : pageTitle;
}

// Someone else may have answered a decision that this reader has open.
function removeAnsweredDecisions() {
  for (const card of room.querySelectorAll("[data-overstays]")) {
    const waitingRow = document.getElementById(card.id.replace("ask-", "wait-"));
    if (!waitingRow) card.remove();
  }
  const key = panel.querySelector("[data-decision]")?.dataset.decision;
  if (key && !room.querySelector(`#ask-${key}, #wait-${key}`)) dialog.close();
}

showTitleAndCount();
document.body.addEventListener("room-moved", () => {
  showTitleAndCount();
  removeAnsweredDecisions();
});

function spokenText(card) {
  const parts = [...card.querySelectorAll(SPOKEN_PARTS)];
  return parts.map((part) => part.ariaLabel ?? part.textContent).join(". ");
}

function isOwnRoll(card) {
  return card.querySelector(`[data-by="${room.dataset.seat}"] .die`) !== null;
}

// On a phone the log is behind a tab, so a copy of its newest card floats over the page for a while.
// It may cover an open decision only to show the reader their own roll, which that decision does not.
function showLatest(card, isOnDecision) {
  const logIsInSight = wideScreen.matches || room.dataset.tab === "log";
  const decisionIsOpen = room.querySelector("#awaited [data-card]") !== null;
  const mayCoverDecision = isOwnRoll(card) && !isOnDecision;
  latestCard.hidden = logIsInSight || (decisionIsOpen && !mayCoverDecision);

  const copy = card.cloneNode(true);
  copy.id = "";
  copy.inert = true;
  latestCard.replaceChildren(copy);

  clearTimeout(latestCardTimer);
  latestCardTimer = setTimeout(() => {
    latestCard.hidden = true;
  }, LATEST_CARD_MS);
}

room.addEventListener("new-cards", ({ detail: cards }) => {
  for (const card of cards) card.classList.add("landing");
  const rollsAndMessages = cards.filter((card) => card.querySelector(".die, .said"));
  if (!rollsAndMessages.length) return;
  document.getElementById("spoken").textContent = rollsAndMessages.map(spokenText).join(" ");

  const newestRoll = rollsAndMessages.find((card) => card.querySelector(".die"));
  const newest = rollsAndMessages.find(isOwnRoll) ?? newestRoll ?? rollsAndMessages[0];
  // A card's id is one letter and its event's number.
  const seq = newest.id.slice(1);
  const decision = room.querySelector(`[data-opened-by="${seq}"]`);
  decision?.classList.add("landing");
  showLatest(newest, Boolean(decision?.querySelector(".die")));
});

addEventListener("pointerdown", ({ target }) => {
  if (!latestCard.contains(target)) latestCard.hidden = true;
});
latestCard.addEventListener("click", () => showTab("log"));
