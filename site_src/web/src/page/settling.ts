// A chapter has hundreds of formulas, and the theme lays the whole page out several times as it starts. So under
// `<html data-lazy-layout>` what is off the screen is skipped (see `prose.css`), and later laid out in pieces.
import { python } from "../python/hosts";
import { savesData } from "../python/saves-data";
import { afterPaint } from "./after-paint";

const NOT_YET_LIVE = "pac-widget:is([data-state=static], [data-state=loading])";
const BLOCKS_AT_ONCE = 12;
const QUIET_MS = 150;
// A start that takes longer is waiting for the network, and leaves the processor free.
const PYTHON_START_MS = 6000;

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** A link lands on its target only if all that is above it has its true height. */
function layOutUpToTarget(article: HTMLElement): void {
  const target = document.getElementById(location.hash.slice(1));
  const blocks = [...article.children];
  const last = blocks.findIndex((block) => block.contains(target));
  for (const block of blocks.slice(0, last + 1)) block.toggleAttribute("data-laid-out", true);
}

export async function settle(article: HTMLElement): Promise<void> {
  // Going back restores a position in pixels, which needs the true heights. `early.ts` decides for the first page.
  if (document.readyState === "complete")
    document.documentElement.toggleAttribute("data-lazy-layout", history.state === null);
  layOutUpToTarget(article);
  const patientUntil = performance.now() + (savesData() ? 0 : PYTHON_START_MS);
  const figuresComeFirst = () =>
    python.quietMs < QUIET_MS || (performance.now() < patientUntil && article.querySelector(NOT_YET_LIVE));
  await pause(QUIET_MS);
  while (article.isConnected) {
    const blocks = [...article.querySelectorAll(":scope > :not([data-laid-out])")];
    if (blocks.length === 0) return;
    if (figuresComeFirst()) await pause(QUIET_MS);
    else {
      for (const block of blocks.slice(0, BLOCKS_AT_ONCE)) block.toggleAttribute("data-laid-out", true);
      await afterPaint();
    }
  }
}
