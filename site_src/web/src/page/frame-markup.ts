// The parts of the frame that widgets and cells share.
import { attributes, type Html, html } from "../html";

export const statusLine = html`<span class="pac-status"><span data-status></span>
  <progress max="1" aria-label="Progress" hidden></progress></span>`;

export function toolButton(
  job: string,
  text: string,
  state: { hidden?: boolean; disabled?: boolean } = {},
): Html {
  return html`<button type="button" class="pac-tool" data-tool="${job}"${attributes(state)}>${text}</button>`;
}
