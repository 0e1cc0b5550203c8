/** Turns a layout into SVG elements. The user's text goes only into text nodes and attribute values. */
import {
  ARROWHEAD,
  BOX_PADDING,
  CAPTION_PADDING,
  LINE_HEIGHT,
  type Point,
  TITLE_HEIGHT,
} from "./geometry";
import type { Layout, PlacedArrow, PlacedBox } from "./layout";
import { CHANGE_WORDS, type Line } from "./scene";

const RADIUS = 5;
const TAG_GAP = 12;
/** The stylesheet has a colour for this many depths of loop; deeper ones reuse them. */
const LOOP_COLOURS = 3;
const TURN = { down: 0, left: 90, up: 180 };
/** An instruction's result, its opcode, and the rest. */
const INSTRUCTION = /^(.*?\S = )?([a-z][\w.]*)(.*)$/;

export function drawGraph(layout: Layout): SVGElement {
  // Arrows that show a problem lie on top of those that they cross.
  const arrows = layout.arrows.toSorted((a, b) => Number(!!a.severity) - Number(!!b.severity));
  return element("g", { class: "graph" }, ...layout.boxes.map(drawBox), ...arrows.map(drawArrow));
}

export function element(
  name: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.append(...children);
  return made;
}

function drawBox(box: PlacedBox): SVGElement {
  const { width, height } = box;
  const loop = box.loopDepth > 0 && `loop-${((box.loopDepth - 1) % LOOP_COLOURS) + 1}`;
  return element(
    "g",
    {
      class: classes("block", loop, !box.reachable && "unreachable", box.change, box.severity),
      transform: `translate(${box.x} ${box.y})`,
      role: "button",
      tabindex: 0,
      "aria-label": box.name,
      "data-id": box.id,
    },
    element("title", {}, box.tooltip),
    element("rect", {
      class: "halo",
      x: -4,
      y: -4,
      width: width + 8,
      height: height + 8,
      rx: RADIUS + 4,
    }),
    element("rect", { class: "paper", width, height, rx: RADIUS }),
    element("path", { class: "band", d: titleBand(width, box.lines.length === 0 ? RADIUS : 0) }),
    element("rect", { class: "frame", width, height, rx: RADIUS }),
    element("text", { class: "name", x: BOX_PADDING.x, y: TITLE_HEIGHT - 8 }, box.title),
    element(
      "text",
      { class: "tag", x: width - BOX_PADDING.x, y: TITLE_HEIGHT - 8 },
      box.tag,
      ...drawChange(box),
    ),
    ...drawLines(box.lines, { x: BOX_PADDING.x, y: TITLE_HEIGHT + BOX_PADDING.y }),
  );
}

function drawChange({ change, tag }: PlacedBox): SVGElement[] {
  const dx = tag === "" ? 0 : TAG_GAP;
  return change ? [element("tspan", { class: "change", dx }, CHANGE_WORDS[change])] : [];
}

/** The strip behind a box's name, whose lower corners are round only if the box ends there. */
function titleBand(width: number, lowerRadius: number): string {
  const corner = (radius: number, x: number, y: number): string =>
    `A${radius},${radius} 0 0 1 ${x},${y}`;
  return [
    `M0,${RADIUS} ${corner(RADIUS, RADIUS, 0)}`,
    `H${width - RADIUS} ${corner(RADIUS, width, RADIUS)}`,
    `V${TITLE_HEIGHT - lowerRadius} ${corner(lowerRadius, width - lowerRadius, TITLE_HEIGHT)}`,
    `H${lowerRadius} ${corner(lowerRadius, 0, TITLE_HEIGHT - lowerRadius)} Z`,
  ].join(" ");
}

function drawArrow(arrow: PlacedArrow): SVGElement {
  const { path, tip, heading } = arrow.route;
  const { length, halfWidth } = ARROWHEAD;
  const drawn = element(
    "g",
    {
      class: classes(
        "edge",
        arrow.back && "back",
        !arrow.reachable && "unreachable",
        arrow.severity,
      ),
    },
    element("title", {}, arrow.tooltip),
    element("path", { class: "line", d: path }),
    element("path", {
      class: "head",
      d: `M0,0 L${-halfWidth},${-length} H${halfWidth} Z`,
      transform: `translate(${tip.x} ${tip.y}) rotate(${TURN[heading]})`,
    }),
  );
  if (arrow.caption.length > 0) {
    const { x, y, width, height } = arrow.captionRect;
    drawn.append(
      element("rect", { class: "caption", x, y, width, height, rx: RADIUS }),
      ...drawLines(arrow.caption, { x: x + width / 2, y: y + CAPTION_PADDING.y }),
    );
  }
  return drawn;
}

function drawLines(lines: Line[], origin: Point): SVGElement[] {
  return lines.map((line, index) => {
    const baseline = origin.y + (index + 1) * LINE_HEIGHT - 4;
    return element("text", { class: line.kind, x: origin.x, y: baseline }, ...highlight(line));
  });
}

function highlight({ text, kind }: Line): (SVGElement | string)[] {
  const [, result = "", opcode, rest = ""] = INSTRUCTION.exec(text) ?? [];
  if (kind !== "instruction" || opcode === undefined) return [text];
  return [
    result,
    element("tspan", { class: classes("opcode", opcode === "phi" && "phi") }, opcode),
    rest,
  ];
}

function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
