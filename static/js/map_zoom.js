// Zooming the map: at the reader's wish, and where tokens stand too close for a finger.

const FINGER = 44;

const paper = document.querySelector("#map .map-paper");
let isZoomedOnCrowd = false;

export const panzoom = Panzoom(paper, {
  minScale: 1,
  maxScale: 5,
  contain: "outside",
  cursor: "",
  // A map that is not zoomed in lets the page scroll.
  touchAction: "pan-y",
  noBind: true,
  handleStartEvent: () => {},
});

paper.addEventListener("panzoomzoom", ({ detail }) => {
  panzoom.setOptions({ touchAction: detail.scale > 1.01 ? "none" : "pan-y" });
});

paper.addEventListener("wheel", (event) => {
  if (event.ctrlKey) panzoom.zoomWithWheel(event);
});

// How many times too small a token is for a finger to tell it from its neighbours.
function crowding(token) {
  const hasNeighbours = token.parentElement.querySelectorAll(".token").length > 1;
  return hasNeighbours ? FINGER / token.querySelector(".reach").getBoundingClientRect().width : 0;
}

export function isCrowded(token) {
  return !isZoomedOnCrowd && crowding(token) > 1;
}

// The map comes closer for the next tap, and goes back after it.
export function zoomOnCrowd(token) {
  const crowd = token.parentElement.getBBox();
  const middle = new DOMPoint(crowd.x + crowd.width / 2, crowd.y + crowd.height / 2);
  const { x, y } = middle.matrixTransform(token.parentElement.getScreenCTM());
  const whole = paper.getBoundingClientRect();
  const scale = panzoom.getScale();
  const toMiddle = [(whole.x + whole.width / 2 - x) / scale, (whole.y + whole.height / 2 - y) / scale];
  panzoom.zoom(scale * crowding(token) * 1.15, { animate: false });
  // Panzoom keeps a pan within what it has drawn, and it draws in the next frame.
  requestAnimationFrame(() => panzoom.pan(...toMiddle));
  isZoomedOnCrowd = true;
}

export function leaveCrowd() {
  if (isZoomedOnCrowd) panzoom.reset({ animate: false });
  isZoomedOnCrowd = false;
}
