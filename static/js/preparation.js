// Leaving a text saves it. A tap on what has data-needs-texts waits for that, so a scene starts with its last words.

let waiting = null;

function isSaving() {
  return document.querySelector("form[data-text].htmx-request") !== null;
}

function holdBack(event) {
  const control = event.target.closest("[data-needs-texts] :is(a, button)");
  if (!control || !isSaving()) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  waiting = control;
}

addEventListener("click", holdBack, { capture: true });

// The timer lets htmx send a save that it has queued.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.elt.matches("form[data-text]")) return;
  if (detail.xhr.status !== 204) waiting = null;
  setTimeout(() => {
    const control = waiting;
    waiting = null;
    control?.click();
  });
});
