// Forms in the room: a card that redraws as its controls change, steppers, and texts that save themselves.
"use strict";

(() => {
  document.addEventListener("input", ({ target }) => {
    target.closest("[data-draft], [data-card]")?.setAttribute("data-dirty", "");
  });
  document.addEventListener("reset", ({ target }) => target.removeAttribute("data-dirty"));

  // Ticking one too many unticks another, so that a swap is one tap.
  function keepWithin(box) {
    const group = box.closest("fieldset[data-most]");
    const others = [...(group?.querySelectorAll(":checked") ?? [])].filter((other) => other !== box);
    if (!box.checked || others.length < group?.dataset.most || !group) return;
    (others.find((other) => !other.chosen) ?? others[0]).checked = false;
  }

  document.addEventListener("change", ({ target }) => {
    if (target.type === "checkbox") {
      keepWithin(target);
      target.chosen = target.checked;
    }
    const preview = target.form?.querySelector("[data-preview]");
    if (preview && !("noPreview" in target.dataset)) htmx.trigger(preview, "preview");
  });
  // A preview redraws the card from the reader's choices, so it is still theirs.
  document.addEventListener("htmx:afterSwap", ({ detail }) => {
    if (detail.requestConfig?.elt.matches("[data-preview]")) detail.target.setAttribute("data-dirty", "");
  });

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-step]");
    if (!button) return;
    const input = button.parentElement.querySelector("input");
    const wanted = (Number(input.value.replace("−", "-")) || 0) + Number(button.dataset.step);
    input.value = Math.min(Math.max(wanted, input.dataset.least), input.dataset.most);
    for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
  });

  document.addEventListener("keydown", (event) => {
    const sends = event.key === "Enter" && !event.shiftKey && !event.isComposing && matchMedia("(pointer: fine)").matches;
    if (!sends || !event.target.matches("[data-enter-sends]")) return;
    event.preventDefault();
    event.target.form.requestSubmit();
  });

  // Sending empties the text alone: the second line of a whisper must not go to everyone.
  document.addEventListener("htmx:afterRequest", ({ detail: { elt: form, successful, requestConfig } }) => {
    if (!successful || !form.matches("[data-composer]")) return;
    if (form.elements.text.value === requestConfig.formData.get("text")) form.elements.text.value = "";
    form.toggleAttribute("data-dirty", Boolean(form.elements.text.value || form.querySelector("input:checked, option:checked:not(:first-child)")));
  });

  // A text is saved against the one that its editor started from, which a save moves on.
  document.addEventListener("htmx:beforeRequest", (event) => {
    const { elt: form, xhr, requestConfig } = event.detail;
    if (!form.matches("form[data-text]")) return;
    const { text, was } = form.elements;
    const sent = text.value;
    const insists = requestConfig.formData.has("theirs");
    if (!insists && (sent === was.value || form.querySelector(".conflict > *"))) {
      if (sent === was.value) form.removeAttribute("data-dirty");
      return event.preventDefault();
    }
    // Ahead of htmx's own handler, which sends the next queued save.
    xhr.addEventListener("readystatechange", () => {
      if (xhr.readyState !== XMLHttpRequest.DONE || xhr.status !== 204) return;
      was.value = sent;
      form.querySelector(".conflict").replaceChildren();
      if (text.value === sent) form.removeAttribute("data-dirty");
    });
  });
  addEventListener("beforeunload", (event) => document.querySelector("[data-text][data-dirty]") && event.preventDefault());
})();
