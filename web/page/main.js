// Checks the browser, downloads the game behind a loading bar, and starts it.

import { adaptCanvas, fail, listen } from "./canvas.js";
import { loadFiles } from "./files.js";
import { loadFont } from "./fonts.js";
import { adaptKeys } from "./keys.js";
import { adaptWebRtc, loadSite, readBody } from "./network.js";
import start, { WASM_BYTES } from "./verbena.js";
import { explain, write } from "./words.js";

function whatIsMissing() {
  if (!window.WebAssembly) return "noWasm";
  // The first request for a context settles its options. The game is opaque, and smooths itself.
  if (!canvas.getContext("webgl", { alpha: false, antialias: false })) return "noWebGl";
  if (!window.RTCPeerConnection) return "noWebRtc";
}

async function download() {
  const response = await fetch("verbena_bg.wasm");
  if (!response.ok) throw new Error(`${response.url}: status ${response.status}`);
  return readBody(response, (bytes) => {
    document.querySelector("progress").value = bytes / WASM_BYTES;
  });
}

async function load() {
  write("#status", "loading");
  adaptCanvas();
  adaptKeys();
  adaptWebRtc();
  const [module] = await Promise.all([download(), loadFiles(), loadFont(), loadSite()]);
  await start({ module_or_path: module });
  listen();
}

const missing = whatIsMissing();
if (missing) explain(missing);
else load().catch((error) => fail(String(error)));
