// The canvas and its devices, for src/app/window/browser.rs. It builds on miniquad's gl.js, whose
// globals are `canvas`, `importObject`, `wasm_exports` and the other names in snake case.

import { leaveLocks, renewLocks } from "./locks.js";
import { explain, words } from "./words.js";

/** Beyond this a phone spends its time on pixels that nobody can see. */
const MAX_PIXEL_RATIO = 2;
/** A host passes on every guest's inputs, so a hidden tab is served as often as a match steps. */
const HIDDEN_FRAME_MS = 16;
const ADDRESS = location.href;
const BROWSER_KEYS = ["F5", "F11", "F12"];

let touched = false;
let closing = false;
let failed = false;
let screen = "title";
let awaitsFullScreen = false;
let leftFullScreen = false;
let pasted;
/** How the last copy or share ended, until the game has been told. */
let handover;
let skipsFramesUntil = 0;
const speakers = [];

/** Changes what gl.js gives the game. Call it before the game is linked. */
export function adaptCanvas() {
  window.dpi_scale = () => Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
  Object.assign(importObject.env, {
    dpi_scale,
    sapp_set_fullscreen: setFullScreen,
    sapp_set_cursor_grab() {},
  });
  const drawFrame = animation;
  window.animation = () => (performance.now() < skipsFramesUntil ? requestAnimationFrame(animation) : drawFrame());
  if (!window.AudioContext) return;
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      speakers.push(this);
    }
  };
}

export function attach(exports) {
  wasm_exports = exports;
  wasm_memory = exports.memory;
}

/** Starts listening to the page. Call it once the game has started. */
export function listen() {
  canvas.onkeydown = onKeyDown;
  canvas.onkeypress = null;
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.addEventListener("webglcontextlost", () => fail("The graphics card was reset."));
  canvas.focus();
  addEventListener("paste", (event) => event.target.id === "editor" || (pasted = event.clipboardData.getData("text")), true);
  // Or Safari refuses the copy command while nothing is selected.
  document.body.addEventListener("beforecopy", (event) => event.target === document.body && event.preventDefault());
  for (const gesture of ["mousedown", "touchend", "keydown"]) {
    addEventListener(gesture, onGesture, true);
  }
  for (const press of ["mousedown", "mouseup", "touchstart", "touchend", "keydown"]) {
    addEventListener(press, answerAtOnce);
  }
  document.addEventListener("visibilitychange", followVisibility);
  document.addEventListener("fullscreenchange", () => {
    leftFullScreen = !document.fullscreenElement;
  });
  addEventListener("pagehide", () => {
    closing = true;
    leaveLocks();
    step();
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("popstate", onBack);
  followPixelRatio();
  // A hidden page gets no frames and few timers, but its worker's timers are left alone.
  const ticker = new Blob([`setInterval(() => postMessage(0), ${HIDDEN_FRAME_MS})`]);
  new Worker(URL.createObjectURL(ticker)).onmessage = () => {
    renewLocks();
    if (document.hidden) step();
  };
}

// Away from the title, the page keeps an entry of its own in the history, so that the browser's
// Back button is the game's Escape.
function catchBack() {
  if (screen !== "title" && history.state !== "verbena") history.pushState("verbena", "");
}

function onBack() {
  // A new link or the Forward button also comes here.
  if (location.href !== ADDRESS || history.state === "verbena") return;
  if (screen === "title") return history.back();
  const escape = into_sapp_keycode("Escape");
  wasm_exports.key_down(escape, 0, false);
  wasm_exports.key_up(escape, 0);
  catchBack();
}

function step() {
  if (!failed) wasm_exports.frame();
}

// gl.js's own handler knows neither the Command key nor any layout but the American.
function onKeyDown(event) {
  if (BROWSER_KEYS.includes(event.code)) return;
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
  if (!isShortcut) event.preventDefault();
  const held = [event.shiftKey, event.ctrlKey, event.altKey, event.metaKey];
  const modifiers = held.reduce((bits, isHeld, index) => bits | (isHeld << index), 0);
  const code = into_sapp_keycode(event.code);
  wasm_exports.key_down(code, modifiers, event.repeat);
  // macOS reports no release of a key that was pressed with Command.
  if (event.metaKey) wasm_exports.key_up(code, modifiers);
  if (!isShortcut && [...event.key].length === 1) wasm_exports.key_press(event.key.codePointAt(0));
}

function onGesture() {
  touched = true;
  // Safari starts sound only from inside a gesture.
  followVisibility();
  if (awaitsFullScreen) setFullScreen(true);
}

// Safari lets a page copy, share or ask for a file only inside the event, so the game answers it,
// and all that wait before it, in one step. A paste must wait, since its text comes after its key.
function answerAtOnce(event) {
  const mayPaste = (event.ctrlKey || event.metaKey) && event.key && !/^[cx]$/i.test(event.key);
  if (screen !== "match" && !mayPaste) step();
}

function followVisibility() {
  for (const context of speakers) document.hidden ? context.suspend() : context.resume();
}

function followPixelRatio() {
  window.onresize();
  const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  ratio.addEventListener("change", followPixelRatio, { once: true });
}

export function setFullScreen(wanted) {
  awaitsFullScreen = wanted && !touched;
  if (wanted && touched) enterFullScreen();
  if (!wanted && document.fullscreenElement) document.exitFullscreen();
}

async function enterFullScreen() {
  try {
    await document.documentElement.requestFullscreen();
  } catch (refusal) {
    console.warn(refusal);
    leftFullScreen = true;
  }
}

export function hasLeftFullScreen() {
  const left = leftFullScreen;
  leftFullScreen = false;
  return left;
}

/** A page is given the clipboard only by the paste key, so the game's own button has to ask. */
export function paste() {
  const text = pasted ?? prompt(words.paste);
  pasted = undefined;
  return text ?? undefined;
}

export async function copy(text) {
  // gl.js answers the copy command with this, which is the only way that works without HTTPS.
  clipboard = text;
  try {
    if (navigator.clipboard) await navigator.clipboard.writeText(text);
    else if (!document.execCommand("copy")) throw new Error("the copy command was refused");
    handover = "copied";
  } catch (refusal) {
    console.warn(refusal);
    handover = "not-copied";
  }
}

export function share(url) {
  navigator.share({ title: "Verbena", url }).catch((refusal) => {
    // The player closed the sheet, or tapped again while it was opening.
    if (["AbortError", "InvalidStateError"].includes(refusal.name)) return;
    console.warn(refusal);
    handover = "not-shared";
  });
}

export function takeHandover() {
  const taken = handover;
  handover = undefined;
  return taken;
}

export function announce(json) {
  console.info(json);
  if (!failed) document.querySelector("#cover").hidden = true;
}

export function fail(why) {
  if (failed) return;
  failed = true;
  console.error(why);
  explain("failed", why);
  for (const context of speakers.splice(0)) context.suspend();
}

export function skipFrames(forMs) {
  skipsFramesUntil = performance.now() + forMs;
}

export function setScreen(name) {
  screen = name;
  catchBack();
}

export const locales = () => [...navigator.languages];
export const expectsFingers = () => matchMedia("(pointer: coarse)").matches;
export const canShare = () => Boolean(navigator.share);
export const hasFullScreen = () => Boolean(document.fullscreenEnabled);
export const maySound = () => touched;
export const isHidden = () => document.hidden;
export const isClosing = () => closing;
