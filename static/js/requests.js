// What every htmx request shares: the CSRF token, an idempotency key, and a failure shown beside its control.
// The document gets "write-accepted" and "write-unanswered" events, whose detail is htmx's request.

import { isDoubleTap } from "./double_taps.js";
import { dismissNoteWithin, showNote } from "./notes.js";
import { forgetUnansweredBefore, keyFor, rememberUnanswered } from "./request_keys.js";

const texts = document.body.dataset;

export function csrfToken() {
  const cookie = document.cookie.match(/(?:^|; )csrftoken=([^;]*)/);
  return cookie ? cookie[1] : "";
}

export function isSignedOut(xhr) {
  return xhr.responseURL.startsWith(location.origin + texts.loginUrl);
}

function hasContentType(xhr, type) {
  return xhr.getResponseHeader("Content-Type")?.startsWith(type);
}

// A refusal that comes as a fragment, such as a form with its errors, is swapped in and needs no note.
function isRefusalFragment(xhr) {
  return [409, 422].includes(xhr.status) && hasContentType(xhr, "text/html");
}

export function failureText(xhr) {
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

// A card's preview leaves the reason for a refusal in place, since it is drawn again right after one.
function clearFailure(sender) {
  if (sender.matches("[data-preview]")) return;
  errorSlot(sender)?.replaceChildren();
  dismissNoteWithin(sender);
}

// A box or a list that saves as it changes must not go on showing a choice that was not saved.
function takeBackChoice({ elt: sender, triggeringEvent }) {
  const control = triggeringEvent?.type === "change" ? triggeringEvent.target : null;
  if (!control?.matches("select, [type=checkbox], [type=radio], [type=file]")) return;
  if (sender === control.form) {
    sender.reset();
  } else if (sender === control) {
    control.checked = control.defaultChecked;
    for (const option of control.options ?? []) option.selected = option.defaultSelected;
  }
}

// On the document, because a live update may have removed the control meanwhile.
function announce(type, request) {
  document.dispatchEvent(new CustomEvent(type, { detail: request }));
}

export function accept(request) {
  const sender = request.elt;
  clearFailure(sender);
  if (request.verb !== "get") announce("write-accepted", request);
  if (sender.matches("form[data-reset]")) sender.reset();
  if (sender.matches("[data-close-on-success]")) sender.closest("dialog")?.close();
}

function leavesPage(xhr) {
  return xhr.getResponseHeader("HX-Redirect") || xhr.getResponseHeader("HX-Refresh");
}

function finish(request, xhr) {
  const isWrite = request.verb !== "get";
  const succeeded = xhr.status >= 200 && xhr.status < 400 && !isSignedOut(xhr);
  if (succeeded) {
    accept(request);
    if (isWrite) forgetUnansweredBefore(request);
    // Until the next page has come, the reader has seen no answer.
    if (isWrite && leavesPage(xhr)) rememberUnanswered(request);
    return;
  }
  if (isRefusalFragment(xhr)) return;
  showFailure(request, failureText(xhr));
  if (!isWrite) return;
  takeBackChoice(request);
  if (xhr.status === 0 || xhr.status >= 500) {
    rememberUnanswered(request);
    announce("write-unanswered", request);
  }
}

document.addEventListener("htmx:configRequest", (event) => {
  const request = event.detail;
  if (request.verb === "get") return;
  if (isDoubleTap(request)) {
    event.preventDefault();
    return;
  }
  request.headers["X-CSRFToken"] = csrfToken();
  // A form's own token would take precedence, and is stale once the reader has signed in again in another tab.
  request.formData.delete("csrfmiddlewaretoken");
  request.headers["Idempotency-Key"] ??= keyFor(request);
});

document.addEventListener("htmx:beforeSend", ({ detail }) => {
  const { requestConfig: request, xhr } = detail;
  clearFailure(request.elt);
  // On the request itself, because htmx's later events are lost when a live update removes the control meanwhile.
  // This event also comes ahead of htmx's own handler, which sends the next queued request.
  xhr.addEventListener("readystatechange", () => {
    if (xhr.readyState === XMLHttpRequest.DONE && xhr.status !== 0) finish(request, xhr);
  });
  for (const failure of ["error", "timeout"]) {
    xhr.addEventListener(failure, () => finish(request, xhr));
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
