// Keeps a room up to date: frames come over the socket, or over HTTP while it is down.

import { applyFrame, cursor } from "./frames.js";

// The server sends a heartbeat every 15 seconds.
const MAX_SILENCE_MS = 40_000;
const CHECK_EVERY_MS = 10_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8_000;
// A password set in another tab closes this socket too. A reload with the old cookie would sign the browser out.
const NEW_COOKIE_WAIT_MS = 1_000;
const CLOSED_NO_ACCESS = 4403;
const CLOSED_ABNORMALLY = 1006;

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

async function catchUp() {
  const response = await fetch(`${room.dataset.catchUp}&after=${cursor()}`).catch(() => null);
  if (!response) return;
  if (response.redirected || response.status === 404) {
    location.reload();
  } else if (response.ok) {
    applyFrame(await response.text());
  }
}

document.addEventListener("htmx:wsBeforeMessage", (event) => {
  event.preventDefault();
  lastHeardAt = Date.now();
  applyFrame(event.detail.message);
});

document.addEventListener("htmx:wsOpen", () => {
  lastHeardAt = Date.now();
  offlineNotice.hidden = true;
});

document.addEventListener("htmx:wsClose", ({ detail }) => {
  offlineNotice.hidden = false;
  if (detail.event.code === CLOSED_NO_ACCESS) setTimeout(() => location.reload(), NEW_COOKIE_WAIT_MS);
});

// A write is answered with no body, and what it changed would have come over the socket.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.xhr?.status === 204 && !isConnected()) catchUp();
});

// A dead socket takes long to report that it has closed, so htmx is told at once, with a code that it reconnects on.
function reconnect() {
  const tellHtmx = socket.onclose;
  socket.onclose = null;
  socket.close();
  tellHtmx(new CloseEvent("close", { code: CLOSED_ABNORMALLY }));
}

// A phone that slept can hold a socket that looks open and is dead.
function checkConnection() {
  if (isConnected() && Date.now() - lastHeardAt > MAX_SILENCE_MS) reconnect();
  if (!isConnected() && !document.hidden) catchUp();
}

setInterval(checkConnection, CHECK_EVERY_MS);
document.addEventListener("visibilitychange", checkConnection);
