// A real input over the text field that has the focus, for src/app/window/page_editor.rs. It brings
// a phone's own keyboard, and input methods. It shows only while it has the page's focus.

import { FAMILIES } from "./fonts.js";

/** These move through the game's menus, unless an input method is using them. */
const MENU_KEYS = ["Tab", "Escape", "ArrowUp", "ArrowDown", "PageUp", "PageDown"];
/** Safari zooms in on an input with smaller letters. */
const MIN_TEXT_PX = 16;
const MIN_HEIGHT_PX = 24;

const input = Object.assign(document.createElement("input"), { id: "editor", hidden: true });
input.autocomplete = "off";
input.style.cssText = `position: fixed; box-sizing: border-box; margin: 0; outline: none;
  border: solid #1d1135; background: #fff3d6; color: #1d1135; caret-color: #f0425a;
  font-weight: bold; font-family: ${FAMILIES}`;
document.body.append(input);

let owner;
/** What the game was last told. If it has anything else, it has changed the text itself. */
let told;
let isOffered = false;
let isComposing = false;
let isTouched = false;
let hasEnter = false;
/** Whether the game would open it again at once, as it does for a mouse or a keyboard. */
let hasKeys = false;

input.addEventListener("compositionstart", () => (isComposing = true));
input.addEventListener("compositionend", () => (isComposing = false));
input.onkeydown = (event) => {
  // Safari ends a composition just before the key that ended it, which it numbers 229.
  if (event.isComposing || event.keyCode === 229) return;
  if (event.key === "Enter" && !event.repeat) onEnter();
  if (MENU_KEYS.includes(event.key)) canvas.onkeydown(event);
};
// The key or the button may have gone down before the input was there.
input.onkeyup = (event) => void (event.code && canvas.onkeyup(event));
input.onpointerup = (event) => void (event.pointerType === "mouse" && canvas.onmouseup(event));
input.onwheel = (event) => canvas.dispatchEvent(new WheelEvent("wheel", event));
// gl.js would take these for the canvas.
for (const command of ["copy", "cut", "paste"]) {
  input.addEventListener(command, (event) => event.stopPropagation());
}
for (const touch of ["touchstart", "touchend", "touchcancel"]) {
  addEventListener(touch, (event) => (isTouched = event.touches.length > 0), true);
}

// A phone's keyboard would hide the answer. It stays for a chat, or if the game goes to the next field.
function onEnter() {
  const entered = owner;
  hasEnter = true;
  if (input.enterKeyHint === "go") setTimeout(() => owner === entered && !hasKeys && input.blur(), 250);
}

const isOpen = () => document.activeElement === input && !input.hidden;

export function describe(id, content, label, hint) {
  isOffered = true;
  const field = [id, content, label, hint].join();
  if (field === owner) return;
  [owner, told, isComposing, hasEnter] = [field, undefined, false, false];
  const isProse = content === "prose";
  // Emptied first, so that a password never shows.
  Object.assign(input, {
    value: "",
    type: content === "secret" ? "password" : "text",
    dir: content === "secret" ? "ltr" : "auto",
    placeholder: hint,
    ariaLabel: label || hint,
    spellcheck: isProse,
    autocapitalize: isProse ? "sentences" : "off",
    enterKeyHint: isProse ? "send" : "go",
  });
  input.setAttribute("autocorrect", isProse ? "on" : "off");
}

/** Takes the canvas's pixels. */
export function place(...lengths) {
  const box = canvas.getBoundingClientRect();
  const [x, y, width, wellHeight, size] = lengths.map((it) => (it * box.width) / canvas.width);
  const height = Math.max(wellHeight, MIN_HEIGHT_PX);
  // A browser that doesn't slide the page up from under its keyboard leaves less of it in view.
  const bottom = Math.min(
    box.top + y + (wellHeight + height) / 2,
    visualViewport.offsetTop + visualViewport.height,
  );
  Object.assign(input.style, {
    left: `${box.left + x}px`,
    top: `${bottom - height}px`,
    width: `${width}px`,
    height: `${height}px`,
    padding: `0 ${wellHeight * 0.2}px`,
    borderWidth: `${wellHeight * 0.06}px`,
    borderRadius: `${wellHeight * 0.24}px`,
    fontSize: `${Math.max(size, MIN_TEXT_PX)}px`,
  });
}

/** Takes the field's text, and gives the input's if it is open. A phone raises its keyboard only if
 * this opens it inside a touch event, which is when canvas.js steps a frame. */
export function exchange(text, caret, opens) {
  hasKeys = opens;
  if (!isOpen()) {
    // Whatever closed it may also have ended a composition.
    const last = !input.hidden && text === told && input.value !== told ? input.value : undefined;
    [input.hidden, told, isComposing] = [true, undefined, false];
    if (last !== undefined || !opens) return last;
    input.hidden = false;
    input.focus();
  }
  // Writing to it would break off a composition, so what is too long is cut after that.
  if (text !== told && !isComposing) {
    input.value = text;
    input.setSelectionRange(caret, caret);
  }
  return (told = input.value);
}

export function takeEnter() {
  const had = hasEnter;
  hasEnter = false;
  return had;
}

export function endFrame() {
  // A keyboard that went down now would move the page under the finger.
  if (!isOffered && !isTouched && owner !== undefined) {
    if (isOpen()) canvas.focus({ preventScroll: true });
    [input.hidden, input.value, owner] = [true, "", undefined];
  }
  // Such as when a phone's keyboard is put away.
  if (document.activeElement === document.body) canvas.focus({ preventScroll: true });
  isOffered = false;
}
