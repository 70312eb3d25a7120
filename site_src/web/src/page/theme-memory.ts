// For each page, Material for MkDocs listens to the screen's width and never stops. That keeps the page's
// sidebars alive, and through them every page that the reader has left.

interface Stream {
  subscribe(...observers: unknown[]): { add(onEnd: () => void): void };
}

/** Makes each of those listeners end with the subscription that added it. */
export function mendThemeMemory(): void {
  const { screen$, tablet$ } = window as { screen$?: Stream; tablet$?: Stream };
  for (const stream of [screen$, tablet$]) {
    if (!stream) continue;
    const subscribe = stream.subscribe.bind(stream);
    stream.subscribe = (...observers) => {
      const ended = new AbortController();
      const queries = MediaQueryList.prototype;
      const { addListener } = queries;
      queries.addListener = function (listener) {
        if (listener) this.addEventListener("change", listener, { signal: ended.signal });
      };
      try {
        const subscription = subscribe(...observers);
        subscription.add(() => ended.abort());
        return subscription;
      } finally {
        queries.addListener = addListener;
      }
    };
  }
}
