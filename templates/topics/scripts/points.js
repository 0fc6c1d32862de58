// The papers as points inside their circles.
import { getDrawnTopic } from "./atlas.js";
import { camera, clampValue, isOnScreen } from "./camera.js";
import { createSvgElement } from "./dom.js";
import { matches } from "./matches.js";

// Points appear when they would be about this far apart, and never on the opening map.
const MIN_SPACING_PIXELS = 7;
const MIN_POINT_ZOOM = 1.5;
const HIT_RADIUS_PIXELS = 9;

/** @type {Map<Topic | undefined, Paper[]> | null} */
let papersByCircle = null;

export function clearPointCache() {
  papersByCircle = null;
}

/** @param {Topic} circle */
function listCirclePapers(circle) {
  papersByCircle ??= Map.groupBy(matches.papers, (paper) => getDrawnTopic(paper.topicId));
  return papersByCircle.get(circle) ?? [];
}

/** @param {Topic} circle */
const getSpacing = ({ radius, size }) => radius * camera.scale * Math.sqrt(Math.PI / size);

/** @param {Topic} circle */
export const hasPoints = (circle) =>
  camera.zoom >= MIN_POINT_ZOOM &&
  (getSpacing(circle) >= MIN_SPACING_PIXELS || circle.radius * camera.scale > 100) &&
  isOnScreen(circle) &&
  listCirclePapers(circle).length > 0;

/** @type {(paper: Paper, circle: Topic) => { x: number, y: number }} */
export const locatePaper = (paper, { x, y, radius }) => ({
  x: x + (paper.x * radius) / 100,
  y: y + (paper.y * radius) / 100,
});

/**
 * One path per point style. A zero-length segment with round caps is a dot. The most cited tenth
 * of the circle's papers are larger, and retracted papers are red.
 * @param {Topic} circle
 * @param {string} colour
 */
export function createPoints(circle, colour) {
  const diameter = clampValue(0.42 * getSpacing(circle), matches.hasQuery ? 6 : 2.5, 10);
  const circlePapers = listCirclePapers(circle);
  const groups = Map.groupBy(circlePapers, (paper, rank) => {
    if (paper.isRetracted) return "retracted";
    return paper.citationCount && rank + 1 <= circlePapers.length / 10 ? "cited" : "other";
  });
  const unit = circle.radius / 100;
  const paths = [...groups].flatMap(([style, group]) => {
    const d = group.map(({ x, y }) => `M${x} ${y}h0`).join("");
    const width = style === "other" ? diameter : 1.6 * diameter;
    const fill = style === "retracted" ? "#c4161c" : colour;
    const strokes = { "#3d4856": width + 1.2, [fill]: width };
    return Object.entries(strokes).map(([stroke, pixels]) =>
      createSvgElement("path", { d, stroke, "stroke-width": pixels / camera.scale / unit }),
    );
  });
  const transform = `translate(${circle.x} ${circle.y}) scale(${unit})`;
  return createSvgElement("g", { transform, "stroke-linecap": "round" }, ...paths);
}

/**
 * The paper whose visible point is nearest to a map point in `circle`, if it is within reach.
 * @param {{ x: number, y: number }} point
 * @param {Topic} circle
 */
export function findPaperAt(point, circle) {
  let [nearest, minDistance] = [/** @type {Paper | undefined} */ (undefined), HIT_RADIUS_PIXELS];
  for (const paper of hasPoints(circle) ? listCirclePapers(circle) : []) {
    const { x, y } = locatePaper(paper, circle);
    const distance = Math.hypot(x - point.x, y - point.y) * camera.scale;
    if (distance < minDistance) [nearest, minDistance] = [paper, distance];
  }
  return nearest;
}
