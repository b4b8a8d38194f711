// Follows every finger: each holds one button, or the stick.

import { press, tilt } from "./link.js";

/** How far a thumb moves for a full tilt, and how far for none, in CSS pixels. */
const REACH = 52;
const REST = 6;
const FULL_TILT = 100;
const TAP_BUZZ_MS = 12;
/** A second tap this soon and this near is the rest of a double tap. */
const DOUBLE_MS = 350;
const DOUBLE_DISTANCE = 30;

const [area, stick] = ["#area", "#stick"].map((it) => document.querySelector(it));
/** By pointer: its `button`, or the stick's `centre`, or neither. */
const fingers = new Map();
let lastTap;

const isForm = (event) => event.target.closest?.("form, #cover");
const holders = (button) => [...fingers.values()].filter((it) => it.button === button).length;
const hasStick = () => document.body.dataset.layout === "stick";

/** Whether the first half of a double tap has put another button under the finger. */
function isStray(event, button) {
  const isDouble =
    lastTap &&
    event.timeStamp - lastTap.time < DOUBLE_MS &&
    Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) < DOUBLE_DISTANCE;
  if (isDouble && !lastTap.button.isConnected) return true;
  lastTap = { time: event.timeStamp, x: event.clientX, y: event.clientY, button };
  return false;
}

function onDown(event) {
  if (isForm(event)) return;
  onUp(event);
  const button = event.target.closest("[data-name]");
  const finger = {};
  fingers.set(event.pointerId, finger);
  if (!button) return onMove(event);
  if (isStray(event, button)) return;
  // A second finger on one button is a second tap.
  if (holders(button)) press(button.dataset.name, false);
  press(button.dataset.name, true);
  finger.button = button;
  button.classList.add("held");
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(TAP_BUZZ_MS);
}

function onMove({ pointerId, clientX, clientY }) {
  const finger = fingers.get(pointerId);
  if (!finger || finger.button || !hasStick()) return;
  const box = area.getBoundingClientRect();
  const [x, y] = [clientX - box.left, clientY - box.top];
  if (!finger.centre) {
    const isInside = x >= 0 && y >= 0 && x <= box.width && y <= box.height;
    if (!isInside || [...fingers.values()].some((it) => it.centre)) return;
    finger.centre = [x, y];
  }
  let [across, down] = [x - finger.centre[0], y - finger.centre[1]];
  const distance = Math.hypot(across, down);
  if (distance > REACH) {
    // The stick follows the thumb, so that turning back is as quick as setting off.
    [across, down] = [(across * REACH) / distance, (down * REACH) / distance];
    finger.centre = [x - across, y - down];
  }
  const scale = distance < REST ? 0 : FULL_TILT / REACH;
  tilt(Math.round(across * scale), Math.round(down * scale));
  stick.style.cssText = `left: ${finger.centre[0]}px; top: ${finger.centre[1]}px; --x: ${across}px; --y: ${down}px`;
}

/** The finger stays known, and may yet take the stick. */
function release(finger) {
  const { button, centre } = finger;
  finger.button = finger.centre = undefined;
  if (centre) {
    tilt(0, 0);
    stick.style.cssText = "";
  }
  if (button && !holders(button)) {
    press(button.dataset.name, false);
    button.classList.remove("held");
  }
}

function onUp({ pointerId }) {
  if (fingers.has(pointerId)) release(fingers.get(pointerId));
  fingers.delete(pointerId);
}

export function letGo() {
  fingers.forEach(release);
  fingers.clear();
}

/** Lets go of what a new panel no longer has. */
export function letGoOfMissing() {
  for (const finger of fingers.values()) {
    if (finger.centre ? !hasStick() : !finger.button?.isConnected) release(finger);
  }
}

export function followFingers() {
  addEventListener("pointerdown", onDown);
  addEventListener("pointermove", onMove);
  addEventListener("pointerup", onUp);
  addEventListener("pointercancel", onUp);
  addEventListener("blur", letGo);
  // Safari zooms, scrolls and magnifies whatever the style sheet says.
  const unwanted = ["touchstart", "touchmove", "gesturestart", "contextmenu", "selectstart", "dragstart"];
  for (const name of unwanted) {
    addEventListener(name, (event) => isForm(event) || event.preventDefault(), { passive: false });
  }
}
