// Pyodide hangs on a missing or damaged file, so every file is fetched and checked here first.
import { assetUrl, type RuntimeFile } from "./manifest";

export async function download(
  file: RuntimeFile,
  cache: RequestCache,
  onBytes: (count: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const brokeOff = () => Promise.reject(new Error(`${file.name} could not be downloaded.`));
  const response = await fetch(assetUrl(file.name), { cache, priority: "low" }).catch(brokeOff);
  if (!response.ok || !response.body) throw new Error(`${file.name} is missing (HTTP ${response.status}).`);
  const bytes = new Uint8Array(file.size);
  const reader = response.body.getReader();
  let received = 0;
  for (;;) {
    const { value } = await reader.read().catch(brokeOff);
    if (!value) break;
    if (received + value.length <= file.size) bytes.set(value, received);
    received += value.length;
    onBytes(value.length);
  }
  if (received !== file.size) throw new Error(`${file.name} arrived with ${received} of ${file.size} bytes.`);
  return bytes;
}

/** Archives are gzipped whole, which is smaller than file by file and lets the browser do the inflating. */
export async function inflate(
  file: RuntimeFile,
  bytes: Uint8Array<ArrayBuffer>,
): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch {
    throw new Error(`${file.name} is damaged.`);
  }
}
