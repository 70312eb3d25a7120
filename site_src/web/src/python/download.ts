// Pyodide hangs on a missing or damaged file, so every file is fetched and checked here.
import { assetUrl, type RuntimeFile } from "./manifest";

type Bytes = Uint8Array<ArrayBuffer>;

const WASM = "application/wasm";

const brokeOff = (file: RuntimeFile) => () =>
  Promise.reject(new Error(`${file.name} could not be downloaded.`));

export class Downloads {
  constructor(
    private readonly cache: RequestCache,
    private readonly onBytes: (count: number) => void,
  ) {}

  async script(file: RuntimeFile): Promise<Blob> {
    return new Blob(await this.chunks(file), { type: "text/javascript" });
  }

  /** A browser compiles the server's own response as it arrives, and keeps the result for the next visit. */
  async wasm(file: RuntimeFile): Promise<{ response: Response; checked: Promise<void> }> {
    const response = await this.open(file);
    const checked = this.read(file, response.clone(), () => {});
    if (response.headers.get("Content-Type") === WASM) return { response, checked };
    return { response: new Response(response.body, { headers: { "Content-Type": WASM } }), checked };
  }

  /** Archives are gzipped whole, which is smaller than file by file and lets the browser do the inflating. */
  async archive(file: RuntimeFile): Promise<Bytes> {
    const chunks = await this.chunks(file);
    try {
      return await inflate(chunks);
    } catch {
      throw new Error(`${file.name} is damaged.`);
    }
  }

  private async chunks(file: RuntimeFile): Promise<Bytes[]> {
    const chunks: Bytes[] = [];
    await this.read(file, await this.open(file), (chunk) => chunks.push(chunk));
    return chunks;
  }

  private async open(file: RuntimeFile): Promise<Response> {
    const options = { cache: this.cache, priority: "low" } as const;
    const response = await fetch(assetUrl(file.name), options).catch(brokeOff(file));
    if (!response.ok) throw new Error(`${file.name} is missing (HTTP ${response.status}).`);
    return response;
  }

  private async read(file: RuntimeFile, response: Response, take: (chunk: Bytes) => void): Promise<void> {
    const reader = response.body?.getReader();
    let received = 0;
    for (;;) {
      const chunk = (await reader?.read().catch(brokeOff(file)))?.value;
      if (!chunk) break;
      take(chunk);
      received += chunk.length;
      this.onBytes(chunk.length);
    }
    if (received !== file.size)
      throw new Error(`${file.name} arrived with ${received} of ${file.size} bytes.`);
  }
}

/** Works piece by piece, since each whole copy of these megabytes adds to the wait. */
async function inflate(chunks: Bytes[]): Promise<Bytes> {
  const packed = new ReadableStream<BufferSource>({
    start(controller) {
      for (const chunk of chunks) controller.enqueue(chunk);
      controller.close();
    },
  });
  const reader = packed.pipeThrough(new DecompressionStream("gzip")).getReader();
  const pieces: Uint8Array[] = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) pieces.push(next.value);
  const bytes = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let position = 0;
  for (const piece of pieces) {
    bytes.set(piece, position);
    position += piece.length;
  }
  return bytes;
}
