// What every htmx request shares: the CSRF token, a request key, and a failure shown beside its control.
"use strict";

const Muster = (() => {
  const texts = document.body.dataset;

  // One floating note at a time. It stays outside the markup that live updates replace.
  let shown = null;

  function place() {
    if (!shown?.control.isConnected) return;
    const { note, control } = shown;
    const beside = control.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    const fitsBelow = beside.bottom + note.offsetHeight + 12 < clientHeight;
    const top = fitsBelow ? beside.bottom + 6 : Math.min(beside.top, clientHeight) - note.offsetHeight - 6;
    note.style.top = `${Math.max(8, top)}px`;
    note.style.left = `${Math.max(8, Math.min(beside.left, clientWidth - note.offsetWidth - 8))}px`;
  }

  function dismiss() {
    shown?.note.remove();
    shown = null;
  }

  function say(control, text, tone = "error") {
    dismiss();
    const note = Object.assign(document.createElement("p"), { className: `note notice ${tone}`, textContent: text });
    note.setAttribute("role", tone === "error" ? "alert" : "status");
    (control.closest("dialog[open]") ?? document.body).append(note);
    shown = { note, control };
    place();
    if (tone === "success") setTimeout(() => shown?.note === note && dismiss(), 2000);
  }

  addEventListener("scroll", place, true);
  addEventListener("resize", place);
  addEventListener("pointerdown", dismiss);
  addEventListener("keydown", (event) => event.key === "Escape" && dismiss());

  const errorSlot = (element) => element.closest("form")?.querySelector("[data-error]");

  function showFailure({ elt, triggeringEvent }, text) {
    const slot = elt.isConnected && errorSlot(elt);
    const used = triggeringEvent?.submitter ?? triggeringEvent?.target;
    if (slot) slot.textContent = text;
    else say(used instanceof Element && elt.contains(used) ? used : elt, text);
  }

  // A write that got no answer may still have happened. Sending it again soon reuses its key, so it happens once.
  const RETRY_WINDOW = 10 * 60 * 1000;
  const unanswered = new Map();
  const contentOf = (request) => JSON.stringify([request.verb, request.path, [...request.formData]]);

  function keyFor(request) {
    const earlier = unanswered.get(contentOf(request));
    if (earlier && Date.now() - earlier.time < RETRY_WINDOW) return earlier.key;
    // crypto.randomUUID is missing on a plain-HTTP LAN address.
    return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
  }

  const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
  const signedOut = (xhr) => xhr.responseURL.startsWith(location.origin + texts.loginUrl);

  function failureOf(xhr) {
    if (signedOut(xhr)) return texts.textSignedOut;
    if (xhr.getResponseHeader("Content-Type")?.startsWith("text/plain")) return xhr.responseText || texts.textFailed;
    return xhr.status === 0 || xhr.status > 500 ? texts.textOffline : texts.textFailed;
  }

  function finish(request, xhr) {
    const key = request.headers["Idempotency-Key"];
    if (key && (xhr.status === 0 || xhr.status >= 500)) unanswered.set(contentOf(request), { key, time: Date.now() });
    else unanswered.delete(contentOf(request));

    if (xhr.status >= 200 && xhr.status < 400 && !signedOut(xhr)) {
      if (request.elt.matches("form[data-reset]")) request.elt.reset();
      if (request.elt.matches("[data-close-on-success]")) request.elt.closest("dialog")?.close();
    } else if (!bringsMarkup(xhr)) showFailure(request, failureOf(xhr));
  }

  // A refusal that comes as a fragment, such as a form with its errors, takes the place of a note.
  const bringsMarkup = (xhr) =>
    [409, 422].includes(xhr.status) && xhr.getResponseHeader("Content-Type")?.startsWith("text/html");

  document.addEventListener("htmx:configRequest", ({ detail: request }) => {
    if (request.verb === "get") return;
    request.headers["X-CSRFToken"] = csrfToken();
    // A form's own token would take precedence, and is stale once the reader has signed in again in another tab.
    request.formData.delete("csrfmiddlewaretoken");
    request.headers["Idempotency-Key"] ??= keyFor(request);
  });

  // On the request itself, because htmx's later events are lost when a live update removes the control meanwhile.
  document.addEventListener("htmx:beforeSend", ({ detail: { requestConfig: request, xhr } }) => {
    errorSlot(request.elt)?.replaceChildren();
    if (shown && request.elt.contains(shown.control)) dismiss();
    for (const end of ["load", "error", "timeout"]) xhr.addEventListener(end, () => finish(request, xhr));
  });

  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (signedOut(detail.xhr)) detail.shouldSwap = false;
    else if (bringsMarkup(detail.xhr)) Object.assign(detail, { shouldSwap: true, isError: false });
  });

  return { say, csrfToken };
})();
