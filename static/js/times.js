// <time datetime> is shown in the reader's time zone; with data-relative, as an age.

const MINUTE = 60 * 1000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const language = document.documentElement.lang;
const timeOfDay = { hour: "numeric", minute: "2-digit" };
const dayAndTime = { day: "numeric", month: "short", ...timeOfDay };
const todayFormat = new Intl.DateTimeFormat(language, timeOfDay);
const thisYearFormat = new Intl.DateTimeFormat(language, dayAndTime);
const fullFormat = new Intl.DateTimeFormat(language, { year: "numeric", ...dayAndTime });
const ageFormat = new Intl.RelativeTimeFormat(language, { numeric: "auto", style: "short" });

function formatAge(moment, now) {
  const difference = moment - now;
  if (Math.abs(difference) >= DAY) return ageFormat.format(Math.trunc(difference / DAY), "day");
  if (Math.abs(difference) >= HOUR) return ageFormat.format(Math.trunc(difference / HOUR), "hour");
  if (Math.abs(difference) >= MINUTE) return ageFormat.format(Math.trunc(difference / MINUTE), "minute");
  return ageFormat.format(0, "second");
}

function formatMoment(moment, now) {
  if (moment.toDateString() === now.toDateString()) return todayFormat.format(moment);
  if (moment.getFullYear() === now.getFullYear()) return thisYearFormat.format(moment);
  return fullFormat.format(moment);
}

function localiseTimes() {
  const now = new Date();
  for (const time of document.querySelectorAll("time[datetime*='T']")) {
    const moment = new Date(time.dateTime);
    const text = "relative" in time.dataset ? formatAge(moment, now) : formatMoment(moment, now);
    if (time.textContent !== text) {
      time.textContent = text;
      time.title = fullFormat.format(moment);
    }
  }
}

localiseTimes();
setInterval(localiseTimes, MINUTE / 2);
document.addEventListener("htmx:afterSettle", localiseTimes);
document.addEventListener("htmx:wsAfterMessage", localiseTimes);
document.addEventListener("story-changed", localiseTimes);
