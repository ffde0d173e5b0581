// The GM's choice, in the composer, of whose answers a post awaits and by when.

const END_OF_DAY = "23:59";

const form = document.getElementById("composer-form");
const { awaiting, secret, due_day: dueDay, due_time: dueTime } = form.elements;

function players() {
  return [...form.querySelectorAll("[name=awaits]")];
}

// A whisper can await only its readers.
function isSuggested(player) {
  if (!secret.checked) return "present" in player.dataset;
  return form.querySelector(`[name=to][value="${player.value}"]:checked`) !== null;
}

// This runs before the composer's own listener, which keeps the draft.
awaiting.addEventListener("change", () => {
  for (const player of players()) player.checked = awaiting.checked && isSuggested(player);
  dueDay.value = "";
  dueTime.value = "";
  document.getElementById("await-choices").scrollIntoView({ block: "nearest" });
});

// A day alone means its end, and a time alone means the next time that the clock shows it.
function dueMoment() {
  if (dueDay.value) return new Date(`${dueDay.value}T${dueTime.value || END_OF_DAY}`);
  const moment = new Date();
  const [hours, minutes] = dueTime.value.split(":");
  moment.setHours(hours, minutes, 0, 0);
  if (moment < new Date()) moment.setDate(moment.getDate() + 1);
  return moment;
}

// Only the browser knows the GM's time zone. A day that it cannot read goes as typed, for the server to refuse.
form.addEventListener("htmx:configRequest", ({ detail }) => {
  const hasDate = dueDay.matches(":enabled") && (dueDay.value || dueTime.value);
  if (detail.elt === form && hasDate) detail.parameters.due = dueMoment().toJSON() ?? dueDay.value;
});
