import { expose } from "comlink";
import { loadPyodide } from "pyodide";
import { boot, type Interpreter } from "./boot";
import { Downloads } from "./download";
import { assetUrl, type Manifest } from "./manifest";

/** Sent to the page unasked, even while Python is in the middle of a call. */
export type Notice = { downloaded: number } | { emitted: string };

export interface Answer {
  reply: string;
  /** The size that Python's memory has grown to. It never shrinks. */
  memoryBytes: number;
}

const REPORT_MS = 250;

const notify = (notice: Notice) => self.postMessage(notice);

/** Pyodide takes its core files only by address, so while it starts, `fetch` answers with these. */
async function whileServing<Result>(
  wasm: Promise<Response>,
  stdlib: Promise<Response>,
  work: () => Promise<Result>,
): Promise<Result> {
  const original = self.fetch;
  self.fetch = (address) => (String(address).endsWith(".wasm") ? wasm : stdlib);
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
  const downloads = new Downloads(cache, (count) => {
    received += count;
    // Each report repaints the page, which takes time from the start itself.
    if (received >= total) report();
    else if (!reportDue) setTimeout(() => reportDue && report(), REPORT_MS);
    reportDue = received < total;
  });

  const loader = downloads.script(manifest.loader).then((script) => import(URL.createObjectURL(script)));
  const wasm = downloads.wasm(manifest.wasm);
  const stdlib = downloads.archive(manifest.stdlib).then((bytes) => new Response(bytes));
  const packages = Promise.all(manifest.packages.map((file) => downloads.archive(file)));
  const started = loader.then(async ({ default: createPyodideModule }) => {
    const options = { indexURL: assetUrl("./"), createPyodideModule };
    const emit = (emitted: string) => notify({ emitted });
    // Pyodide is left waiting for a file that has failed, as its own complaint would not name the cause.
    const orNever = (file: Promise<Response>) => file.catch(() => new Promise<Response>(() => {}));
    const compiling = wasm.then(({ response }) => response);
    interpreter = await whileServing(orNever(compiling), orNever(stdlib), () =>
      boot(loadPyodide, options, packages, emit),
    );
  });
  await Promise.all([wasm.then(({ checked }) => checked), stdlib, packages, started]);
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
