// Moves the reader's markers past what has been on their screen, and shows how many posts are left unread.

import { csrfToken } from "./requests.js";
import { room } from "./room.js";
import { streams } from "./story.js";

// A burst of rolls or a long scroll makes one request.
const REPORT_AFTER_MS = 700;
// The server stops counting above this.
const MOST_SHOWN = 99;

const counts = Object.fromEntries(streams.map(({ name, scroller }) => [name, Number(scroller.dataset.unreadCount)]));
const unreported = new Map();
let timer = null;
let requestsMade = 0;

function showCounts() {
  for (const badge of room.querySelectorAll("[data-unread]")) {
    const count = badge.dataset.unread.split(" ").reduce((sum, name) => sum + counts[name], 0);
    badge.textContent = count > MOST_SHOWN ? `${MOST_SHOWN}+` : count || "";
  }
}

// With no marker to move, it only asks for the counts. What fails is sent with the next report.
async function report() {
  clearTimeout(timer);
  timer = null;
  const sent = new Map(unreported);
  const request = ++requestsMade;
  const response = await fetch(room.dataset.read, {
    method: "POST",
    headers: { "X-CSRFToken": csrfToken() },
    body: new URLSearchParams([...sent]),
    keepalive: true,
  }).catch(() => null);
  if (!response?.ok || response.redirected) return;
  for (const [name, seq] of sent) {
    if (unreported.get(name) === seq) unreported.delete(name);
  }
  const answer = await response.json().catch(() => null);
  if (!answer || request !== requestsMade) return;
  Object.assign(counts, answer);
  showCounts();
}

function reportSoon() {
  timer ??= setTimeout(report, REPORT_AFTER_MS);
}

function noteWhatIsRead() {
  for (const stream of streams) {
    const seq = stream.lastSeen();
    if (seq > stream.marker) {
      stream.marker = seq;
      unreported.set(stream.name, seq);
      reportSoon();
    }
  }
}

function hasUnread() {
  return Object.values(counts).some(Boolean);
}

// A GM who looks as a player has no markers.
if (room.dataset.read) {
  showCounts();
  noteWhatIsRead();
  room.addEventListener("place-moved", noteWhatIsRead);
  room.addEventListener("new-cards", ({ detail: events }) => {
    if (events.some((event) => event.querySelector(".post"))) reportSoon();
  });
  // An undo or a withdrawal may have taken an unread post away.
  room.addEventListener("event-redrawn", () => {
    if (hasUnread()) reportSoon();
  });
  document.addEventListener("server-reached", () => {
    if (unreported.size) reportSoon();
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) {
      if (unreported.size) report();
    } else {
      noteWhatIsRead();
      // The reader may have read on another device meanwhile.
      if (hasUnread()) reportSoon();
    }
  });
}
