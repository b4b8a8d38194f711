// The browser's own text, for src/app/gfx/text/fonts/browser.rs.

export const FAMILIES = "Verbena, system-ui, sans-serif";
/** Words are set at this size and then scaled, so that a width is in proportion at every size. */
const EM = 100;
/** A pile of accents is cut off this far from the baseline. */
const MAX_REACH = 1.4 * EM;
/** Every WebGL device takes a texture of this side. */
const MAX_PIXELS = 2048;

const sheet = document.createElement("canvas");
const pen = sheet.getContext("2d", { willReadFrequently: true });

/** Call it before the game starts. */
export async function loadFont() {
  const response = await fetch("NotoSans-Bold.ttf");
  if (!response.ok) throw new Error(`${response.url}: status ${response.status}`);
  // Under an outline, the ligature of f and i is a blot.
  const traits = { weight: "bold", featureSettings: '"liga" 0' };
  document.fonts.add(await new FontFace("Verbena", await response.arrayBuffer(), traits).load());
  resize(512, 128);
}

// A canvas forgets its settings when its size is set.
function resize(width, height) {
  Object.assign(sheet, { width, height });
  Object.assign(pen, {
    font: `bold ${EM}px ${FAMILIES}`,
    direction: "ltr",
    textRendering: "geometricPrecision",
    lineJoin: "round",
  });
}

/** Between these marks, punctuation is read from the right too, and brackets are mirrored. */
const directed = (text, isRtl) => (isRtl ? `\u200f${text}\u200f` : text);

/** A word's width in ems. */
export const measure = (text, isRtl) => pen.measureText(directed(text, isRtl)).width / EM;

/** A word's premultiplied pixels, and the box that they cover around the left end of its baseline. */
export function draw(word, isRtl, size, outline, rgb) {
  if (!word.trim()) return;
  const text = directed(word, isRtl);
  const ink = pen.measureText(text);
  const reach = (length) => Math.ceil((length * size) / EM + outline + 1.5);
  const left = reach(ink.actualBoundingBoxLeft);
  const top = reach(Math.min(ink.actualBoundingBoxAscent, MAX_REACH));
  const width = left + reach(ink.actualBoundingBoxRight);
  const height = top + reach(Math.min(ink.actualBoundingBoxDescent, MAX_REACH));
  const zoom = Math.min(1, MAX_PIXELS / Math.max(width, height));
  const [columns, rows] = [width, height].map((side) => Math.round(side * zoom));
  if (!(columns > 0 && rows > 0)) return;
  if (columns > sheet.width || rows > sheet.height) {
    resize(Math.max(columns, sheet.width), Math.max(rows, sheet.height));
  }

  pen.resetTransform();
  pen.clearRect(0, 0, columns, rows);
  const scale = (size * zoom) / EM;
  pen.setTransform(scale, 0, 0, scale, left * zoom, top * zoom);
  pen.fillStyle = pen.strokeStyle = `rgb(${rgb})`;
  pen.fillText(text, 0, 0);
  if (outline > 0) {
    pen.lineWidth = (2 * outline * EM) / size;
    pen.strokeText(text, 0, 0);
  }
  const pixels = pen.getImageData(0, 0, columns, rows).data;
  for (let at = 0; at < pixels.length; at += 4) {
    const alpha = pixels[at + 3] / 255;
    pixels[at] *= alpha;
    pixels[at + 1] *= alpha;
    pixels[at + 2] *= alpha;
  }
  return { pixels, columns, rows, bounds: [-left, -top, width, height] };
}
