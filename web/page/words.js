// What the page says when the game itself can't.

const WORDS = {
  en: {
    loading: "Lighting the lanterns…",
    noWebGl: "Verbena needs WebGL, which this browser lacks or has turned off.",
    noWebRtc: "Verbena needs WebRTC, which this browser lacks or has turned off.",
    noWasm: "Verbena needs WebAssembly, which this browser lacks or has turned off.",
    failed: "Verbena has stopped. Reload the page to start it again.",
    paste: "Paste here:",
  },
  es: {
    loading: "Encendiendo los farolillos…",
    noWebGl: "Verbena necesita WebGL, y este navegador no lo tiene o lo ha desactivado.",
    noWebRtc: "Verbena necesita WebRTC, y este navegador no lo tiene o lo ha desactivado.",
    noWasm: "Verbena necesita WebAssembly, y este navegador no lo tiene o lo ha desactivado.",
    failed: "Verbena se ha detenido. Recarga la página para volver a empezar.",
    paste: "Pega aquí:",
  },
};

/** In the page's `lang`, which index.html has set. */
export let words = WORDS[document.documentElement.lang];
/** The name of the sentence that each element has, by its selector. */
const written = new Map();

/** Puts the sentence of this name into an element, and keeps it in the page's language. */
export function write(selector, name) {
  written.set(selector, name);
  document.querySelector(selector).textContent = words[name];
}

/** Follows the language setting, and remembers it for the next loading bar. None is automatic. */
export function chooseLanguage(code) {
  document.documentElement.lang = pageLanguage(code);
  words = WORDS[document.documentElement.lang];
  for (const [selector, name] of written) write(selector, name);
  try {
    localStorage.setItem(LANGUAGE_KEY, code ?? "");
  } catch (refusal) {
    console.warn(refusal);
  }
}

/** Covers the game with the sentence of this name, in place of the loading bar. */
export function explain(name, detail = "") {
  document.querySelector("#cover").hidden = false;
  document.querySelector("progress").hidden = true;
  write("#status", name);
  document.querySelector("#detail").textContent = detail;
}
