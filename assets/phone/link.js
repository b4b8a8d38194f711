// The connection to the game, which comes back by itself. src/app/phones/message.rs is its other end.

import { remembered, remember } from "./storage.js";

/** This also keeps the phone's radio from dozing, which would delay the next tap. */
const BEAT_MS = 200;
/** As long as the game waits. */
const SILENCE_MS = 2000;
/** A link that is back sooner than this isn't worth covering the buttons for. */
const HICCUP_MS = 700;
/** By then, the cause is likelier to be the game than the Wi-Fi. */
const LONG_MS = 10000;

const CODE = location.pathname.replace(/[^0-9a-z]/gi, "") || "none";
const key = remembered("key") ?? remember("key", crypto.getRandomValues(new Uint32Array(4)).join("-"));
const page = crypto.getRandomValues(new Uint32Array(1))[0];

let socket;
let dials = 0;
let hasEnded = false;
let heardAt = performance.now();
let dialledAt = -Infinity;
let stick = [0, 0];
let pressed = 0;
/** Presses that the game has yet to acknowledge. */
let untaken = [];
/** Said again on each new link, until the game stops asking for a name. */
let naming;

function send(message) {
  if (message && socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

export function giveName(name) {
  naming = { name };
  send(naming);
}

export function press(button, down) {
  const message = { press: { number: ++pressed, button, down } };
  untaken.push(message);
  send(message);
}

export function tilt(x, y) {
  if (x === stick[0] && y === stick[1]) return;
  stick = [x, y];
  send({ stick });
}

function hangUp() {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = undefined;
}

export function connect(onPanel, onTrouble) {
  function hear({ taken, panel, end }) {
    heardAt = performance.now();
    if (taken !== undefined) untaken = untaken.filter(({ press }) => press.number > taken);
    if (panel && panel.layout !== "name") naming = undefined;
    if (panel) onPanel(panel);
    if (!end) return;
    hasEnded = true;
    hangUp();
    onTrouble(end, true);
  }

  function dial() {
    hangUp();
    dialledAt = performance.now();
    socket = new WebSocket(`ws://${location.host}/socket/${CODE}`);
    socket.onopen = () =>
      [{ hello: { key, pressed, dial: [page, ++dials] } }, naming, ...untaken, { stick }].forEach(send);
    socket.onmessage = ({ data }) => hear(JSON.parse(data));
    socket.onclose = hangUp;
  }

  function beat() {
    if (hasEnded || document.hidden) return;
    const now = performance.now();
    const isDead = now - Math.max(heardAt, dialledAt) > SILENCE_MS;
    if (isDead || !socket) dial();
    send({ stick });
    // Only a new link brings a panel, which takes the cover away.
    const isDown = socket.readyState !== WebSocket.OPEN && now - heardAt > HICCUP_MS;
    if (isDown) onTrouble(now - heardAt > LONG_MS ? "unreachable" : "connecting");
  }

  function leave() {
    if (hasEnded) return;
    onTrouble("connecting");
    send("away");
    hangUp();
  }

  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => {
    heardAt = performance.now();
    document.hidden ? leave() : beat();
  });
  onTrouble("connecting");
  setInterval(beat, BEAT_MS);
  beat();
}
