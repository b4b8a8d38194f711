// What the page says when the game itself can't.

const WORDS = {
  en: {
    loading: "Lighting the lanterns…",
    noWebGl: "Verbena needs WebGL, which this browser lacks or has turned off.",
    noWebRtc: "Verbena needs WebRTC, which this browser lacks or has turned off.",
    noWasm: "Verbena needs WebAssembly, which this browser lacks or has turned off.",
    failed: "Verbena has stopped. Reload the page to start it again.",
    paste: "Paste here:",
    turn: "Turn your phone sideways for a bigger fair.",
  },
  es: {
    loading: "Encendiendo los farolillos…",
    noWebGl: "Verbena necesita WebGL, y este navegador no lo tiene o lo ha desactivado.",
    noWebRtc: "Verbena necesita WebRTC, y este navegador no lo tiene o lo ha desactivado.",
    noWasm: "Verbena necesita WebAssembly, y este navegador no lo tiene o lo ha desactivado.",
    failed: "Verbena se ha detenido. Recarga la página para volver a empezar.",
    paste: "Pega aquí:",
    turn: "Gira el móvil para ver la feria más grande.",
  },
};

const spoken = navigator.languages.map((tag) => tag.split("-")[0]);
document.documentElement.lang = spoken.find((code) => code in WORDS) ?? "en";

export const words = WORDS[document.documentElement.lang];

/** Covers the game with a sentence, in place of the loading bar. */
export function explain(sentence, detail = "") {
  document.querySelector("#cover").hidden = false;
  document.querySelector("progress").hidden = true;
  document.querySelector("#status").textContent = sentence;
  document.querySelector("#detail").textContent = detail;
}
