// An open card follows the table. Frames redraw a decision's card until the reader touches it. A touched card, and one
// marked data-follows, asks for its own preview, which the server draws round what the reader has changed.

const FOLLOWING = "[data-card][data-dirty] [data-preview], [data-follows] [data-preview]";

// Forms whose confirmation has had no answer. They stay as they were sent, so that a retry is the same request.
const unanswered = new WeakSet();
// Previews that were already on their way when the table moved.
const outdated = new WeakSet();

function follow(preview) {
  if (unanswered.has(preview.closest("form"))) return;
  if (preview.classList.contains("htmx-request")) {
    outdated.add(preview);
  } else {
    htmx.trigger(preview, "preview");
  }
}

document.body.addEventListener("room-moved", () => {
  for (const preview of document.querySelectorAll(FOLLOWING)) follow(preview);
});

// A card whose controls have changed is no longer the request that was sent.
document.addEventListener("change", ({ target }) => unanswered.delete(target.form));

function watchPreview(preview, xhr) {
  outdated.delete(preview);
  xhr.addEventListener("loadend", () => {
    // An aborted preview has been replaced by a newer one.
    if (xhr.status && outdated.delete(preview) && preview.isConnected) follow(preview);
  });
}

function watchConfirmation(form, preview, xhr) {
  unanswered.add(form);
  htmx.trigger(preview, "htmx:abort");
  xhr.addEventListener("load", () => {
    const wasRefused = xhr.status >= 400 && xhr.status < 500;
    if (!wasRefused) return;
    unanswered.delete(form);
    follow(preview);
  });
}

document.addEventListener("htmx:beforeSend", ({ detail }) => {
  const { elt: sender, xhr } = detail;
  if (sender.matches("[data-preview]")) watchPreview(sender, xhr);
  const preview = sender.matches("form") && sender.querySelector("[data-preview]");
  if (preview) watchConfirmation(sender, preview, xhr);
});
