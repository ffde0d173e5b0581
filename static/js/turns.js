// The recap is drawn once. Its items go when they no longer wait, and its Answer button opens the composer.

const room = document.getElementById("room");
const recap = document.getElementById("recap");

function wantedPost() {
  return room.querySelector("[data-wanted]")?.dataset.wanted ?? "";
}

let announced = wantedPost();

document.body.addEventListener("room-moved", () => {
  for (const item of recap.querySelectorAll("[data-until-gone]")) {
    if (!room.querySelector(item.dataset.untilGone)) item.remove();
  }
  if (wantedPost() !== announced) document.getElementById("spoken").append(` ${wantedPost()}`);
  announced = wantedPost();
});

recap.addEventListener("click", ({ target }) => {
  if (target.matches("[data-answer]")) document.getElementById("composer-text").focus();
});
