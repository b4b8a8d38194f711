// Settings and replays in IndexedDB, downloads and the file chooser, for src/platform/browser.rs.

import { isClosing } from "./canvas.js";

const STORE = "files";

let database;
/** Why the database last refused, until the game has been told. */
let refusal;
/** What the database has been seen to hold, by "shelf/name", until the game takes it. */
const stored = new Map();
/** Tabs tell each other of the files that they share. */
const tabs = new BroadcastChannel("verbena/files");
tabs.onmessage = ({ data: [key, bytes] }) => stored.set(key, bytes);

function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Reads every file. A browser that stores nothing still plays, and says so at each save. */
export async function loadFiles() {
  try {
    const opening = indexedDB.open("verbena", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    database = await outcome(opening);
    const files = database.transaction(STORE).objectStore(STORE);
    const [keys, contents] = await Promise.all([files.getAllKeys(), files.getAll()].map(outcome));
    keys.forEach((key, index) => stored.set(key, contents[index]));
  } catch (error) {
    console.warn(error);
    database = undefined;
  }
}

export function storedNames(shelf) {
  const keys = [...stored.keys()].filter((key) => key.startsWith(`${shelf}/`));
  return keys.map((key) => key.slice(shelf.length + 1));
}

export function takeStored(shelf, name) {
  const bytes = stored.get(`${shelf}/${name}`);
  stored.delete(`${shelf}/${name}`);
  return bytes;
}

/** Writes a file, or with no bytes deletes it. Throws words if this or an earlier one failed. */
export function store(shelf, name, bytes) {
  if (!database) throw "this browser lets the page store nothing";
  try {
    const transaction = database.transaction(STORE, "readwrite");
    transaction.onabort = () => (refusal = String(transaction.error));
    const files = transaction.objectStore(STORE);
    if (bytes) files.put(bytes, `${shelf}/${name}`);
    else files.delete(`${shelf}/${name}`);
    transaction.commit();
  } catch (error) {
    refusal = String(error);
  }
  const why = refusal;
  refusal = undefined;
  if (why) throw why;
}

/** What a file held before a swap that failed, which the game believes to have been made. */
const unwritten = new Map();

const areEqual = (one = [], other = []) => one.length === other.length && one.every((byte, at) => byte === other[at]);

/**
 * Replaces a file's `old` bytes in one transaction. If another tab has changed them, `revise(true)`
 * reads those and gives others to write. Throws words, and writes nothing, if an earlier write failed.
 */
export function swap(shelf, name, old, fresh, revise) {
  const key = `${shelf}/${name}`;
  // The game's memory may move, and `fresh` is a view of it.
  let bytes = fresh.slice();
  // A page that is going can't wait for an answer.
  if (!database || isClosing()) return store(shelf, name, bytes);
  const why = refusal;
  refusal = undefined;
  if (why) throw why;
  try {
    const transaction = database.transaction(STORE, "readwrite");
    transaction.onabort = () => {
      refusal = String(transaction.error);
      if (!unwritten.has(key)) unwritten.set(key, old);
    };
    transaction.oncomplete = () => {
      unwritten.delete(key);
      if (bytes) tabs.postMessage([key, bytes]);
    };
    const files = transaction.objectStore(STORE);
    files.get(key).onsuccess = ({ target: { result: found } }) => {
      const isStale = found !== undefined && !areEqual(found, unwritten.get(key) ?? old);
      if (isStale) stored.set(key, found);
      const revised = revise(isStale);
      if (isStale) bytes = revised;
      if (!bytes) return void (refusal = `${name} was changed in another tab, and can't be read`);
      if (isStale) stored.set(key, bytes);
      files.put(bytes, key);
      transaction.commit();
    };
  } catch (error) {
    throw String(error);
  }
}

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

let chosen;

export function askForFile(limitBytes) {
  const chooser = document.querySelector("input");
  chooser.value = "";
  chooser.onchange = async () => {
    const [file] = chooser.files;
    if (file) chosen = new Uint8Array(await file.slice(0, limitBytes).arrayBuffer());
  };
  chooser.click();
}

export function takeChosenFile() {
  const bytes = chosen;
  chosen = undefined;
  return bytes;
}
