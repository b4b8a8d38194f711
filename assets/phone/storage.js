// What the phone keeps between visits. A browser that forbids storage still plays, as a new phone.

export function remembered(name) {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {}
  return value;
}
