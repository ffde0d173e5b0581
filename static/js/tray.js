// The tray holds the reader's own decisions. On a phone it lies above every tab, and is open only on some: on Moves, and
// where the question found the reader or they opened it. So a look at another tab costs no tap, and is not covered.

import { isLinkToChoice, room, wideScreen } from "./room.js";

const tray = document.getElementById("tray");
let openOn = new Set(["moves"]);

function questionIds() {
  return [...document.getElementById("awaited").children].map((region) => region.id);
}

function foldOnPhone() {
  if (!wideScreen.matches) tray.open = false;
}

let knownIds = questionIds();
let lastTab = room.dataset.tab;

document.body.addEventListener("room-moved", () => {
  const ids = questionIds();
  const field = document.activeElement.closest("#composer textarea");
  const wouldCoverTyping = !wideScreen.matches && Boolean(field?.value);
  if (ids.some((id) => !knownIds.includes(id))) {
    openOn = new Set(["moves"]);
    tray.open = !wouldCoverTyping;
  }
  knownIds = ids;
});

room.addEventListener("tab-shown", ({ detail: tab }) => {
  if (tray.open) {
    openOn.add(lastTab);
  } else {
    openOn.delete(lastTab);
  }
  lastTab = tab;
  if (!wideScreen.matches) tray.open = openOn.has(tab);
});

room.addEventListener("focusin", ({ target }) => {
  if (target.matches("#composer textarea")) foldOnPhone();
});

const story = room.querySelector("[data-stream=story]").dataset;
const cameToRead = Number(story.linked) > 0 || Number(story.unreadCount) > 0;
if (cameToRead && !isLinkToChoice) foldOnPhone();
