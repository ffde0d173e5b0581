// Installs the service worker, and ends this browser's pushes when its user signs out.

// The API is missing on a plain-HTTP LAN address.
const workers = navigator.serviceWorker;

export async function readyWorker() {
  await workers.register("/service-worker.js");
  return workers.ready;
}

// The worker does it, because this page is about to go.
addEventListener("submit", async ({ target: form }) => {
  if (form.getAttribute("action") !== "/account/logout/") return;
  const registration = await workers?.getRegistration();
  registration?.active?.postMessage("signed-out");
});

// An installed Muster opens at the front page. A browser may refuse a worker, and every page works without one.
if (workers && location.pathname === "/" && document.body.dataset.account) readyWorker().catch(() => {});
