// A post whose reply is lost may have been posted. Its request is kept beside the draft, so that the next page can ask the
// server what became of it, and so that sending the same draft again is a retry.

import { forgetDraft, keepDraft, readDraft } from "./drafts.js";
import { rememberUnanswered, unansweredWrites } from "./request_keys.js";

const form = document.getElementById("composer-form");
const NAME = `${form.dataset.draftName} unanswered`;

function keyOf(request) {
  return request.headers["Idempotency-Key"];
}

function forget(request) {
  if (readDraft(NAME)?.key === keyOf(request)) forgetDraft(NAME);
}

// Takes over the unanswered post of an earlier page, or of another tab.
export function resumeSending() {
  const sent = readDraft(NAME);
  if (!sent || unansweredWrites().some((write) => write.key === sent.key)) return;
  const formData = new URLSearchParams(sent.fields);
  const request = { elt: form, verb: "post", path: sent.path, formData, headers: { "Idempotency-Key": sent.key } };
  rememberUnanswered(request);
  document.dispatchEvent(new CustomEvent("write-unanswered", { detail: request }));
}

form.addEventListener("htmx:beforeSend", ({ detail: { requestConfig: request, xhr } }) => {
  if (request.elt !== form || request.formData.has("dice")) return;
  keepDraft(NAME, { key: keyOf(request), path: request.path, fields: [...request.formData] });
  xhr.addEventListener("load", () => {
    if (xhr.status < 500) forget(request);
  });
});

document.addEventListener("write-accepted", ({ detail: request }) => forget(request));
