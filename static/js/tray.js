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
  if (ids.some((id) => !knownIds.includes(id))) tray.open = true;
  knownIds = ids;
});

room.addEventListener("tab-shown", foldOnPhone);

const story = room.querySelector("[data-stream=story]").dataset;
const cameToRead = Number(story.linked) > 0 || Number(story.unreadCount) > 0;
if (cameToRead && !isLinkToChoice) foldOnPhone();
