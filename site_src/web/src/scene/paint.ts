// Everything that needs Plot or KaTeX in the browser. It is loaded when the first figure wakes.
import morphdom from "morphdom";
import type { Html } from "../html";
import { keepingFocus } from "./focus";

export { renderRun } from "../cell/output";
export { renderBlock, renderScene } from "./render";
export { rich } from "./text";

// Roving focus in a grid, and the tab stop of a box that scrolls, belong to the page.
function onBeforeElUpdated(from: HTMLElement, to: HTMLElement): boolean {
  const stop = from.getAttribute("tabindex");
  const sameKind = from.hasAttribute("data-bit")
    ? to.hasAttribute("data-bit")
    : from.className === to.className;
  if (stop && sameKind) to.setAttribute("tabindex", stop);
  return !from.isEqualNode(to);
}

/** Changes only what differs, so that focus, a drag in progress and scroll positions survive. */
export function paint(target: HTMLElement, content: Html): void {
  const next = target.cloneNode(false) as HTMLElement;
  next.innerHTML = content.text;
  keepingFocus(target, () => morphdom(target, next, { childrenOnly: true, onBeforeElUpdated }));
}
