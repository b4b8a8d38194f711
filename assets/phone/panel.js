// Draws the panel that the game sends, as src/app/phones/panel.rs describes it. All of it is text.

import { fill } from "./art.js";

/** Each slot's shape, so that nobody depends on its colour. */
const SIGNS = [
  "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0",
  "M0-12L12 0L0 12L-12 0z",
  "M0-11L12 9H-12z",
  "M0-12L4-5L12-3L7 3L8 11L0 8L-8 11L-7 3L-12-3L-4-5z",
];

const part = (selector) => document.querySelector(selector);

function newButton(name) {
  const add = (parent, tag, className) =>
    parent.appendChild(Object.assign(document.createElement(tag), { className }));
  const element = Object.assign(document.createElement("div"), { className: "button" });
  element.setAttribute("role", "button");
  element.dataset.name = name;
  add(element, "span", "art");
  const words = add(element, "span", "words");
  add(words, "b", "label");
  add(words, "small", "detail");
  add(element, "span", "badge");
  return element;
}

/** A button that stays keeps its element, and so any finger that is on it. */
function showButtons(box, buttons) {
  const old = new Map([...box.children].map((element) => [element.dataset.name, element]));
  const elements = buttons.map(({ name, label, detail, art, badge, color, marked, tenths }) => {
    const element = old.get(name) ?? newButton(name);
    element.querySelector(".label").textContent = label;
    element.querySelector(".detail").textContent = detail;
    fill(element.querySelector(".art"), art);
    fill(element.querySelector(".badge"), badge);
    element.classList.toggle("marked", marked);
    element.classList.toggle("spent", tenths === 0);
    element.classList.toggle("wordless", !label);
    element.style.cssText = `--color: ${color}; --spent: ${100 - 10 * tenths}%`;
    return element;
  });
  const isSame = old.size === elements.length && elements.every((it, at) => box.children[at] === it);
  if (!isSame) box.replaceChildren(...elements);
  box.dataset.count = buttons.length > 10 ? "many" : buttons.length > 4 ? "several" : "few";
}

export function show({ player, role, score, note, layout, picture, main, side, top }) {
  const body = document.body;
  body.dataset.layout = layout;
  body.classList.toggle("seated", Boolean(player));
  body.style.setProperty("--own", player?.color ?? "");
  part("#sign path").setAttribute("d", SIGNS[player?.slot] ?? "");
  part("#name").textContent = player?.name ?? "Verbena";
  part("#role").textContent = role;
  part("#score").textContent = String(score ?? "").replace("-", "−");
  part("#note").textContent = note;
  fill(part("#picture"), picture);
  if (layout === "name") part("form button").textContent = main[0].label;
  showButtons(part("#main"), layout === "name" ? [] : main);
  showButtons(part("#side"), side);
  showButtons(part("#top"), top);
}
