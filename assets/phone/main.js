// A phone as a controller. The game says what to show, and the page says what is touched.

import { pictureAt } from "./art.js";
import { followFingers, letGo, letGoOfMissing } from "./fingers.js";
import { connect, giveName } from "./link.js";
import { show } from "./panel.js";
import { remembered, remember } from "./storage.js";
import { say } from "./words.js";

const BUZZ_MS = 160;

const [cover, form, video] = ["#cover", "form", "video"].map((it) => document.querySelector(it));
const field = form.elements.name;
let buzz;

function onPanel(panel) {
  document.documentElement.lang = panel.language;
  cover.hidden = true;
  show(panel);
  letGoOfMissing();
  if (panel.layout !== "name") field.blur();
  if (panel.buzz && buzz !== undefined && panel.buzz !== buzz) navigator.vibrate?.(BUZZ_MS);
  buzz = panel.buzz;
}

/** Covers the buttons, since nothing that is pressed would arrive. */
function onTrouble(trouble, isFinal) {
  letGo();
  cover.hidden = false;
  cover.querySelector("p").textContent = say(trouble);
  Object.assign(cover.querySelector("button"), { hidden: !isFinal, textContent: say("retry") });
}

// Browsers give a wake lock only over HTTPS, but they also keep the screen on for a live video.
function keepAwake() {
  if (!video.srcObject) {
    const dot = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
    video.srcObject = dot.captureStream();
    dot.getContext("2d").fillRect(0, 0, 2, 2);
  }
  video.play().catch(() => {});
}

field.value = remembered("name") ?? "";
form.onsubmit = (event) => {
  event.preventDefault();
  remember("name", field.value);
  giveName(field.value);
  field.blur();
};
cover.querySelector("button").onclick = () => location.reload();
pictureAt({ path: "fair/logo" }).then((url) => (cover.querySelector("img").src = url));
addEventListener("pointerup", () => video.paused && keepAwake());
// A thumb on the stick can slide in from the edge, which is also the gesture for Back.
addEventListener("pointerup", () => history.state || history.pushState("playing", ""));
followFingers();
connect(onPanel, onTrouble);
