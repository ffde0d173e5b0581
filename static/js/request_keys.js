// Gives each write the key by which the server knows a repeat. A retry keeps its key, and a new action gets a new one.

const TAB_KEY = "request-key";
const MOST_UNANSWERED = 20;
const isSignedIn = document.body.dataset.account !== "";

// Writes that got no answer, and so may or may not have happened.
let unanswered = [];

function newKey() {
  // crypto.randomUUID is missing on a plain-HTTP LAN address.
  const numbers = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(numbers, (number) => number.toString(36)).join("-");
}

// The tab's key lasts until a page has shown the reader what came of their last form. Going back shows nothing new,
// and neither does a signed-out page: a visitor whose Join went unanswered has no cookie for the seat that it made.
function renewTabKey() {
  const wentBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  const showsOutcome = isSignedIn && !wentBack;
  if (showsOutcome || !sessionStorage.getItem(TAB_KEY)) sessionStorage.setItem(TAB_KEY, newKey());
}

// The server tells a tab's plain forms apart by their content. The key goes into the body, which a reload sends again.
function addKeyToPlainForm({ target: form, defaultPrevented }) {
  if (defaultPrevented || form.getAttribute("method") !== "post") return;
  form.querySelector("[name=request_key]")?.remove();
  const field = document.createElement("input");
  field.type = "hidden";
  field.name = "request_key";
  field.value = sessionStorage.getItem(TAB_KEY);
  form.append(field);
}

function contentOf(request) {
  const fields = [...request.formData].map(([name, value]) => {
    return value instanceof File ? [name, value.name, value.size, value.lastModified] : [name, value];
  });
  return JSON.stringify([request.path, fields]);
}

// A tap that was made before a failure was shown is no retry of it, even if it was queued and is sent afterwards.
function cameAfter(request, write) {
  return (request.triggeringEvent?.timeStamp ?? performance.now()) > write.failedAt;
}

export function keyFor(request) {
  if (!isSignedIn) return `${sessionStorage.getItem(TAB_KEY)} ${encodeURI(request.path)}`;
  const content = contentOf(request);
  const retried = unanswered.find((write) => write.content === content && cameAfter(request, write));
  if (!retried) return newKey();
  forgetUnanswered(retried);
  return retried.key;
}

export function rememberUnanswered(request) {
  const key = request.headers["Idempotency-Key"];
  const write = { key, request, content: contentOf(request), failedAt: performance.now() };
  unanswered = [...unanswered, write].slice(-MOST_UNANSWERED);
}

export function forgetUnanswered(write) {
  unanswered = unanswered.filter((other) => other !== write);
}

// Whoever has since set the same thing another way has moved on: choosing the first value again is a new action.
export function forgetUnansweredBefore(request) {
  const content = contentOf(request);
  for (const write of unanswered) {
    const isReplaced = write.request.path === request.path && write.content !== content;
    if (isReplaced && cameAfter(request, write)) forgetUnanswered(write);
  }
}

export function unansweredWrites() {
  return unanswered;
}

renewTabKey();
addEventListener("submit", addKeyToPlainForm);
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) unanswered = [];
});
