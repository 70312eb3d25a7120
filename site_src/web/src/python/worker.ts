import { expose } from "comlink";
import { loadPyodide } from "pyodide";
import { boot, type Interpreter } from "./boot";
import { download, inflate } from "./download";
import { assetUrl, type Manifest, type RuntimeFile } from "./manifest";

/** Sent to the page unasked, even while Python is in the middle of a call. */
export type Notice = { downloaded: number } | { emitted: string };

export interface Answer {
  reply: string;
  /** The size that Python's memory has grown to. It never shrinks. */
  memoryBytes: number;
}

const REPORT_MS = 250;

const notify = (notice: Notice) => self.postMessage(notice);

type Bytes = Uint8Array<ArrayBuffer>;

const importScript = (bytes: Bytes) =>
  import(URL.createObjectURL(new Blob([bytes], { type: "text/javascript" })));

/** Pyodide takes its core files only by address, so while it starts, `fetch` answers with the checked bytes. */
async function whileServing<Result>(
  wasm: Bytes,
  stdlib: Bytes,
  work: () => Promise<Result>,
): Promise<Result> {
  const original = self.fetch;
  self.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(stdlib);
  try {
    return await work();
  } finally {
    self.fetch = original;
  }
}

// Past this size Python gets a MemoryError, which is better than the browser closing the tab.
const MAX_MEMORY_BYTES = 2 ** 30;
const PAGE_BYTES = 2 ** 16;
const grow = WebAssembly.Memory.prototype.grow;
let memoryBytes = 0;
WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
  const wanted = this.buffer.byteLength + pages * PAGE_BYTES;
  if (wanted > MAX_MEMORY_BYTES) throw new RangeError("Python's memory is full.");
  memoryBytes = wanted;
  return grow.call(this, pages);
};

let interpreter: Interpreter;
let starting: Promise<void> | undefined;

async function start(manifest: Manifest, cache: RequestCache): Promise<void> {
  const files = [manifest.loader, manifest.wasm, manifest.stdlib, ...manifest.packages];
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  let reportDue = false;
  const report = () => {
    reportDue = false;
    notify({ downloaded: received / total });
  };
  const get = (file: RuntimeFile) =>
    download(file, cache, (count) => {
      received += count;
      // Each report repaints the page, which takes time from the start itself.
      if (received >= total) report();
      else if (!reportDue) setTimeout(() => reportDue && report(), REPORT_MS);
      reportDue = received < total;
    });
  const unpack = async (file: RuntimeFile) => inflate(file, await get(file));

  const core = Promise.all([
    get(manifest.loader).then(importScript),
    get(manifest.wasm),
    unpack(manifest.stdlib),
  ]);
  const packages = Promise.all(manifest.packages.map(unpack));
  const started = core.then(async ([loader, wasm, stdlib]) => {
    const options = { indexURL: assetUrl("./"), createPyodideModule: loader.default };
    const emit = (emitted: string) => notify({ emitted });
    interpreter = await whileServing(wasm, stdlib, () => boot(loadPyodide, options, packages, emit));
  });
  await Promise.all([packages, started]);
}

const api = {
  start: (manifest: Manifest, cache: RequestCache): Promise<void> => (starting ??= start(manifest, cache)),

  handle: (request: string): Answer => ({ reply: interpreter.handle(request), memoryBytes }),
};

export type WorkerApi = typeof api;

expose(api);
// A failure is reported when the page takes the worker over and asks for the same start.
self.addEventListener(
  "message",
  ({ data }) => data.headStart && api.start(data.headStart, "default").catch(() => {}),
);
