// Drops the second half of a double tap: the same write again before the first is answered, or within a double click.
// A control that is meant to be tapped many times, such as a counter's +1, has data-counts-taps.
// Where a write puts another control under the finger, as a step does with the way back, the place has data-shifts.

const taps = new WeakMap();
let lastClick = null;
let lastSent = null;

// A tap is described when it is made, because htmx may queue it until the first one's answer has changed the form.
function describe(event, sender, path) {
  const control = event.submitter ?? sender;
  const form = sender.closest("form");
  const wasClicked = event.type === "click" || Boolean(event.submitter);
  return {
    control: JSON.stringify([path, control.getAttribute("name"), control.value, control.getAttribute("hx-vals")]),
    fields: JSON.stringify(form ? [...new FormData(form)] : []),
    isSecondClick: wasClicked && lastClick?.detail > 1,
    alwaysCounts: control.matches("[data-counts-taps]"),
    mayHaveShifted: Boolean(control.closest("[data-shifts]")),
    madeAt: performance.now(),
    answeredAt: Infinity,
  };
}

export function isDoubleTap(request) {
  const tap = taps.get(request.triggeringEvent);
  if (tap?.isSecondClick && tap.mayHaveShifted) return true;
  if (!tap || tap.alwaysCounts || tap.control !== lastSent?.control) return false;
  const cameBeforeAnswer = tap.madeAt < lastSent.answeredAt;
  return tap.isSecondClick || (cameBeforeAnswer && tap.fields === lastSent.fields);
}

addEventListener("click", (event) => (lastClick = event), { capture: true });

document.addEventListener("htmx:confirm", ({ detail: { triggeringEvent: event, elt, path, verb } }) => {
  const isTap = verb !== "get" && ["click", "submit"].includes(event?.type);
  if (isTap && !taps.has(event)) taps.set(event, describe(event, elt, path));
});

document.addEventListener("htmx:beforeSend", ({ detail: { requestConfig, xhr } }) => {
  const tap = taps.get(requestConfig.triggeringEvent);
  if (!tap) return;
  lastSent = tap;
  xhr.addEventListener("loadend", () => (tap.answeredAt = performance.now()));
});
