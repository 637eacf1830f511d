// Keeps a copy of the whole site, from which public/offline.js answers when the server does not.
const PREFIX = "gridwright-site-";

export async function keepForOffline(): Promise<void> {
  if (!(await navigator.serviceWorker.register("offline.js"))) return;
  const { version, files }: { version: string; files: string[] } = await (await fetch("offline.json")).json();
  const name = PREFIX + version;
  const cache = await caches.open(name);
  // This stores all of the files or none.
  if (!(await cache.match("offline.json"))) await cache.addAll(["./", "offline.json", ...files]);
  const older = (await caches.keys()).filter((other) => other.startsWith(PREFIX) && other !== name);
  await Promise.all(older.map((other) => caches.delete(other)));
}
