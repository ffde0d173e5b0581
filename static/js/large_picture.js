// Opens a picture of any prose over the page. It first fits the screen, and a tap on it shows it at full size.

function toggleFullSize(dialog, { target: image, offsetX, offsetY }) {
  const across = offsetX / image.clientWidth;
  const down = offsetY / image.clientHeight;
  dialog.classList.toggle("full-size");
  dialog.scrollTo(
    across * image.clientWidth - dialog.clientWidth / 2,
    down * image.clientHeight - dialog.clientHeight / 2,
  );
}

function openLarge(picture) {
  const image = document.createElement("img");
  image.src = picture.src;
  image.alt = picture.alt;
  const close = document.createElement("button");
  close.textContent = document.body.dataset.textClose;
  const dialog = document.createElement("dialog");
  dialog.className = "large-picture";
  dialog.append(close, image);
  if (picture.alt) {
    const caption = document.createElement("p");
    caption.textContent = picture.alt;
    dialog.append(caption);
  }
  dialog.addEventListener("click", (event) => {
    if (event.target === image) {
      toggleFullSize(dialog, event);
    } else {
      dialog.close();
    }
  });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

function opensLarge(element) {
  return element.matches(".prose img") && !element.closest("a");
}

document.addEventListener("click", ({ target }) => {
  if (opensLarge(target)) openLarge(target);
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !opensLarge(event.target)) return;
  // Or the same key would press the dialog's button.
  event.preventDefault();
  openLarge(event.target);
});
