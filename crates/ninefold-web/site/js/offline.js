// The service worker keeps one whole version of the site. A newer one is fetched whole, and waits until
// every tab is closed or the user asks for it.

import { button } from '../../page/js/dom.js';
import { isWorkUnsaved } from '../../page/js/storage/local-storage.js';
import { warn } from '../../page/js/notices.js';

const UNSAVED =
  'There is a new version, but this game is not saved. Export My puzzles, then reload.';

export function keepOffline() {
  // Only a secure address has one. Without it, the site works as long as there is a network.
  navigator.serviceWorker?.register('service-worker.js').then(watch, () => {});
}

/** @param {ServiceWorkerRegistration} registration */
function watch(registration) {
  const { serviceWorker } = navigator;
  const offer = () => {
    if (!registration.waiting || !registration.active) return;
    const update = () => registration.waiting?.postMessage({ type: 'SKIP_WAITING' });
    const words = 'A new version of ninefold is ready. Your games are kept. ';
    warn('update', words, button(update, {}, 'Update'));
  };
  const follow = () => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', follow);
  follow();
  offer();

  // The former version's files are gone now, so no tab may go on with it. Games are saved at each move.
  let isKept = Boolean(registration.active);
  serviceWorker.addEventListener('controllerchange', () => {
    if (isKept && isWorkUnsaved) warn('update', UNSAVED);
    else if (isKept) location.reload();
    isKept = true;
  });
  // An app on a home screen can stay open for weeks.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}
