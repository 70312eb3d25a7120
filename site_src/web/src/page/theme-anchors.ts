// Material for MkDocs does not know which page it started on. It takes the first link within that page for a move
// to another, and builds the page again, without the reader's focus, results or chosen file.
import { linkWithinPage } from "./query";

interface Moves {
  subscribe(onMove: () => void): unknown;
}

/**
 * Until the theme has made a move of its own, the browser follows such links, and Back and Forward among them.
 * This must run before the theme does, since the window calls its listeners in the order they were added.
 */
export function mendThemeAnchors(): void {
  const firstPage = location.pathname;
  const moved = new AbortController();
  const early = { capture: true, signal: moved.signal };
  addEventListener("DOMContentLoaded", () =>
    (window as { location$?: Moves }).location$?.subscribe(() => moved.abort()),
  );

  const onClick = (event: Event) => {
    const link = linkWithinPage(event);
    if (!link) return;
    // The theme leaves a link with a target alone.
    link.target ||= "_self";
    // With another query the browser would load the page again.
    link.search = location.search;
    document.querySelector<HTMLElement>("#__drawer:checked")?.click();
  };
  const onHistory = (event: PopStateEvent) => {
    if (location.pathname !== firstPage) return;
    event.stopImmediatePropagation();
    // An entry from before a reload, whose position the theme took charge of.
    if (history.scrollRestoration === "manual" && event.state) scrollTo(0, event.state.y);
  };
  document.addEventListener("click", onClick, early);
  addEventListener("popstate", onHistory, early);
}

/** On a small screen the theme holds the page still under its search, and lets go too late for a link within it. */
export function releaseScrollForAnchors(): void {
  const release = (event: Event) => {
    const { body } = document;
    if (!linkWithinPage(event) || !body.hasAttribute("data-md-scrolllock")) return;
    const top = -Number.parseFloat(body.style.top);
    body.removeAttribute("data-md-scrolllock");
    body.style.top = "";
    scrollTo(0, top);
  };
  document.addEventListener("click", release, { capture: true });
}
