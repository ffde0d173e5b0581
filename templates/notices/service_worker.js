// {% load static %}Shows pushes, and a page for when the server is out of reach. It caches only the files named here.

const OFFLINE_PAGE = "{% url 'offline' %}";
const OFFLINE_FILES = [
  "{% static 'icon.svg' %}",
  "{% static 'css/theme.css' %}",
  "{% static 'css/base.css' %}",
  "{% static 'css/bar.css' %}",
  "{% static 'css/cards.css' %}",
  "{% static 'css/controls.css' %}",
];
const ICON = "{% static 'icons/192.png' %}";
const BADGE = "{% static 'icons/badge.png' %}";
// The name changes with every upgrade, as the addresses of static files do.
const CACHE = "{% static 'offline' %}";

async function keepOfflinePage() {
  const cache = await caches.open(CACHE);
  await cache.addAll([OFFLINE_PAGE, ...OFFLINE_FILES].map((url) => new Request(url, { credentials: "omit" })));
  await skipWaiting();
}

async function dropOlderCaches() {
  const older = (await caches.keys()).filter((name) => name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function fromServerOrCache(request, cached) {
  try {
    return await fetch(request);
  } catch {
    return (await caches.match(cached, { ignoreVary: true })) ?? Response.error();
  }
}

async function openPage(url) {
  const windows = await clients.matchAll({ type: "window" });
  const open = windows.find((each) => new URL(each.url).pathname === new URL(url).pathname);
  if (!open) return clients.openWindow(url);
  await open.focus();
  return open.navigate(url);
}

async function unsubscribe() {
  const subscription = await registration.pushManager.getSubscription();
  await subscription?.unsubscribe();
  for (const shown of await registration.getNotifications()) shown.close();
}

addEventListener("install", (event) => event.waitUntil(keepOfflinePage()));
addEventListener("activate", (event) => event.waitUntil(dropOlderCaches()));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") {
    event.respondWith(fromServerOrCache(request, OFFLINE_PAGE));
  } else if (OFFLINE_FILES.includes(new URL(request.url).pathname)) {
    event.respondWith(fromServerOrCache(request, request.url));
  }
});

addEventListener("push", (event) => {
  const { title, body, url } = event.data.json();
  // A message that is sent again after a crash takes the place of the first.
  const options = { body, icon: ICON, badge: BADGE, tag: url, renotify: true, data: url };
  event.waitUntil(registration.showNotification(title, options));
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});

addEventListener("message", (event) => {
  if (event.data === "signed-out") event.waitUntil(unsubscribe());
});
