// State that differs from the default lives in the query, as `?<key>.<parameter>=<text>`.
import { closest } from "../html";
import type { Values } from "../scene/types";

// Safari throws if the address changes more than 100 times in ten seconds.
const MIN_GAP_MS = 150;

let pending: URL | undefined;
let waiting = false;

export function readQuery(key: string, search = location.search): Values {
  const own = [...new URLSearchParams(search)].filter(([name]) => name.startsWith(`${key}.`));
  return Object.fromEntries(own.map(([name, text]) => [name.slice(key.length + 1), text]));
}

function withValues(address: string | URL, key: string, values: Values): URL {
  const url = new URL(address);
  for (const name of Object.keys(readQuery(key, url.search))) url.searchParams.delete(`${key}.${name}`);
  for (const [name, text] of Object.entries(values)) url.searchParams.set(`${key}.${name}`, text);
  return url;
}

function flush(): void {
  waiting = pending?.pathname === location.pathname;
  if (pending && waiting) {
    history.replaceState(history.state, "", pending.pathname + pending.search + location.hash);
    setTimeout(flush, MIN_GAP_MS);
  }
  pending = undefined;
}

export function writeQuery(key: string, values: Values): void {
  pending = withValues(pending?.pathname === location.pathname ? pending : location.href, key, values);
  if (!waiting) flush();
}

/** The address of one widget or cell in its present state. */
export function linkTo(key: string, values: Values): URL {
  return withValues(`${location.origin}${location.pathname}#${key}`, key, values);
}

/** The clicked link, if it leads to a place on the present page. */
export function linkWithinPage(click: Event): HTMLAnchorElement | undefined {
  const link = closest<HTMLAnchorElement>(click, "a[href]:not(.pac-try)");
  return link?.hash && link.origin + link.pathname === location.origin + location.pathname ? link : undefined;
}

/** The theme follows a link within the page to an address with no query, and a reload would then lose the state. */
export function keepQueryWithinPage(): void {
  const carry = (event: Event) => {
    const link = linkWithinPage(event);
    if (link) link.search = location.search;
  };
  document.addEventListener("click", carry, { capture: true });
}
