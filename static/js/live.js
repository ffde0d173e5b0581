// Keeps a room up to date: frames come over the socket, or over HTTP while it is down.

import { cursor } from "./cursor.js";
import { applyFrame } from "./frames.js";
import { forgetUnanswered, unansweredWrites } from "./request_keys.js";
import { accept } from "./requests.js";

// The server sends a heartbeat every 15 seconds.
const MAX_SILENCE_MS = 40_000;
const CHECK_EVERY_MS = 10_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8_000;
// A password set in another tab closes this socket too. A reload with the old cookie would sign the browser out.
const NEW_COOKIE_WAIT_MS = 1_000;
const CLOSED_NO_ACCESS = 4403;
const CLOSED_ABNORMALLY = 1006;
const CODES_THAT_HTMX_RETRIES = [CLOSED_ABNORMALLY, 1011, 1012, 1013];
// A write that the server still knows nothing of after this long never reached it.
const LONGEST_WRITE_MS = 60_000;

const room = document.getElementById("room");
const offlineNotice = document.getElementById("offline");
let socket = null;
let lastHeardAt = Date.now();

// Each connection, the first or a later one, asks for what came after the last event shown.
htmx.createWebSocket = (url) => {
  socket = new WebSocket(`${url}&after=${cursor()}`);
  // The page says that it is offline, so htmx need not log each failed try.
  socket.addEventListener("error", (event) => event.stopImmediatePropagation());
  return socket;
};

// The random factor keeps a server that has restarted from getting every page's socket at once.
htmx.config.wsReconnectDelay = (tries) => {
  const delay = Math.min(FIRST_RETRY_MS * 2 ** tries, LONGEST_RETRY_MS);
  return delay * (0.5 + Math.random());
};

function isConnected() {
  return socket?.readyState === WebSocket.OPEN;
}

function writesInDoubt() {
  return unansweredWrites().filter((write) => !write.neverArrived);
}

// Once the page shows what an unanswered write did, that write is over, and the same tap again is a new action.
function settleWrites(writes, carriedOutKeys) {
  for (const write of writes.filter((write) => unansweredWrites().includes(write))) {
    if (carriedOutKeys.includes(write.key)) {
      forgetUnanswered(write);
      accept(write.request);
    } else {
      write.neverArrived = performance.now() - write.failedAt > LONGEST_WRITE_MS;
    }
  }
}

// Returns whether the page is now up to date.
async function catchUp() {
  const writes = writesInDoubt();
  const keys = writes.map((write) => `&key=${write.key}`).join("");
  const response = await fetch(`${room.dataset.catchUp}&after=${cursor()}${keys}`).catch(() => null);
  if (response?.redirected || response?.status === 404) location.reload();
  if (!response?.ok || response.redirected) return false;
  applyFrame(await response.text());
  settleWrites(writes, response.headers.get("Carried-Out")?.split(" ") ?? []);
  return true;
}

// Texts that could not be saved are sent again on "server-reached".
async function resume() {
  const isUpToDate = isConnected() && !writesInDoubt().length;
  if (isUpToDate || (await catchUp())) document.dispatchEvent(new Event("server-reached"));
}

function askAboutWritesInDoubt() {
  if (writesInDoubt().length) catchUp();
}

addEventListener("online", resume);
document.addEventListener("write-unanswered", askAboutWritesInDoubt);
document.addEventListener("room-moved", askAboutWritesInDoubt);

document.addEventListener("htmx:wsBeforeMessage", (event) => {
  event.preventDefault();
  lastHeardAt = Date.now();
  applyFrame(event.detail.message);
});

document.addEventListener("htmx:wsOpen", () => {
  lastHeardAt = Date.now();
  offlineNotice.hidden = true;
  resume();
});

document.addEventListener("htmx:wsClose", ({ detail }) => {
  offlineNotice.hidden = false;
  const { code } = detail.event;
  if (code === CLOSED_NO_ACCESS) {
    setTimeout(() => location.reload(), NEW_COOKIE_WAIT_MS);
  } else if (!CODES_THAT_HTMX_RETRIES.includes(code)) {
    reconnect();
  }
});

// A write is answered with no body, and what it changed would have come over the socket.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.xhr?.status === 204 && !isConnected()) catchUp();
});

// Tells htmx at once, with a code that it reconnects on. A dead socket takes long to report that it has closed, and a
// proxy that reloads closes its sockets with a code that htmx takes as final.
function reconnect() {
  const tellHtmx = socket.onclose;
  socket.onclose = null;
  socket.close();
  tellHtmx(new CloseEvent("close", { code: CLOSED_ABNORMALLY }));
}

// A phone that slept can hold a socket that looks open and is dead.
function checkConnection() {
  if (isConnected() && Date.now() - lastHeardAt > MAX_SILENCE_MS) reconnect();
  const mayBeBehind = !isConnected() || writesInDoubt().length > 0;
  if (mayBeBehind && !document.hidden) resume();
}

setInterval(checkConnection, CHECK_EVERY_MS);
document.addEventListener("visibilitychange", checkConnection);
