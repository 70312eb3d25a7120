// Everything that needs Plot or KaTeX in the browser. It is loaded when the first figure wakes.
import morphdom from "morphdom";
import type { Html } from "../html";

export { renderRun } from "../cell/output";
export { renderBlock, renderScene } from "./render";
export { rich } from "./text";

const HEADER_PX = 48;

/** Changes only what differs, so that focus, a drag in progress and scroll positions survive. */
export function paint(target: HTMLElement, content: Html): void {
  const next = target.cloneNode(false) as HTMLElement;
  next.innerHTML = content.text;
  const focused = target.contains(document.activeElement) ? document.activeElement : null;
  const place = focused ? stopsIn(target).indexOf(focused as HTMLElement) : -1;
  const followed = focused?.matches(":focus-visible") && isInSight(focused);
  morphdom(target, next, {
    childrenOnly: true,
    onBeforeElUpdated(from, to) {
      // Roving focus in a grid, and the tab stop of a box that scrolls, belong to the page.
      const stop = from.getAttribute("tabindex");
      const sameKind = from.hasAttribute("data-bit")
        ? to.hasAttribute("data-bit")
        : from.className === to.className;
      if (stop && sameKind) to.setAttribute("tabindex", stop);
      return !from.isEqualNode(to);
    },
  });
  if (focused && !focused.isConnected) keepFocusNear(target, place);
  else if (focused && followed && !isInSight(focused)) focused.scrollIntoView({ block: "nearest" });
}

/** Clear of the top edge, where a site has its header. */
function isInSight(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return top >= HEADER_PX && bottom <= innerHeight;
}

const stopsIn = (root: HTMLElement) => [...root.querySelectorAll<HTMLElement>("button:not([hidden])")];

/** The focused button has left the figure, and the keyboard would otherwise start again from the page's top. */
function keepFocusNear(target: HTMLElement, place: number): void {
  const stops = stopsIn(target);
  const nearest = stops[place] ?? stops.at(-1);
  if (!nearest) target.tabIndex = -1;
  (nearest ?? target).focus();
}
