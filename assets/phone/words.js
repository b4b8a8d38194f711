// What the page says when the game can't.

const WORDS = {
  en: {
    connecting: "Looking for the game…",
    unreachable: "The game doesn't answer. Is it still open, and is this phone on the same Wi-Fi?",
    "wrong-address": "This isn't the address on the big screen. Scan its code again.",
    "too-many-tries": "There have been too many wrong addresses. Try again in a minute.",
    replaced: "This phone is now playing in another tab.",
    full: "The game has all the phones that it can take.",
    "turned-off": "Phones have been turned off on the big screen.",
    retry: "Try again",
  },
  es: {
    connecting: "Buscando el juego…",
    unreachable: "El juego no responde. ¿Sigue abierto, y está este móvil en la misma wifi?",
    "wrong-address": "Esta no es la dirección de la pantalla grande. Escanea su código otra vez.",
    "too-many-tries": "Ha habido demasiadas direcciones equivocadas. Prueba dentro de un minuto.",
    replaced: "Este móvil está jugando ahora en otra pestaña.",
    full: "El juego ya tiene todos los móviles que admite.",
    "turned-off": "Se han quitado los móviles en la pantalla grande.",
    retry: "Reintentar",
  },
};

// Until the game has said which language it speaks.
const spoken = navigator.languages.map((tag) => tag.split("-")[0]);
document.documentElement.lang = spoken.find((code) => code in WORDS) ?? "en";

export const say = (name) => WORDS[document.documentElement.lang][name];
