// The story pane: which stream is shown, where new events take the reader, and links to an event.

import { showNote } from "./notes.js";
import { dialog, room, showTab, wideScreen } from "./room.js";
import { seqOf } from "./story_cards.js";
import { Stream } from "./stream.js";

// An event of the reader's seat that comes this soon after a write from this page is that write's result.
const OWN_WRITE_MS = 5000;

const toNewest = document.getElementById("to-newest");
const skipped = document.getElementById("skipped");
const showBookkeeping = document.getElementById("show-bookkeeping");
const streamTabs = [...room.querySelectorAll("[data-show]")];
export const streams = [...room.querySelectorAll(".stream")].map((scroller) => new Stream(scroller));

let shown = streams[0];
let wroteAt = -Infinity;

function offerJumps() {
  toNewest.hidden = shown.place.isAtEnd;
  skipped.hidden = !shown.hasSkippedUnread;
}

function show(stream) {
  shown = stream;
  for (const each of streams) each.scroller.hidden = each !== stream;
  for (const tab of streamTabs) tab.ariaPressed = tab.dataset.show === stream.name;
  showBookkeeping.hidden = stream.name !== "story";
  room.dataset.showing = stream.name;
  stream.place.restore();
  room.dispatchEvent(new CustomEvent("stream-shown", { detail: stream.name, bubbles: true }));
}

export function showStream(name) {
  show(streams.find((stream) => stream.name === name));
}

export function streamWithList(id) {
  return streams.find((stream) => stream.listId === id);
}

export function streamHolding(element) {
  return streams.find((stream) => stream.scroller.contains(element));
}

// Returns whether the reader may see that event.
export async function goToEvent(seq) {
  const holder = streamHolding(document.getElementById(`e${seq}`));
  for (const stream of holder ? [holder] : streams) {
    if (await stream.goTo(seq)) {
      if (!wideScreen.matches) dialog.close();
      showTab("story");
      show(stream);
      return true;
    }
  }
  return false;
}

function isFromOwnSeat(event) {
  return event.firstElementChild.dataset.by === room.dataset.seat;
}

function isOwnWrite(event) {
  return isFromOwnSeat(event) && performance.now() - wroteAt < OWN_WRITE_MS;
}

// Brings events into a stream by `add`, which returns the new ones. Only a reader who is at the end is moved, and never
// past the start of a post that they have not seen. The reader's own post or roll is always shown.
export function receive(stream, add) {
  stream.place.noticeScrolling();
  const wasAtEnd = stream.place.isAtEnd;
  const events = add();
  if (!events.length) return;

  const firstPost = events.find((event) => event.querySelector(".post") && !isFromOwnSeat(event));
  if (firstPost && !stream.isWatched) stream.startNewAt(seqOf(firstPost));
  if (events.some((event) => isOwnWrite(event) && event.querySelector(".post, .die"))) {
    show(stream);
    stream.goToEnd();
  } else if (wasAtEnd && !stream.isWatched) {
    stream.stopAtUnread();
  } else if (wasAtEnd && firstPost?.isConnected) {
    stream.place.goTo(firstPost);
  }
  room.dispatchEvent(new CustomEvent("new-cards", { detail: events }));
}

room.addEventListener("htmx:beforeSend", ({ detail }) => {
  if (detail.requestConfig.verb !== "get") wroteAt = performance.now();
});

// A link to an event of this room is followed without leaving the page.
room.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]");
  const isPlainClick = !event.ctrlKey && !event.metaKey && !event.shiftKey;
  const isToThisRoom = link?.origin === location.origin && link.pathname === location.pathname;
  const seq = isToThisRoom && Number(new URL(link.href).searchParams.get("at"));
  if (!seq || !isPlainClick) return;
  event.preventDefault();
  if (!(await goToEvent(seq))) showNote(link, room.dataset.textNoEvent, "info");
});

function openStory() {
  for (const tab of streamTabs) tab.addEventListener("click", () => showStream(tab.dataset.show));
  room.addEventListener("place-moved", offerJumps);
  document.getElementById("to-unread").addEventListener("click", () => shown.goToFirstUnread());
  document.getElementById("skip-unread").addEventListener("click", () => shown.readToEnd());
  toNewest.addEventListener("click", () => shown.readToEnd());

  showBookkeeping.addEventListener("click", () => {
    const isOn = showBookkeeping.ariaPressed !== "true";
    showBookkeeping.ariaPressed = isOn;
    for (const fold of room.querySelectorAll(".bookkeeping")) fold.open = isOn;
  });

  const linked = streams.find((stream) => Number(stream.scroller.dataset.linked));
  if (linked) showTab("story");
  for (const stream of streams) stream.open();
  show(linked ?? streams[0]);
}

// The preparation page is live too, and has no story.
if (streams.length) openStory();
