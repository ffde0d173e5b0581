// A sheet's texts and a letter home save themselves. The element that posts one has data-saves, the text's path, and
// data-field, the name of its control. Until the server has the text, it is also kept as a draft in this browser.
//
// `was` is the text that an edit started from. It lets the server report a conflict with someone else's edit.

import { draftNames, forgetDraft, keepDraft, readDraft, whenOnPage } from "./drafts.js";
import { csrfToken } from "./requests.js";

const DRAFT_KIND = "text ";
const isOnlyLooking = Boolean(new URLSearchParams(location.search).get("as"));

class SelfSavingText {
  constructor(sender) {
    this.sender = sender;
    this.form = sender.closest("form");
    this.field = this.form.elements[sender.dataset.field];
    // Only a sheet's own form has these two. A letter is saved from inside its move's form.
    this.was = this.form.elements.was;
    this.conflict = this.form.querySelector(".conflict");
    this.url = sender.getAttribute("hx-post");
    this.path = sender.dataset.saves;
    this.name = `${DRAFT_KIND}${this.url} ${this.path}`;
  }

  keep() {
    if (isOnlyLooking) return;
    const was = this.was?.value ?? readDraft(this.name)?.was ?? this.field.defaultValue;
    keepDraft(this.name, { url: this.url, path: this.path, text: this.field.value, was });
  }

  restore() {
    const draft = readDraft(this.name);
    if (!draft || isOnlyLooking) return;
    this.field.value = draft.text;
    if (this.was) this.was.value = draft.was;
    htmx.process(this.sender);
    this.field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  markSaved(text) {
    const typed = this.field.value;
    if (this.was) {
      this.was.value = text;
    } else {
      this.field.defaultValue = text;
    }
    this.conflict?.replaceChildren();
    const draft = readDraft(this.name);
    if (draft?.text === text) {
      forgetDraft(this.name);
    } else if (draft?.text === typed) {
      keepDraft(this.name, { ...draft, was: text });
    }
    if (typed === text && this.sender === this.form) this.form.removeAttribute("data-dirty");
  }
}

function textsWithin(element) {
  const senders = element.matches("[data-saves]") ? [element] : element.querySelectorAll("[data-saves]");
  return Array.from(senders, (sender) => new SelfSavingText(sender));
}

document.addEventListener("input", ({ target }) => {
  if (!target.form) return;
  const edited = textsWithin(target.form).find((text) => text.field === target);
  edited?.keep();
});

document.addEventListener("htmx:beforeRequest", (event) => {
  const { elt: form, requestConfig } = event.detail;
  if (!form.matches("form[data-text]") || requestConfig.formData.has("theirs")) return;
  const text = new SelfSavingText(form);
  const isUnchanged = text.field.value === text.was.value;
  if (isUnchanged) text.markSaved(text.field.value);
  if (isUnchanged || text.conflict.children.length) event.preventDefault();
});

document.addEventListener("write-accepted", ({ detail: { elt, formData } }) => {
  for (const text of textsWithin(elt)) {
    if (text.sender === elt) {
      text.markSaved(formData.get(text.field.name));
    } else if (text.form === elt) {
      // The letter has been sent.
      forgetDraft(text.name);
    }
  }
});

// If this is refused, the draft waits until its form is next opened.
async function saveWithoutForm(name) {
  const { url, path, text, was } = readDraft(name);
  const headers = { "X-CSRFToken": csrfToken(), "HX-Request": "true" };
  const body = new URLSearchParams({ path, text, was });
  const response = await fetch(url, { method: "POST", headers, body }).catch(() => null);
  if (response?.status === 204 && readDraft(name)?.text === text) forgetDraft(name);
}

document.addEventListener("server-reached", () => {
  const onPage = textsWithin(document.body);
  for (const name of draftNames().filter((name) => name.startsWith(DRAFT_KIND))) {
    // A letter can be on the page twice: on its sheet, and in its move's form.
    const text = onPage.find((text) => text.name === name && text.field.value === readDraft(name).text);
    if (text) {
      htmx.trigger(text.sender, "save");
    } else {
      saveWithoutForm(name);
    }
  }
});

whenOnPage("[data-saves]", (sender) => new SelfSavingText(sender).restore());
