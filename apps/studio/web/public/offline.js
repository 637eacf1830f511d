// The server answers when it can, so an upgrade shows at once. Otherwise the copy that web/offline.ts keeps does.
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const kept = async () =>
    (await caches.match(event.request, { ignoreSearch: true, ignoreVary: true })) ?? Response.error();
  event.respondWith(fetch(event.request).catch(kept));
});
