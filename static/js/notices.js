// The page of notices: turning on pushes in this browser, and suggesting its time zone.

import { readyWorker } from "./home_screen.js";

const section = document.getElementById("push");
const button = section.querySelector("[data-when=ready] button");

function show(...states) {
  for (const line of section.querySelectorAll("[data-when]")) line.hidden = !states.includes(line.dataset.when);
}

async function digestOf(text) {
  const bytes = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function showState() {
  if (!isSecureContext) return show("insecure");
  if (!navigator.serviceWorker || !window.PushManager || !window.Notification) return show("unsupported");
  const { pushManager } = await readyWorker();
  const subscription = await pushManager.getSubscription();
  const row = subscription && section.querySelector(`[data-endpoint="${await digestOf(subscription.endpoint)}"]`);
  if (row) {
    row.querySelector("[data-this-browser]").hidden = false;
    return show();
  }
  return show(Notification.permission === "denied" ? "denied" : "ready");
}

async function subscribe() {
  // Safari allows the question only straight after the tap.
  const permission = await Notification.requestPermission();
  if (permission !== "granted") return show(permission === "denied" ? "denied" : "ready");
  const { pushManager } = await readyWorker();
  // One that the server does not list is dead, or another account's, or made for another key.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: section.dataset.key });
  const { endpoint, keys } = subscription.toJSON();
  return htmx.ajax("post", section.dataset.url, { source: button, values: { endpoint, ...keys }, swap: "none" });
}

button.addEventListener("click", async () => {
  button.disabled = true;
  try {
    await subscribe();
  } catch {
    show("ready", "failed");
  }
  button.disabled = false;
});

function suggestTimeZone() {
  const list = document.querySelector("[data-browsers-zone]");
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (list && [...list.options].some((option) => option.value === zone)) list.value = zone;
}

suggestTimeZone();
showState().catch(() => show("unsupported"));
