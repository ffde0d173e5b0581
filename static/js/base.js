// Small behaviours that any page asks for with an attribute. The content security policy allows no inline script.
"use strict";

(() => {
  const texts = document.body.dataset;

  // A live update neither eats typing nor closes what the reader opened.
  // Only a field that takes text is spared: a focused button must get its new value like any other.
  const typing = () => document.activeElement.matches("textarea, input:not([type=checkbox], [type=radio])");
  Object.defineProperty(Idiomorph.defaults, "ignoreActiveValue", { enumerable: true, get: typing });
  Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name) => name !== "open";

  // <time datetime> is shown in the reader's zone; with data-relative, as an age.
  const language = document.documentElement.lang;
  const format = (options) => new Intl.DateTimeFormat(language, { hour: "numeric", minute: "2-digit", ...options });
  const today = format({});
  const thisYear = format({ day: "numeric", month: "short" });
  const inFull = format({ day: "numeric", month: "short", year: "numeric" });
  const relative = new Intl.RelativeTimeFormat(language, { numeric: "auto", style: "short" });
  const UNITS = [["day", 86400e3], ["hour", 3600e3], ["minute", 60e3]];

  function age(moment, now) {
    const [unit, length] = UNITS.find(([, length]) => Math.abs(moment - now) >= length) ?? ["second", Infinity];
    return relative.format(Math.trunc((moment - now) / length), unit);
  }

  function clock(moment, now) {
    if (moment.toDateString() === now.toDateString()) return today.format(moment);
    return (moment.getFullYear() === now.getFullYear() ? thisYear : inFull).format(moment);
  }

  function localiseTimes() {
    const now = new Date();
    for (const time of document.querySelectorAll("time[datetime*='T']")) {
      const moment = new Date(time.dateTime);
      const text = ("relative" in time.dataset ? age : clock)(moment, now);
      if (time.textContent !== text) Object.assign(time, { textContent: text, title: inFull.format(moment) });
    }
  }

  localiseTimes();
  setInterval(localiseTimes, 30e3);
  for (const name of ["htmx:afterSettle", "htmx:wsAfterMessage"]) document.addEventListener(name, localiseTimes);

  // data-copy names the element whose text a button copies.
  async function copy(button) {
    const source = document.querySelector(button.dataset.copy);
    if (source.select) source.select();
    else getSelection().selectAllChildren(source);
    // The clipboard API is missing on a plain-HTTP LAN address.
    const copied = navigator.clipboard
      ? await navigator.clipboard.writeText(source.value ?? source.textContent).then(() => true, () => false)
      : document.execCommand("copy");
    Muster.say(button, copied ? texts.textCopied : texts.textSelected, copied ? "success" : "info");
    button.dispatchEvent(new CustomEvent("copied", { bubbles: true }));
  }

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-copy], [data-open], [data-close], [data-print]");
    if (!button) return;
    if ("copy" in button.dataset) copy(button);
    if ("open" in button.dataset) document.querySelector(button.dataset.open).showModal();
    if ("close" in button.dataset) button.closest("dialog").close();
    if ("print" in button.dataset) print();
  });

  // data-confirm asks first, on a form or a button. Capturing puts the question ahead of htmx and the browser.
  function askFirst(event, asker) {
    if (!asker || confirm(asker.dataset.confirm)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  addEventListener("click", (event) => askFirst(event, event.target.closest(":is(button, a)[data-confirm]")), true);
  addEventListener("submit", (event) => askFirst(event, event.target.closest("form[data-confirm]")), true);

  const links = [...document.querySelectorAll(".bar-nav > a")];
  // Every address of a campaign starts with the first link's, so that one has to match whole.
  const current = links.findLast((link, place) =>
    place ? location.pathname.startsWith(link.pathname) : location.pathname === link.pathname,
  );
  if (!links.some((link) => link.hasAttribute("aria-current"))) current?.setAttribute("aria-current", "page");
  for (const nav of document.querySelectorAll(".bar-nav:has(> [aria-current])")) {
    nav.scrollLeft = nav.querySelector("[aria-current]").offsetLeft - nav.offsetLeft - nav.clientWidth / 3;
  }
})();
