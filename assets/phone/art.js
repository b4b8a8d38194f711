// The game's own art: each file is fetched once, and any element of it can be shown alone.

const files = new Map();
const pictures = new Map();

async function load(file) {
  const response = await fetch(`/art/${file}.svg`);
  return response.text();
}

/** What `make` promises for a key, made only once unless it fails. */
function once(cache, key, make) {
  if (!cache.has(key)) {
    const made = make();
    cache.set(key, made);
    made.catch(() => cache.delete(key));
  }
  return cache.get(key);
}

/** Moves all else into `defs`, where it isn't drawn but can still be referred to. */
function showAlone(element) {
  for (let kept = element; kept.parentElement; kept = kept.parentElement) {
    const defs = kept.ownerDocument.createElementNS(kept.namespaceURI, "defs");
    defs.append(...[...kept.parentElement.children].filter((it) => it !== kept));
    kept.before(defs);
  }
}

/** Promises an address for an image. It is empty while the game can't be reached. */
export function pictureAt({ path, paint }) {
  const made = once(pictures, `${path} ${paint}`, async () => {
    const [file, id] = path.split("#");
    const text = await once(files, file, () => load(file));
    const art = new DOMParser().parseFromString(text, "image/svg+xml");
    if (paint) art.documentElement.setAttribute("color", paint);
    if (id) showAlone(art.getElementById(id));
    const image = new XMLSerializer().serializeToString(art);
    return URL.createObjectURL(new Blob([image], { type: "image/svg+xml" }));
  });
  return made.catch(() => "");
}

/** Fills a box with pieces of art, one over the other. */
export async function fill(box, layers) {
  const wanted = JSON.stringify(layers);
  if (box.dataset.art === wanted) return;
  box.dataset.art = wanted;
  const urls = await Promise.all(layers.map(pictureAt));
  if (box.dataset.art !== wanted) return;
  if (urls.includes("")) return delete box.dataset.art;
  const images = urls.map((src, index) => {
    const image = Object.assign(new Image(), { src, alt: "" });
    image.style.transform = `rotate(${layers[index].degrees}deg)`;
    return image;
  });
  box.replaceChildren(...images);
}
