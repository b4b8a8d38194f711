// node run.mjs MODULE record FILE SEED
// node run.mjs MODULE verify FILE...     prints what `verbena replay verify --json` would
import { readFileSync, writeFileSync } from "node:fs";

const [path, action, ...rest] = process.argv.slice(2);
const module = new WebAssembly.Module(readFileSync(path));

// The library links against a browser's clock and entropy. Playing a match must call neither.
const imports = {};
for (const { module: from, name } of WebAssembly.Module.imports(module)) {
  (imports[from] ??= {})[name] = () => {
    throw new Error(`the simulation called ${name}`);
  };
}
const wasm = new WebAssembly.Instance(module, imports).exports;

function takeAll() {
  const bytes = [];
  for (let byte = wasm.take(); byte >= 0; byte = wasm.take()) bytes.push(byte);
  return Buffer.from(bytes);
}

if (action === "record") {
  wasm.record(Number(rest[1]));
  writeFileSync(rest[0], takeAll());
} else {
  for (const file of rest) {
    readFileSync(file).forEach((byte) => wasm.put(byte));
    wasm.verify();
    for (const event of JSON.parse(takeAll())) {
      console.log(JSON.stringify({ ...event, file }));
      if (event.event === "error") {
        console.error(`error: ${file}: ${event.message}`);
        process.exitCode = 1;
      }
    }
  }
}
