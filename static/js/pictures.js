// Uploads pictures for a textarea[data-pictures="UPLOAD ADDRESS"]: pasted, dropped on its form, or chosen with the
// button of templates/pictures/button.html, which stands in the same form.

import { showNote } from "./notes.js";
import { csrfToken, failureText, isSignedOut } from "./requests.js";

const MOST_BYTES = 10 * 1024 * 1024;

// For each form that is uploading, the files that it has yet to finish.
const queues = new WeakMap();

function fieldNear(element) {
  return element.closest?.("form")?.querySelector("textarea[data-pictures]");
}

function buttonOf(field) {
  return field.form.querySelector("[data-add-picture]");
}

function showError(field, text) {
  const slot = field.form.querySelector("[data-error]");
  if (slot) {
    slot.textContent = text;
  } else if (text) {
    showNote(field, text);
  }
}

function send(field, file, progress) {
  return new Promise((resolve, reject) => {
    const xhr = new XMLHttpRequest();
    xhr.upload.addEventListener("progress", ({ loaded, total }) => {
      progress.value = loaded / total;
    });
    // A bar with no value shows that the server is working.
    xhr.upload.addEventListener("load", () => progress.removeAttribute("value"));
    xhr.addEventListener("loadend", () => {
      if (xhr.status === 200 && !isSignedOut(xhr)) {
        resolve(JSON.parse(xhr.responseText).id);
      } else {
        reject(new Error(xhr.status === 413 ? buttonOf(field).dataset.textTooLarge : failureText(xhr)));
      }
    });
    xhr.open("POST", field.dataset.pictures);
    xhr.setRequestHeader("X-CSRFToken", csrfToken());
    // So that a refusal comes as a sentence, and not as a page.
    xhr.setRequestHeader("HX-Request", "true");
    const body = new FormData();
    body.append("file", file);
    xhr.send(body);
  });
}

// On a line of its own, under the caret's. Someone who has gone on typing keeps their place.
function insertPicture(field, id, isTyping) {
  const lineEnd = `${field.value}\n`.indexOf("\n", field.selectionEnd);
  const isEmptyLine = lineEnd === 0 || field.value[lineEnd - 1] === "\n";
  const markdown = `${isEmptyLine ? "" : "\n"}![](image:${id})\n`;
  field.setRangeText(markdown, lineEnd, lineEnd, isTyping ? "preserve" : "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

async function uploadOne(field, file, progress) {
  if (file.size > MOST_BYTES) throw new Error(buttonOf(field).dataset.textTooLarge);
  const textBefore = field.value;
  progress.value = 0;
  const id = await send(field, file, progress);
  insertPicture(field, id, field.value !== textBefore);
}

async function upload(field, files) {
  const form = field.form;
  if (queues.has(form)) {
    queues.get(form).push(...files);
    return;
  }
  const queue = [...files];
  queues.set(form, queue);
  const progress = form.querySelector("[data-picture-progress]");
  progress.hidden = false;
  showError(field, "");
  const errors = [];
  for (const file of queue) {
    try {
      await uploadOne(field, file, progress);
    } catch (error) {
      errors.push(`${file.name}: ${error.message}`);
    }
  }
  queues.delete(form);
  progress.hidden = true;
  showError(field, errors.join(" "));
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-add-picture]");
  if (!button) return;
  // It stays outside the form, which must not send the files again.
  const chooser = document.createElement("input");
  chooser.type = "file";
  chooser.accept = "image/jpeg,image/png,image/webp,image/avif,image/gif";
  chooser.multiple = true;
  chooser.addEventListener("change", () => upload(fieldNear(button), chooser.files));
  chooser.click();
});

document.addEventListener("paste", (event) => {
  const { target, clipboardData: clipboard } = event;
  if (!target.matches?.("textarea[data-pictures]") || !clipboard.files.length) return;
  // Word puts a picture of the copied text beside the text itself.
  const isFormattedText = clipboard.types.includes("text/html") && clipboard.getData("text/plain").trim() !== "";
  if (isFormattedText) return;
  event.preventDefault();
  upload(target, clipboard.files);
});

document.addEventListener("dragover", (event) => {
  if (fieldNear(event.target) && event.dataTransfer.types.includes("Files")) event.preventDefault();
});

document.addEventListener("drop", (event) => {
  const field = fieldNear(event.target);
  if (!field || !event.dataTransfer.files.length) return;
  event.preventDefault();
  upload(field, event.dataTransfer.files);
});

// A post must not leave without its picture. This listens on the way down, ahead of htmx.
function holdWhileUploading(event) {
  if (!queues.has(event.target)) return;
  event.preventDefault();
  event.stopPropagation();
  const field = fieldNear(event.target);
  showError(field, buttonOf(field).dataset.textWait);
}

addEventListener("submit", holdWhileUploading, { capture: true });
