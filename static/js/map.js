// The map by finger and mouse: moving a token, attacking, and arranging zones.
// The map's list and editor have a button for each of these too.

import { isCrowded, leaveCrowd, panzoom, zoomOnCrowd } from "./map_zoom.js";
import { showNote } from "./notes.js";

const DRAG_THRESHOLD = 8;

const map = document.getElementById("map");
const paper = map.querySelector(".map-paper");
const prompt = map.querySelector(".map-prompt");
const editor = map.querySelector(".map-editing");

let selectedKey = "";
let gesture = null;

function tokenElement(key) {
  return map.querySelector(`[data-token="${key}"]`);
}

// Frames replace tokens, so the mark is put on again after each.
function showSelection() {
  for (const marked of map.querySelectorAll(".selected")) marked.classList.remove("selected");
  const token = tokenElement(selectedKey);
  if (!token?.dataset.stepUrl) selectedKey = "";
  if (selectedKey) token.classList.add("selected");
  const text = selectedKey ? `${rowOf(selectedKey).querySelector(".name").textContent}: ${prompt.dataset.text}` : "";
  if (prompt.textContent !== text) prompt.textContent = text;
}

function select(key) {
  selectedKey = key;
  showSelection();
}

function rowOf(key) {
  return map.querySelector(`[data-row="${key}"]`);
}

function post(url, values) {
  return htmx.ajax("post", url, { source: paper, values, swap: "none" });
}

function step(token, zoneKey) {
  select("");
  post(token.dataset.stepUrl, { zone: zoneKey });
}

function zoneKeyOf(element) {
  return element.closest("[data-zone]")?.dataset.zone ?? element.closest("[data-in-zone]")?.dataset.inZone;
}

function tapToken(token) {
  const key = token.dataset.token;
  const selected = tokenElement(selectedKey);
  const isFoe = selected?.matches(".enemy") !== token.matches(".enemy") && token.matches(".token:not(.out)");
  if (key === selectedKey) {
    select("");
  } else if (isFoe && selected?.dataset.attackUrl) {
    select("");
    htmx.ajax("get", `${selected.dataset.attackUrl}&target=${key}`, { source: paper, target: "#panel" });
  } else if (token.dataset.stepUrl) {
    select(key);
  } else if (selected) {
    step(selected, zoneKeyOf(token));
  } else {
    const row = rowOf(key);
    (row.querySelector("[data-attack]") ?? row.querySelector(".name")).click();
  }
}

function tapZone(key) {
  if (selectedKey) {
    step(tokenElement(selectedKey), key);
  } else if (editor) {
    editor.open = true;
    const zoneEditor = editor.querySelector(`[data-editor="${key}"]`);
    zoneEditor.open = true;
    zoneEditor.scrollIntoView({ block: "nearest" });
  }
}

map.addEventListener("click", ({ target }) => {
  const zoom = target.closest("[data-zoom]")?.dataset.zoom;
  const token = target.closest("[data-token]");
  if (zoom) {
    panzoom[zoom === "in" ? "zoomIn" : "zoomOut"]({ animate: false });
  } else if (gesture?.hasMoved && paper.contains(target)) {
    gesture = null;
  } else if (token && paper.contains(token) && gesture?.isTouch && isCrowded(token)) {
    zoomOnCrowd(token);
  } else if (token) {
    leaveCrowd();
    tapToken(token);
  } else if (zoneKeyOf(target)) {
    leaveCrowd();
    tapZone(zoneKeyOf(target));
  } else if (paper.contains(target)) {
    leaveCrowd();
    select("");
  }
});

map.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.target.name !== "zones") return;
  event.preventDefault();
  event.target.form.requestSubmit();
});

// Dragging

function draggable(target) {
  return target.closest("[data-step-url]") ?? (editor?.open ? target.closest("[data-zone]") : null);
}

// How far the pointer has gone, in the drawing's units.
function travelled(event) {
  const scale = paper.querySelector(".ground").getScreenCTM().a;
  return { x: (event.clientX - gesture.x) / scale, y: (event.clientY - gesture.y) / scale };
}

function drop(element, event) {
  if (element.dataset.token) {
    const under = document.elementsFromPoint(event.clientX, event.clientY).find((each) => each.closest("[data-zone]"));
    if (under) step(element, zoneKeyOf(under));
  } else {
    const { e: x, f: y } = element.transform.baseVal[0].matrix;
    const by = travelled(event);
    post(map.dataset.placeUrl, { zone: element.dataset.zone, at: `${Math.round(x + by.x)},${Math.round(y + by.y)}` });
  }
}

function endDrag() {
  if (!gesture?.element) return;
  gesture.element.style.translate = "";
  gesture.element = null;
}

paper.addEventListener("pointerdown", (event) => {
  if (event.button !== 0) return;
  // A second finger turns a drag into a pinch.
  endDrag();
  const element = event.isPrimary ? draggable(event.target) : null;
  const isTouch = event.pointerType === "touch";
  gesture = { element, isTouch, x: event.clientX, y: event.clientY, hasMoved: false, isOver: false };
  panzoom.handleDown(event);
});

document.addEventListener("pointermove", (event) => {
  if (!gesture || gesture.isOver) return;
  gesture.hasMoved ||= Math.hypot(event.clientX - gesture.x, event.clientY - gesture.y) > DRAG_THRESHOLD;
  if (!gesture.element) {
    panzoom.handleMove(event);
  } else if (gesture.hasMoved) {
    const by = travelled(event);
    gesture.element.style.translate = `${by.x}px ${by.y}px`;
  }
});

for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, (event) => {
    panzoom.handleUp(event);
    if (!gesture) return;
    const { element, hasMoved } = gesture;
    gesture.isOver = true;
    endDrag();
    if (element && hasMoved && type === "pointerup") drop(element, event);
  });
}

// The page must not scroll under a finger that drags or pinches.
paper.addEventListener(
  "touchmove",
  (event) => {
    if (event.cancelable && (gesture?.element || event.touches.length > 1)) event.preventDefault();
  },
  { passive: false },
);

map.addEventListener("step-warned", ({ detail }) => showNote(paper.parentElement, detail.text, "warning"));
document.body.addEventListener("htmx:wsAfterMessage", showSelection);
addEventListener("keydown", ({ key }) => {
  if (key === "Escape") select("");
});
