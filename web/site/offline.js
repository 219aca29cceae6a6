// The service worker. The build puts `CACHE` and `FILES` above this line.
// A new version is fetched whole in the background, and takes over once the site's tabs are closed.

const HERE = new URL(".", location);
const OWN = CACHE + HERE.pathname;

async function fetchAll() {
  const cache = await caches.open(OWN);
  await cache.add(new Request(HERE, { cache: "no-cache" }));
  await Promise.all(FILES.map(async (file) => (await cache.match(file)) ?? cache.add(file)));
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name !== OWN && name.replace(/^rulewright-\w+/, "") === HERE.pathname);
  await Promise.all([clients.claim(), ...older.map((name) => caches.delete(name))]);
}

async function served(request) {
  const [cache, address] = [await caches.open(OWN), request.url.replace(/(index\.html)?([?#].*)?$/, "")];
  const found = await cache.match(address);
  if (found) return found;
  const response = await fetch(request);
  if (response.ok && address.includes("/books/")) cache.put(address, response.clone()).catch(() => {});
  return response;
}

addEventListener("install", (event) => event.waitUntil(fetchAll()));
addEventListener("activate", (event) => event.waitUntil(dropOlder()));
addEventListener("fetch", (event) => event.request.url.startsWith(HERE) && event.respondWith(served(event.request)));
