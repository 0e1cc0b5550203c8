/** Makes an SVG file of the graph that looks as it does now, without the theme or our stylesheet. */
import { element } from "./draw";
import type { Size } from "./geometry";

const PAINT = ["fill", "fill-opacity", "stroke", "stroke-width", "stroke-dasharray"];
const TYPE = ["fill", "font-size", "font-style", "font-weight", "text-anchor"];
const INTERACTION = ["class", "role", "tabindex", "aria-label", "data-id"];
/** Legal in a quoted LLVM name, but not in XML. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function standaloneSvg(stage: Element, { width, height }: Size): string {
  const paper = getComputedStyle(stage.closest(".graph-view") ?? stage).backgroundColor;
  const svg = element(
    "svg",
    {
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      "font-family": getComputedStyle(stage).fontFamily,
    },
    element("rect", { width, height, fill: paper }),
    ...Array.from(stage.children, withStylesAsAttributes),
  );
  return new XMLSerializer().serializeToString(svg).replace(NOT_XML, "\ufffd");
}

function withStylesAsAttributes(original: Node): Node {
  const copy = original.cloneNode();
  if (!(original instanceof Element && copy instanceof Element)) return copy;

  const style = getComputedStyle(original);
  const properties = original.matches("rect, path")
    ? PAINT
    : original.matches("text, tspan")
      ? TYPE
      : [];
  for (const property of properties) copy.setAttribute(property, style.getPropertyValue(property));
  for (const attribute of INTERACTION) copy.removeAttribute(attribute);

  // The halo marks the cursor, which a file does not have.
  const children = Array.from(original.childNodes).filter(
    (child) => !(child instanceof Element && child.matches(".halo")),
  );
  copy.append(...children.map(withStylesAsAttributes));
  return copy;
}
