// Corrects the numbers that gl.js gives to keys, where miniquad's own table expects others.

// That table has no backquote, so it goes as F24, which src/app/devices/keyboard.rs turns back.
const CORRECTED = { Quote: 39, Slash: 47, Backquote: 313 };

/** Call it before the game listens to the keyboard. */
export function adaptKeys() {
  const usual = into_sapp_keycode;
  window.into_sapp_keycode = (code) => CORRECTED[code] ?? usual(code);
}
