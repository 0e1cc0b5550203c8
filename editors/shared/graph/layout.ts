/** Gives everything in a scene its place. dagre ranks and orders; `routes.ts` shapes the arrows. */
import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel } from "@dagrejs/dagre";
import { exitsBelowLatches } from "./exits";
import {
  BOX_PADDING,
  CAPTION_PADDING,
  LINE_HEIGHT,
  type Point,
  type Rect,
  type Size,
  TITLE_HEIGHT,
} from "./geometry";
import {
  type Course,
  LOOP_REACH,
  type Route,
  routeAcrossRows,
  routeToItself,
  type Stop,
} from "./routes";
import { type Arrow, type Box, type Line, type Scene, tagText } from "./scene";

export interface Layout extends Size {
  boxes: PlacedBox[];
  arrows: PlacedArrow[];
}

export type PlacedBox = Box & Rect;

export interface PlacedArrow extends Arrow {
  route: Route;
  captionRect: Rect;
}

/** The width of a text in the graph's font. */
export type Measure = (text: string) => number;

const SPACING = { nodesep: 28, edgesep: 18, ranksep: 52, marginx: 16, marginy: 16 };

export function layOut(scene: Scene, measure: Measure): Layout {
  const loops = new Map(
    scene.arrows.filter((arrow) => arrow.from === arrow.to).map((arrow) => [arrow.from, arrow]),
  );
  const nodes = scene.boxes.map((box) => {
    const loop = loops.get(box.id);
    const caption = loop && captionSize(loop.caption, measure);
    const size = boxSize(box, measure);
    // dagre would put a loop's arrow anywhere around its box, so keep room for it on the right.
    const room: NodeLabel = caption
      ? {
          width: size.width + LOOP_REACH + caption.width,
          height: Math.max(size.height, caption.height),
        }
      : { ...size };
    return { box, size, room };
  });
  const links = scene.arrows
    .filter((arrow) => arrow.from !== arrow.to)
    .map((arrow) => {
      const size = captionSize(arrow.caption, measure);
      const room: EdgeLabel = { ...size, labelpos: "c", weight: arrow.back ? 1 : 2 };
      return { arrow, size, room };
    });

  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ ...SPACING });
  for (const { box, room } of nodes) graph.setNode(String(box.id), room);
  for (const { arrow, room } of links) {
    // With back edges turned round, a loop's header lies above its body.
    const [upper, lower] = arrow.back ? [arrow.to, arrow.from] : [arrow.from, arrow.to];
    graph.setEdge(String(upper), String(lower), room, `${arrow.from} ${arrow.to}`);
  }
  for (const { latch, exit } of exitsBelowLatches(scene.arrows)) {
    graph.setEdge(String(latch), String(exit), { weight: 1 }, "unseen");
  }
  layout(graph, { useDynamic: false });

  const stopAt = rowsOf([...nodes, ...links].map(({ room }) => room));
  const places = new Map(
    nodes.map(({ box, size, room }) => {
      const stop = stopAt(middleOf(room));
      const placed: PlacedBox = { ...box, ...size, x: stop.x - room.width / 2, y: stop.top };
      return [box.id, { box: placed, rowBottom: stop.bottom }];
    }),
  );
  const placeOf = (id: number): Course["from"] => {
    const place = places.get(id);
    if (!place) throw new Error(`An arrow ends at block ${id}, which is not in the scene`);
    return place;
  };

  const across = routeAcrossRows(
    links.map(({ arrow, size, room }) => ({
      arrow,
      captionRect: around(middleOf(room), size),
      from: placeOf(arrow.from),
      to: placeOf(arrow.to),
      stops: (room.points ?? []).slice(1, -1).map(stopAt),
    })),
  ).map(({ course: { arrow, captionRect }, route }) => ({ ...arrow, captionRect, route }));

  const toItself = [...loops.values()].map((arrow) => {
    const { box } = placeOf(arrow.from);
    const size = captionSize(arrow.caption, measure);
    const x = box.x + box.width + LOOP_REACH;
    const y = box.y + Math.max(0, box.height - size.height) / 2;
    return { ...arrow, captionRect: { x, y, ...size }, route: routeToItself(box) };
  });

  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    boxes: [...places.values()].map(({ box }) => box),
    arrows: [...across, ...toItself],
  };
}

/** dagre centres the members of a row on one line, and the tallest gives the row its height. */
function rowsOf(members: (NodeLabel | EdgeLabel)[]): (point: Point) => Stop {
  const heights = new Map<number | undefined, number>();
  for (const { y, height = 0 } of members) heights.set(y, Math.max(height, heights.get(y) ?? 0));
  return ({ x, y }) => {
    const height = heights.get(y) ?? 0;
    return { x, top: y - height / 2, bottom: y + height / 2 };
  };
}

function middleOf({ x = 0, y = 0 }: NodeLabel | EdgeLabel): Point {
  return { x, y };
}

function around(middle: Point, size: Size): Rect {
  return { x: middle.x - size.width / 2, y: middle.y - size.height / 2, ...size };
}

function boxSize(box: Box, measure: Measure): Size {
  const heading = measure(`${box.title}  ${tagText(box)}`);
  const body = box.lines.length === 0 ? 0 : box.lines.length * LINE_HEIGHT + 2 * BOX_PADDING.y;
  return {
    width: Math.max(heading, widest(box.lines, measure)) + 2 * BOX_PADDING.x,
    height: TITLE_HEIGHT + body,
  };
}

function captionSize(lines: Line[], measure: Measure): Size {
  if (lines.length === 0) return { width: 0, height: 0 };
  return {
    width: widest(lines, measure) + 2 * CAPTION_PADDING.x,
    height: lines.length * LINE_HEIGHT + 2 * CAPTION_PADDING.y,
  };
}

function widest(lines: Line[], measure: Measure): number {
  return Math.max(0, ...lines.map((line) => measure(line.text)));
}
