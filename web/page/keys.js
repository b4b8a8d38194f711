// Corrects the numbers that gl.js gives to keys, where miniquad's own table expects others.

// That table has no backquote, and takes gl.js's number for it as an apostrophe. Zero is no key.
const CORRECTED = { Quote: 39, Slash: 47, Backquote: 0 };

/** Call it before the game listens to the keyboard. */
export function adaptKeys() {
  const usual = into_sapp_keycode;
  window.into_sapp_keycode = (code) => CORRECTED[code] ?? usual(code);
}
