// Keeps the screen on. Plain HTTP has no wake lock, and a browser that is saving power may refuse one.

let isWanted = false;
/** @type {WakeLockSentinel | undefined} */
let lock;
let queue = Promise.resolve();

/** @param {boolean} wanted */
export function stayAwake(wanted) {
  if (wanted === isWanted) return;
  isWanted = wanted;
  renew();
}

function renew() {
  const comply = async () => {
    const isHeld = lock?.released === false;
    if (isHeld && !isWanted) await lock?.release();
    if (!isHeld && isWanted && !document.hidden) lock = await navigator.wakeLock?.request("screen");
  };
  queue = queue.then(comply).catch(() => {});
}

// A hidden page loses its lock, and Safari may grant one only in answer to a tap.
for (const event of ["visibilitychange", "pointerup"]) document.addEventListener(event, renew);
