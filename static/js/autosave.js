// A sheet's texts save themselves. Each save sends `was`, the text that the edit started from, so that the server can
// report a conflict with someone else's edit.

document.addEventListener("htmx:beforeRequest", (event) => {
  const { elt: form, xhr, requestConfig } = event.detail;
  if (!form.matches("form[data-text]")) return;
  const { text, was } = form.elements;
  const sent = text.value;

  const overwritesConflict = requestConfig.formData.has("theirs");
  const isUnchanged = sent === was.value;
  const hasConflict = form.querySelector(".conflict > *") !== null;
  if (!overwritesConflict && (isUnchanged || hasConflict)) {
    if (isUnchanged) form.removeAttribute("data-dirty");
    event.preventDefault();
    return;
  }

  // This event comes ahead of htmx's own handler, which sends the next queued save.
  xhr.addEventListener("readystatechange", () => {
    if (xhr.readyState !== XMLHttpRequest.DONE || xhr.status !== 204) return;
    was.value = sent;
    form.querySelector(".conflict").replaceChildren();
    if (text.value === sent) form.removeAttribute("data-dirty");
  });
});

addEventListener("beforeunload", (event) => {
  if (document.querySelector("[data-text][data-dirty]")) event.preventDefault();
});
