// Keeps two tabs from using one file, for src/platform/browser.rs. A lock is a dated entry in
// localStorage, which unlike a Web Lock answers at once, and is there without HTTPS too.

const RENEW_MS = 2000;
/** The locks of a tab that has crashed are free after this long. */
const EXPIRY_MS = 20_000;
const PAGE = `${Math.random()}`;

const held = new Set();
let renewedAt = 0;
let isReclaiming = false;

/** Storage may be forbidden, and then nothing is stored that a lock could guard. */
function attempt(use) {
  try {
    return use();
  } catch (error) {
    console.warn(error);
  }
}

const keyOf = (name) => `verbena/lock/${name}`;
const entryOf = (name) => attempt(() => JSON.parse(localStorage.getItem(keyOf(name))));
const mark = (name) => attempt(() => localStorage.setItem(keyOf(name), JSON.stringify({ page: PAGE, at: Date.now() })));
const remember = (names) => attempt(() => sessionStorage.setItem(keyOf("held"), JSON.stringify(names)));

const arrival = performance.getEntriesByType("navigation")[0]?.type;
/** What this tab held before it was reloaded or restored. */
const former = (arrival !== "navigate" && attempt(() => JSON.parse(sessionStorage.getItem(keyOf("held"))))) || [];
let isLeaving = false;

export function lock(name) {
  const entry = entryOf(name);
  // After a crash the entry is still there. A duplicated tab has `former` too, but isn't a reload.
  const wasOurs = isReclaiming && arrival === "reload";
  const isTaken = entry && !wasOurs && Math.abs(Date.now() - entry.at) < EXPIRY_MS;
  if (held.has(name) || isTaken || (isReclaiming && !former.includes(name))) return false;
  held.add(name);
  mark(name);
  remember([...held]);
  return true;
}

export function unlock(name) {
  held.delete(name);
  if (entryOf(name)?.page === PAGE) localStorage.removeItem(keyOf(name));
  if (!isLeaving) remember([...held]);
}

export function setReclaiming(wanted) {
  isReclaiming = wanted;
}

/** Call it often, from a timer that a hidden tab keeps. */
export function renewLocks() {
  if (Math.abs(Date.now() - renewedAt) < RENEW_MS) return;
  renewedAt = Date.now();
  held.forEach(mark);
}

/** Frees every lock as the page goes, and leaves their names for the tab's next page. */
export function leaveLocks() {
  isLeaving = true;
  held.forEach(unlock);
}

/** The tab's next page is to start afresh. */
export function forgetLocks() {
  remember([]);
  leaveLocks();
}
