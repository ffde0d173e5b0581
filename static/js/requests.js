// What every htmx request shares: the CSRF token, an idempotency key, and a failure shown beside its control.

import { dismissNoteWithin, showNote } from "./notes.js";

const texts = document.body.dataset;

// A write that got no answer may still have happened. Sending it again soon reuses its key, so it happens once.
const RETRY_WINDOW_MS = 10 * 60 * 1000;
const unanswered = new Map();

function contentOf(request) {
  return JSON.stringify([request.verb, request.path, [...request.formData]]);
}

function idempotencyKey(request) {
  const earlier = unanswered.get(contentOf(request));
  if (earlier && Date.now() - earlier.time < RETRY_WINDOW_MS) return earlier.key;
  // crypto.randomUUID is missing on a plain-HTTP LAN address.
  const numbers = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(numbers, (number) => number.toString(36)).join("-");
}

function rememberIfUnanswered(request, xhr) {
  const key = request.headers["Idempotency-Key"];
  const outcomeIsUnknown = xhr.status === 0 || xhr.status >= 500;
  if (key && outcomeIsUnknown) {
    unanswered.set(contentOf(request), { key, time: Date.now() });
  } else {
    unanswered.delete(contentOf(request));
  }
}

function csrfToken() {
  const cookie = document.cookie.match(/(?:^|; )csrftoken=([^;]*)/);
  return cookie ? cookie[1] : "";
}

function isSignedOut(xhr) {
  return xhr.responseURL.startsWith(location.origin + texts.loginUrl);
}

function hasContentType(xhr, type) {
  return xhr.getResponseHeader("Content-Type")?.startsWith(type);
}

// A refusal that comes as a fragment, such as a form with its errors, is swapped in and needs no note.
function isRefusalFragment(xhr) {
  return [409, 422].includes(xhr.status) && hasContentType(xhr, "text/html");
}

function failureText(xhr) {
  if (isSignedOut(xhr)) return texts.textSignedOut;
  if (hasContentType(xhr, "text/plain")) return xhr.responseText || texts.textFailed;
  if (xhr.status === 0 || xhr.status > 500) return texts.textOffline;
  return texts.textFailed;
}

function errorSlot(element) {
  return element.closest("form")?.querySelector("[data-error]");
}

function showFailure({ elt: sender, triggeringEvent }, text) {
  const slot = errorSlot(sender);
  if (slot && sender.isConnected) {
    slot.textContent = text;
    return;
  }
  const used = triggeringEvent?.submitter ?? triggeringEvent?.target;
  const control = used instanceof Element && sender.contains(used) ? used : sender;
  showNote(control, text);
}

function finish(request, xhr) {
  rememberIfUnanswered(request, xhr);
  const succeeded = xhr.status >= 200 && xhr.status < 400 && !isSignedOut(xhr);
  if (succeeded) {
    if (request.elt.matches("form[data-reset]")) request.elt.reset();
    if (request.elt.matches("[data-close-on-success]")) request.elt.closest("dialog")?.close();
  } else if (!isRefusalFragment(xhr)) {
    showFailure(request, failureText(xhr));
  }
}

document.addEventListener("htmx:configRequest", ({ detail: request }) => {
  if (request.verb === "get") return;
  request.headers["X-CSRFToken"] = csrfToken();
  // A form's own token would take precedence, and is stale once the reader has signed in again in another tab.
  request.formData.delete("csrfmiddlewaretoken");
  request.headers["Idempotency-Key"] ??= idempotencyKey(request);
});

document.addEventListener("htmx:beforeSend", ({ detail }) => {
  const { requestConfig: request, xhr } = detail;
  errorSlot(request.elt)?.replaceChildren();
  dismissNoteWithin(request.elt);
  // On the request itself, because htmx's later events are lost when a live update removes the control meanwhile.
  for (const ending of ["load", "error", "timeout"]) {
    xhr.addEventListener(ending, () => finish(request, xhr));
  }
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (isSignedOut(detail.xhr)) {
    detail.shouldSwap = false;
  } else if (isRefusalFragment(detail.xhr)) {
    detail.shouldSwap = true;
    detail.isError = false;
  }
});
