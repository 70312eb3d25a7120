export function afterPaint(): Promise<void> {
  // A background tab paints nothing, and so never calls back.
  if (document.hidden) return Promise.resolve();
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
