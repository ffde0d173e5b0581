// How far a campaign's import has come: first the upload, then the server's own count.
"use strict";

(() => {
  const [form, progress, sending, storing] = ["import", "progress", "sending", "storing"].map((id) => document.getElementById(id));
  const file = form.elements.file;

  file.addEventListener("change", () => {
    file.setCustomValidity(file.files[0]?.size > Number(file.dataset.most) ? file.dataset.tooLarge : "");
    file.reportValidity();
  });

  async function follow(xhr) {
    sending.hidden = true;
    while (xhr.readyState !== XMLHttpRequest.DONE) {
      const answer = await fetch(progress.dataset.url).catch(() => null);
      if (answer?.ok && !answer.redirected) storing.innerHTML = await answer.text();
      await new Promise((resume) => setTimeout(resume, 700));
    }
  }

  form.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
    progress.hidden = sending.hidden = false;
    storing.replaceChildren();
    xhr.upload.addEventListener("progress", ({ loaded, total }) => (sending.control.value = loaded / total));
    xhr.upload.addEventListener("load", () => follow(xhr));
    xhr.addEventListener("loadend", () => (progress.hidden = true));
  });
})();
