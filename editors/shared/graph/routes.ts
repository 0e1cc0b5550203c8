/**
 * Shapes the arrows. An arrow runs straight through each row of boxes or captions and bends only in
 * the empty space between rows, so it never cuts a box, however much their heights differ.
 */
import { ARROWHEAD, centre, clamp, type Point, type Rect } from "./geometry";

/** How far right of its box the arrow of a one-block loop needs room. */
export const LOOP_REACH = 34;
const PORT_GAP = 18;
const CORNER = 14;

/** Where an arrow passes through a row. */
export interface Stop {
  x: number;
  top: number;
  bottom: number;
}

export interface Course {
  from: End;
  to: End;
  stops: Stop[];
}

interface End {
  box: Rect;
  rowBottom: number;
}

export interface Route {
  /** The line as SVG path data. It ends where the arrowhead begins. */
  path: string;
  tip: Point;
  heading: "down" | "up" | "left";
}

/** Where an arrow meets a box. */
interface Port {
  x: number;
}

export function routeAcrossRows<C extends Course>(courses: C[]): { course: C; route: Route }[] {
  const tops = new Map<Rect, Port[]>();
  const bottoms = new Map<Rect, Port[]>();
  const claim = (sides: Map<Rect, Port[]>, box: Rect, nearest: Stop | undefined): Port => {
    const port = { x: (nearest ?? centre(box)).x };
    sides.set(box, [...(sides.get(box) ?? []), port]);
    return port;
  };

  const plans = courses.map((course) => {
    const downward = course.from.box.y < course.to.box.y;
    const [upper, lower] = downward ? [course.from, course.to] : [course.to, course.from];
    const stops = course.stops.toSorted((a, b) => a.top - b.top);
    const start = claim(bottoms, upper.box, stops.at(0));
    const end = claim(tops, lower.box, stops.at(-1));
    return { course, downward, upper, lower, stops, start, end };
  });
  for (const [box, ports] of [...tops, ...bottoms]) spreadAlong(box, ports);

  return plans.map(({ course, downward, upper, lower, stops, start, end }) => {
    const first = { x: start.x, y: upper.box.y + upper.box.height };
    const last = { x: end.x, y: lower.box.y };
    const top = first.y + (downward ? 0 : ARROWHEAD.length);
    const bottom = last.y - (downward ? ARROWHEAD.length : 0);
    const path = threadThrough([
      { x: first.x, top, bottom: Math.max(top, upper.rowBottom) },
      // A row without height holds nothing to avoid, and skipping it makes for a gentler bend.
      ...stops.filter((stop) => stop.bottom > stop.top),
      { x: last.x, top: bottom, bottom },
    ]);
    return {
      course,
      route: { path, tip: downward ? last : first, heading: downward ? "down" : "up" },
    };
  });
}

export function routeToItself(box: Rect): Route {
  const right = box.x + box.width;
  const far = right + LOOP_REACH;
  const spread = Math.min(box.height / 3, 22);
  const [upper, lower] = [centre(box).y - spread, centre(box).y + spread];
  return {
    path: `M${right},${lower} C${far},${lower} ${far},${upper} ${right + ARROWHEAD.length},${upper}`,
    tip: { x: right, y: upper },
    heading: "left",
  };
}

/** Moves ports onto the side of the box and apart, keeping their order so that arrows do not cross. */
function spreadAlong(box: Rect, ports: Port[]): void {
  const [left, right] = [box.x + CORNER, box.x + box.width - CORNER];
  const gap = Math.min(PORT_GAP, (right - left) / ports.length);
  let free = left;
  ports
    .toSorted((a, b) => a.x - b.x)
    .forEach((port, index) => {
      const toCome = ports.length - 1 - index;
      port.x = clamp(port.x, free, right - toCome * gap);
      free = port.x + gap;
    });
}

function threadThrough(stops: Stop[]): string {
  return stops
    .map(({ x, top, bottom }, index) => {
      const above = stops[index - 1];
      if (!above) return `M${x},${top} V${bottom}`;
      const middle = (above.bottom + top) / 2;
      return `C${above.x},${middle} ${x},${middle} ${x},${top} V${bottom}`;
    })
    .join(" ");
}
