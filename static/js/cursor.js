// The number of the last event that the page shows.
export function cursor() {
  return Number(document.getElementById("cursor").dataset.seq);
}
