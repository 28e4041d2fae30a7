// Keeps the site for offline use, and offers a new version once all of it has been fetched.

/** @param {ServiceWorker} waiting */
function offer(waiting) {
  const [banner, now, later] = ["update", "update-now", "update-later"].map((id) =>
    document.getElementById(id),
  );
  if (!banner || !now || !later) return;
  banner.hidden = false;
  later.onclick = () => {
    banner.hidden = true;
  };
  now.onclick = () => {
    // Another tab may have let it in already.
    if (waiting.state !== "installed") return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("take over");
  };
}

/** One file that fails undoes the whole installation, so it is tried again, after twice as long each time. */
let retryMs = 3000;

let hasRegistered = false;

function retryLater() {
  hasRegistered = false;
  setTimeout(offerUpdates, retryMs);
  retryMs *= 2;
}

async function register() {
  hasRegistered = true;
  return navigator.serviceWorker.register("./sw.js");
}

/** A page served over plain HTTP, or with storage blocked, works all the same, but only online. */
export async function offerUpdates() {
  if (hasRegistered) return;
  const registration = await register().catch(() => undefined);
  // It is tried again when the page next settles.
  hasRegistered = registration !== undefined;
  if (!registration) return;
  const watch = () => {
    const next = registration.installing ?? registration.waiting;
    const check = () => next?.state === "installed" && navigator.serviceWorker.controller && offer(next);
    next?.addEventListener("statechange", check);
    next?.addEventListener(
      "statechange",
      () => next.state === "redundant" && !registration.active && retryLater(),
    );
    check();
  };
  watch();
  registration.addEventListener("updatefound", watch);
  // An installed page can stay open for weeks.
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || registration.update().catch(() => {}),
  );
}
