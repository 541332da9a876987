// Keeps the site's one page, so that it opens with no connection. A page that is open never fetches
// anything, so a new one can take its place here at any time, and shows at the next visit.
/* global self, caches, fetch, Request, URL */

const HOME = self.registration.scope;
// Other sites may share the host, and with it the caches.
const CACHE = `rewind-arcade ${HOME}`;

async function keepPage() {
  const cache = await caches.open(CACHE);
  await cache.add(new Request(HOME, { cache: 'reload' }));
  await self.skipWaiting();
}

async function keptPage(request) {
  return (await caches.match(HOME, { cacheName: CACHE })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(keepPage()));

self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if ([HOME, `${HOME}index.html`].includes(origin + pathname))
    event.respondWith(keptPage(event.request));
});
