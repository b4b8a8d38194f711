// Settings and replays in IndexedDB, downloads and the file chooser, for src/platform/browser.rs.

const STORE = "files";

let database;
/** Why the database last refused, until the game has been told. */
let refusal;
/** What was stored when the page opened, by "shelf/name", until the game takes it. */
const stored = new Map();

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
