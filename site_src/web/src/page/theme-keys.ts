/** The theme would take s, f, n, p and other keys for its shortcuts. */
export function keepKeysFromTheme(element: HTMLElement): void {
  element.onkeydown = (event) => event.stopPropagation();
}
