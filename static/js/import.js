// How far a campaign's import has come: first the upload, then the server's own count.

const POLL_MS = 700;

const form = document.getElementById("import");
const progress = document.getElementById("progress");
const sending = document.getElementById("sending");
const storing = document.getElementById("storing");
const fileInput = form.elements.file;

fileInput.addEventListener("change", () => {
  const isTooLarge = fileInput.files[0]?.size > Number(fileInput.dataset.most);
  fileInput.setCustomValidity(isTooLarge ? fileInput.dataset.tooLarge : "");
  fileInput.reportValidity();
});

async function pollUntilDone(xhr) {
  sending.hidden = true;
  while (xhr.readyState !== XMLHttpRequest.DONE) {
    const response = await fetch(progress.dataset.url).catch(() => null);
    if (response?.ok && !response.redirected) storing.innerHTML = await response.text();
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

form.addEventListener("htmx:beforeSend", ({ detail }) => {
  const { xhr } = detail;
  progress.hidden = false;
  sending.hidden = false;
  storing.replaceChildren();
  xhr.upload.addEventListener("progress", ({ loaded, total }) => {
    sending.control.value = loaded / total;
  });
  xhr.upload.addEventListener("load", () => pollUntilDone(xhr));
  xhr.addEventListener("loadend", () => {
    progress.hidden = true;
  });
});
