const CHECK_INTERVAL_MS = 60 * 60 * 1000;

/**
 * Install the service worker that keeps the site on this device. Where the browser has none, or
 * refuses (plain HTTP, some private windows), the site simply needs the network.
 * @param {URL} script the worker of this page's language
 */
export function registerOffline(script) {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let checkedAt = 0;
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;

  async function check() {
    checkedAt = Date.now();
    try {
      const known = workers.controller;
      // Only once, or a forgotten tab would bring back the language that the player has left.
      registration ??= await workers.register(script);
      if (known) await registration.update();
    } catch {
      checkedAt = 0;
    }
  }

  // An installed app can stay open for weeks without the navigation that makes a browser look.
  function checkIfDue() {
    if (!document.hidden && Date.now() - checkedAt > CHECK_INTERVAL_MS) check();
  }

  document.addEventListener("visibilitychange", checkIfDue);
  addEventListener("online", checkIfDue);
  check();
}
