// A chapter has hundreds of formulas, and the theme lays the whole page out several times as it starts. So while
// `<html data-settling>` is set, what is off the screen is skipped (see `prose.css`), and then laid out in pieces.
import { savesData } from "../python/saves-data";

const NOT_YET_LIVE = "pac-widget:is([data-state=static], [data-state=loading])";
const BLOCKS_AT_ONCE = 12;
const WAIT_MS = 100;
// A start that takes longer is waiting for the network, and leaves the processor free.
const PYTHON_START_MS = 6000;

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export async function settle(article: HTMLElement): Promise<void> {
  const root = document.documentElement;
  // Going back restores a position in pixels, which needs the true heights. `early.ts` decides for the first page.
  if (document.readyState === "complete") root.toggleAttribute("data-settling", history.state === null);
  const patientUntil = performance.now() + (savesData() ? 0 : PYTHON_START_MS);
  const pythonWorks = () =>
    article.querySelector("pac-widget[data-state=busy]") ||
    (performance.now() < patientUntil && article.querySelector(NOT_YET_LIVE));
  do await pause(WAIT_MS);
  while (pythonWorks() && article.isConnected);
  for (const [index, block] of [...article.children].entries()) {
    if (!article.isConnected) return;
    block.toggleAttribute("data-laid-out", true);
    if (index % BLOCKS_AT_ONCE === 0 && !document.hidden) await new Promise(requestAnimationFrame);
  }
  if (article.isConnected) root.removeAttribute("data-settling");
}
