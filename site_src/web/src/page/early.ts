// Runs inline, before Material for MkDocs starts, and mends what it has no settings for.
import { mendThemeAnchors, releaseScrollForAnchors } from "./theme-anchors";

declare const PAGES: string[];

// It reads its settings unguarded, and so fails to start where storage is blocked or corrupt.
const theme = window as unknown as {
  __md_get: (...parts: unknown[]) => unknown;
  __md_set: typeof theme.__md_get;
};
for (const name of ["__md_get", "__md_set"] as const) {
  const unguarded = theme[name];
  theme[name] = (...parts) => {
    try {
      return unguarded(...parts);
    } catch {
      return null;
    }
  };
}

const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
document.documentElement.toggleAttribute("data-lazy-layout", arrival?.type === "navigate");

const searchWanted = new Promise<void>((resolve) => {
  if (/[?&][qh]=/.test(location.search)) resolve();
  for (const type of ["focusin", "change", "input"]) {
    document.addEventListener(
      type,
      ({ target }) => (target as Element).closest?.(".md-search, #__search") && resolve(),
    );
  }
});

const open = XMLHttpRequest.prototype.open;
XMLHttpRequest.prototype.open = function (this: XMLHttpRequest, method: string, address: string | URL) {
  let url = String(address);
  // Moving between pages keeps Python alive only if the sitemap names the very address that the site is served at.
  if (url.endsWith("/sitemap.xml")) {
    const entries = PAGES.map((page) => `<url><loc>${new URL(`./${page}`, url)}</loc></url>`);
    url = URL.createObjectURL(new Blob([`<urlset>${entries.join("")}</urlset>`], { type: "text/xml" }));
  }
  // The search index outweighs a chapter, and indexing it would compete with Python's start.
  if (url.endsWith("/search_index.json")) {
    const send = this.send.bind(this);
    this.send = () => void searchWanted.then(() => send());
  }
  open.call(this, method, url, true);
};

mendThemeAnchors();
releaseScrollForAnchors();
