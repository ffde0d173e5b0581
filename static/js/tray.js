// The tray holds the reader's own decisions. On a phone it lies above every tab, so it folds to one line when the reader
// turns to something else, and opens when there is a new question.

import { isLinkToChoice, room, wideScreen } from "./room.js";

const tray = document.getElementById("tray");

function questionIds() {
  return [...document.getElementById("awaited").children].map((region) => region.id);
}

function foldOnPhone() {
  if (!wideScreen.matches) tray.open = false;
}

let knownIds = questionIds();

document.body.addEventListener("room-moved", () => {
  const ids = questionIds();
  const field = document.activeElement.closest("#composer textarea");
  const wouldCoverTyping = !wideScreen.matches && Boolean(field?.value);
  if (ids.some((id) => !knownIds.includes(id))) tray.open = !wouldCoverTyping;
  knownIds = ids;
});

room.addEventListener("tab-shown", foldOnPhone);
room.addEventListener("focusin", ({ target }) => {
  if (target.matches("#composer textarea")) foldOnPhone();
});

const story = room.querySelector("[data-stream=story]").dataset;
const cameToRead = Number(story.linked) > 0 || Number(story.unreadCount) > 0;
if (cameToRead && !isLinkToChoice) foldOnPhone();
