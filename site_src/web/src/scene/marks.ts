import * as Plot from "@observablehq/plot";
import { Html, html } from "../html";
import { textWidth, within } from "./axes";
import { type Frame, pixelOf } from "./frame";
import { colour, dashes, symbols } from "./style";
import type { Mark, Numbers } from "./types";

type Rule = Extract<Mark, { kind: "rule" }>;

const SVG = "http://www.w3.org/2000/svg";
const LINE_HEIGHT = 15;
const waiting: Html[] = [];

/** Markup that is made here leaves an empty group for `withDrawnMarkup`, to save parsing it twice. */
function drawn(content: Html): Plot.RenderFunction {
  return (_index, _scales, _values, _dimensions, { document }) => {
    const group = document.createElementNS(SVG, "g");
    group.setAttribute("data-drawn", String(waiting.push(content) - 1));
    return group;
  };
}

/** The text of the drawing that Plot has just made. */
export function withDrawnMarkup(svg: Element): Html {
  const contents = waiting.splice(0);
  const fill = (_slot: string, index: string) => `<g>${contents[Number(index)]?.text}</g>`;
  return new Html(svg.outerHTML.replace(/<g data-drawn="(\d+)"(?: \/>|><\/g>)/g, fill));
}

/** Clips with a nested viewport. Plot's own clipping needs ids, which clash between built and live figures. */
function clippedTo(frame: Frame, inner?: Plot.RenderFunction): Plot.RenderFunction {
  return (index, scales, values, dimensions, context, next) => {
    const content = (inner ?? next)?.(index, scales, values, dimensions, context);
    const viewport = context.document.createElementNS(SVG, "svg");
    const box = [frame.left - 1, frame.top - 1, frame.right - frame.left + 2, frame.bottom - frame.top + 2];
    for (const [at, name] of ["x", "y", "width", "height"].entries())
      viewport.setAttribute(name, `${box[at]}`);
    viewport.setAttribute("viewBox", box.join(" "));
    if (content) viewport.append(content);
    return viewport;
  };
}

function visible(frame: Frame, xs: Numbers, ys: Numbers): [number, number][] {
  return xs.flatMap((x, index) => {
    const y = ys[index];
    return x != null && y != null && within(frame.x, x) && within(frame.y, y) ? [pixelOf(frame, x, y)] : [];
  });
}

export function plotMark(mark: Mark, frame: Frame): Plot.Markish {
  const tone = colour(mark.tone);
  const render = clippedTo(frame);
  const opacity = mark.faint ? 0.35 : undefined;
  const stroke = { stroke: tone, strokeDasharray: dashes(mark), strokeLinecap: "round", opacity, render };
  const shape = {
    ...stroke,
    stroke: mark.dash ? tone : "none",
    strokeWidth: 1.6,
    fill: tone,
    fillOpacity: mark.fill,
  };
  if (mark.kind === "rule") {
    const rule = mark.axis === "x" ? Plot.ruleX : Plot.ruleY;
    return rule([mark.at], { ...stroke, strokeWidth: 1.3 });
  }
  const { x, y } = mark;
  // A zero has no place on a logarithmic axis, so a shape that reaches it is taken to the edge.
  const floored = (values: Numbers, { log, low }: Frame["x"]) =>
    log ? values.map((value) => (value === null ? null : Math.max(value, low / 10))) : values;
  const [onX, onY] = [(v: Numbers) => floored(v, frame.x), (v: Numbers) => floored(v, frame.y)];
  const curve = "steps" in mark && mark.steps ? "step-after" : "linear";
  switch (mark.kind) {
    case "line":
      return Plot.line(x, { ...stroke, x, y: onY(y), curve, strokeWidth: mark.width ?? 2.2 });
    case "band":
      return Plot.areaY(x, { x, y1: onY(y), y2: onY(mark.y2), curve, fill: tone, fillOpacity: 0.15, render });
    case "boxes":
      return Plot.rect(x, { ...shape, x1: onX(x), y1: onY(y), x2: onX(mark.x2), y2: onY(mark.y2) });
    case "polygon":
      return Plot.line(x, { ...shape, x, y, curve: "linear-closed" });
    case "circle": {
      const [cx, cy] = pixelOf(frame, x[0] ?? 0, y[0] ?? 0);
      const [east, north] = pixelOf(frame, (x[0] ?? 0) + mark.radius, (y[0] ?? 0) + mark.radius);
      const [atX, atY, rx, ry] = [cx, cy, east - cx, cy - north].map((pixels) => pixels.toFixed(2));
      const ellipse = html`<ellipse cx="${atX}" cy="${atY}" rx="${rx}" ry="${ry}" fill="${tone}"
        fill-opacity="${mark.fill}" stroke="${shape.stroke}" stroke-width="1.6"
        stroke-dasharray="${dashes(mark) ?? "none"}"></ellipse>`;
      return clippedTo(frame, drawn(ellipse));
    }
    case "segments": {
      const ends = { x1: onX(x), y1: onY(y), x2: onX(mark.x2), y2: onY(mark.y2) };
      const line = { ...stroke, ...ends, strokeWidth: mark.width ?? 1.6 };
      return mark.arrow ? Plot.arrow(x, { ...line, headLength: 9 }) : Plot.link(x, line);
    }
    case "dots": {
      const dots = symbols(mark.symbol, mark.size, mark.tone, visible(frame, x, y));
      return drawn(html`<g opacity="${mark.faint ? 0.45 : 1}">${dots}</g>`);
    }
    case "estimates":
      return [
        Plot.ruleX(x, { x, y1: onY(mark.low), y2: onY(mark.high), stroke: tone, strokeWidth: 1.5, render }),
        drawn(symbols("circle", 3.5, mark.tone, visible(frame, x, y))),
      ];
    case "text": {
      const labels = x.flatMap((atX, index) =>
        visible(frame, [atX], [y[index] ?? null]).map(([left, top]) => {
          const text = mark.texts[index] ?? mark.texts[0] ?? "";
          return label(frame, text, left + mark.dx, top + mark.dy, mark.anchor, mark.tone, mark.bold);
        }),
      );
      return drawn(html`${labels}`);
    }
  }
}

const SHARE_BEFORE = { start: 0, middle: 0.5, end: 1 };
type Anchor = keyof typeof SHARE_BEFORE;

/** Text with a halo, nudged so that it stays inside the drawing. */
function label(frame: Frame, text: string, x: number, y: number, anchor: Anchor, tone: string, bold = false) {
  const width = textWidth(text) * 0.95;
  const before = width * SHARE_BEFORE[anchor];
  const left = Math.max(before + 1, Math.min(x, frame.width - (width - before) - 1));
  const top = Math.max(8, Math.min(y, frame.height - 8));
  return html`<text class="pac-label" x="${left.toFixed(1)}" y="${top.toFixed(1)}" dy="0.33em"
    text-anchor="${anchor}" fill="${colour(tone)}" font-weight="${bold ? 650 : 500}">${text}</text>`;
}

/** The texts of all rules, drawn last. Each moves along its rule or across it until it is clear of the others. */
export function ruleLabels(marks: Mark[], frame: Frame): Plot.Markish {
  const taken: { left: number; right: number; y: number }[] = [];
  const place = (rule: Rule, text: string) => {
    const width = textWidth(text);
    const [ruleX, ruleY] = pixelOf(frame, rule.at, rule.at);
    const atEnd = rule.side === "end";
    const upright = rule.axis === "x";
    const endsAtX = upright ? ruleX + width + 6 > frame.width : atEnd;
    const x = upright ? ruleX + (endsAtX ? -5 : 5) : atEnd ? frame.right - 3 : frame.left + 5;
    const left = endsAtX ? x - width : x;
    let y = upright
      ? atEnd
        ? frame.top + 8
        : frame.bottom - 10
      : ruleY + (ruleY - 16 < frame.top ? 10 : -9);
    const collides = () =>
      taken.some((box) => box.left < left + width && left < box.right && Math.abs(box.y - y) < LINE_HEIGHT);
    const nudge = y < (frame.top + frame.bottom) / 2 ? 3 : -3;
    while (collides()) y += nudge;
    taken.push({ left, right: left + width, y });
    return label(frame, text, x, y, endsAtX ? "end" : "start", rule.tone);
  };
  const labels = marks.map(
    (mark) =>
      mark.kind === "rule" && mark.text && within(frame[mark.axis], mark.at) && place(mark, mark.text),
  );
  return drawn(html`${labels}`);
}
