// Starts Python in the same way for a reader's browser and for the build.
import { unzipSync } from "fflate";
import type { loadPyodide, PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";

type Options = NonNullable<Parameters<typeof loadPyodide>[0]>;

export interface Interpreter {
  pyodide: PyodideAPI;
  handle(request: string): string;
}

export async function boot(
  load: typeof loadPyodide,
  options: Options,
  packages: Promise<Uint8Array[]>,
  emit: (message: string) => void,
): Promise<Interpreter> {
  const pyodide = await load({
    ...options,
    // Nothing is installed from an index, so the list of Pyodide's own packages is left out.
    lockFileContents: JSON.stringify({ info, packages: {} }),
    packageBaseUrl: options.indexURL,
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
    stdin: () => null,
  });
  const root: string = pyodide.runPython("import sys; sys.path[-1]");
  const folders = new Set<string>();
  for (const archive of await packages) {
    for (const [name, bytes] of Object.entries(unzipSync(archive))) {
      const path = `${root}/${name}`;
      const folder = path.slice(0, path.lastIndexOf("/"));
      if (!folders.has(folder)) pyodide.FS.mkdirTree(folder);
      folders.add(folder);
      pyodide.FS.writeFile(path, bytes, { canOwn: true });
    }
  }
  pyodide.registerJsModule("_pac_page", { emit });
  const handle = pyodide.runPython("import sitecustomize; sitecustomize.after_pyodide()");
  return { pyodide, handle };
}
