// Tells the reader what is new in the room: how many decisions wait for them, and the latest roll or message.

import { dialog, latestCard, panel, room, wideScreen } from "./room.js";
import { goToEvent, streamHolding } from "./story.js";
import { seqOf } from "./story_cards.js";

const LATEST_CARD_MS = 9000;
const LANDING_MS = 1000;
const SPOKEN_PARTS = "header > b, .move-title, .die, .net, .verdict > *, .results, .said, .prose";

let latestCardTimer = null;

function showTitleAndCount() {
  const campaignName = document.getElementById("title").textContent.trim();
  const pageTitle = `${campaignName} · Muster`;
  document.querySelector(".bar-title").textContent = campaignName;

  const decisions = Number(room.querySelector("#wait-count [data-awaited]").dataset.awaited);
  const rollsToHelp = room.querySelectorAll("#awaited .wait").length;
  room.querySelector("[data-count]").textContent = decisions + rollsToHelp || "";
  const count = [...room.querySelectorAll("[data-awaited]")].reduce((sum, { dataset }) => sum + Number(dataset.awaited), 0);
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

// A message needs no copy while the story's pane is in sight, where its stream counts it. Nor may a copy cover typing.
function needsCopy(card) {
  // The map shows a step, and tells the mover its warnings.
  if (card.querySelector(".kind-step")) return false;
  if (streamHolding(card)?.shows(card)) return false;
  if (wideScreen.matches) return card.querySelector(".die") !== null;
  if (room.dataset.tab !== "story") return true;
  return card.querySelector(".die") !== null && !document.activeElement.matches("textarea");
}

// When the newest event is out of sight, a copy of it floats over the page for a while.
// It may cover an open decision only to show the reader their own roll, which that decision does not.
function showLatest(card, isOnDecision) {
  const decisionIsOpen = room.querySelector("#awaited [data-card]") !== null;
  const mayCoverDecision = isOwnRoll(card) && !isOnDecision;
  latestCard.hidden = !needsCopy(card) || (decisionIsOpen && !mayCoverDecision);

  const copy = card.cloneNode(true);
  copy.id = "";
  copy.inert = true;
  latestCard.replaceChildren(copy);
  latestCard.dataset.seq = seqOf(card);

  clearTimeout(latestCardTimer);
  latestCardTimer = setTimeout(() => {
    latestCard.hidden = true;
  }, LATEST_CARD_MS);
}

// The class does not stay, or the dice would fall again whenever their tab is shown.
function land(card) {
  card.classList.add("landing");
  setTimeout(() => card.classList.remove("landing"), LANDING_MS);
}

room.addEventListener("new-cards", ({ detail: cards }) => {
  for (const card of cards) land(card);
  const rollsAndMessages = cards.filter((card) => card.querySelector(".die, .said, .post"));
  if (!rollsAndMessages.length) return;
  document.getElementById("spoken").textContent = rollsAndMessages.map(spokenText).join(" ");

  const newestRoll = rollsAndMessages.findLast((card) => card.querySelector(".die"));
  const newest = rollsAndMessages.findLast(isOwnRoll) ?? newestRoll ?? rollsAndMessages.at(-1);
  const decision = room.querySelector(`[data-opened-by="${seqOf(newest)}"]`);
  if (decision) land(decision);
  showLatest(newest, Boolean(decision?.querySelector(".die")));
});

addEventListener("pointerdown", ({ target }) => {
  if (!latestCard.contains(target)) latestCard.hidden = true;
});
latestCard.addEventListener("click", () => {
  latestCard.hidden = true;
  goToEvent(latestCard.dataset.seq);
});
