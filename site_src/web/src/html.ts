/** Markup that is safe to insert. Any plain string put into the `html` template is escaped. */
export class Html {
  constructor(readonly text: string) {}
}

export type Content = Html | string | number | false | null | undefined | readonly Content[];

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

function markup(content: Content): string {
  if (content instanceof Html) return content.text;
  if (typeof content === "number") return String(content);
  if (Array.isArray(content)) return content.map(markup).join("");
  if (content === false || content === null || content === undefined) return "";
  return String(content).replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}

const tidied = new WeakMap<TemplateStringsArray, string[]>();

/** Line breaks in the template only lay out the source: they vanish between tags, and are a space elsewhere. */
export function html(source: TemplateStringsArray, ...contents: Content[]): Html {
  let parts = tidied.get(source);
  if (!parts) {
    parts = source.map((part) => part.replace(/(?<=>)\n\s*|\n\s*(?=<)/g, "").replace(/\n\s*/g, " "));
    tidied.set(source, parts);
  }
  return new Html(parts.reduce((text, part, index) => text + markup(contents[index - 1]) + part));
}

/** Attributes, each with a space before it. `true` gives a bare name; `false` and nothing leave it out. */
export function attributes(values: Record<string, string | number | boolean | null | undefined>): Html {
  const present = Object.entries(values).filter(([, value]) => value !== false && value != null);
  return html`${present.map(([name, value]) => html` ${name}="${value === true ? "" : value}"`)}`;
}

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

/** A descendant that the built markup always has. */
export function part<Kind extends Element = HTMLElement>(root: ParentNode, selector: string): Kind {
  const found = root.querySelector<Kind>(selector);
  if (!found) throw new Error(`The page lacks ${selector}.`);
  return found;
}

export function closest<Kind extends Element = HTMLElement>(event: Event, selector: string): Kind | null {
  return event.target instanceof Element ? event.target.closest<Kind>(selector) : null;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
