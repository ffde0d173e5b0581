// The GM's card of a fresh miss holds the usual answers. A card is drawn once, and who can fire keeps changing,
// so the answers are fetched apart from it.

// A miss is fresh until the story has gone on for this many events, or the scene has changed.
const FRESH_FOR = 4;

function freshSlot() {
  const story = [...document.querySelectorAll('#log .event[data-in="story"]')];
  const sceneStart = story.findLastIndex((event) => event.matches(".kind-scene, .kind-scene_end"));
  const slots = story.slice(sceneStart + 1).slice(-FRESH_FOR).map((event) => event.querySelector("[data-miss-answers]"));
  return slots.findLast(Boolean);
}

function showAnswers() {
  const fresh = freshSlot();
  for (const slot of document.querySelectorAll("[data-miss-answers]")) {
    if (slot === fresh || slot.closest("#awaited")) {
      htmx.ajax("get", slot.dataset.missAnswers, { source: slot, target: slot, swap: "morph:innerHTML" });
    } else {
      slot.replaceChildren();
    }
  }
}

showAnswers();
document.body.addEventListener("room-moved", showAnswers);
