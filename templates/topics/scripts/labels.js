// Which labels the map shows at the current zoom, and their elements.
import { atlas, drawnTopics, getTopic, listCircles } from "./atlas.js";
import { camera, clampValue, isOnScreen, toPixels } from "./camera.js";
import { createSvgElement } from "./dom.js";
import { formatNumber } from "./formats.js";
import { findFreeBox, LINE_HEIGHT, wrapText } from "./label_layout.js";
import { getMatchCount, matches } from "./matches.js";
import { hasPoints } from "./points.js";
import { state } from "./state.js";

const MAX_LABELS = 90;
const MAX_SPARSE_CIRCLES = 100;
const MAX_GROUP_LABEL_ZOOM = 2.6;
const CALLOUT_MATCH_COUNT = 12;
const LEADER_LENGTHS = [2, 14, 30, 50, 75, 105, 140, 180];

/** @typedef {"group" | "callout" | "circle"} LabelKind A callout may move far from its circle. */

/** @returns {Map<Topic, LabelKind>} In priority order. */
function listCandidates() {
  const isOverview = camera.zoom < MAX_GROUP_LABEL_ZOOM && !drawnTopics.some(hasPoints);
  const circles = drawnTopics.filter((topic) => isOnScreen(topic) && getMatchCount(topic));
  circles.sort((left, right) => getMatchCount(right) - getMatchCount(left));
  const selected = getTopic(state.topic);
  const selectedCircles = selected ? listCircles(selected) : [];
  const callouts = matches.hasQuery
    ? [...circles, ...matches.namedTopics].slice(0, CALLOUT_MATCH_COUNT)
    : atlas.topics.filter((topic) => isOverview && topic.is_featured);
  const groups = atlas.topics.filter((topic) => isOverview && topic.is_group && !topic.is_drawn);
  // A map with few circles has room to label smaller ones.
  const minRadius = circles.length > MAX_SPARSE_CIRCLES ? 19 : 15;
  const isLarge = (/** @type {Topic} */ topic) => topic.radius * camera.scale >= minRadius;
  /** @type {[Topic[], LabelKind][]} */
  const tiers = [
    [selectedCircles.length === 1 ? selectedCircles : [], "callout"],
    [matches.hasQuery ? [] : groups.filter((topic) => topic.is_featured), "group"],
    [callouts.filter((topic) => topic.is_drawn), "callout"],
    [matches.hasQuery ? [] : groups, "group"],
    [circles.filter((topic) => (matches.hasQuery ? !isOverview : isLarge(topic))), "circle"],
    [drawnTopics.filter((topic) => !isOverview && isLarge(topic)), "circle"],
  ];
  const candidates = new Map();
  for (const [topics, kind] of tiers) {
    for (const topic of topics.filter(isOnScreen)) {
      if (!candidates.has(topic) && candidates.size < MAX_LABELS) candidates.set(topic, kind);
    }
  }
  return candidates;
}

/** @type {(topic: Topic, kind: LabelKind) => { text: string, size: number, weight: number }} */
const getLabelStyle = (topic, kind) => {
  const isNarrow = camera.width < 560;
  const radius = topic.radius * camera.scale;
  const isFull = radius > 55 || (kind !== "circle" && !isNarrow);
  const count = matches.hasQuery && getMatchCount(topic);
  const text =
    (isFull ? topic.label : topic.short_label) + (count ? ` (${formatNumber(count)})` : "");
  if (kind === "group")
    return { text, size: isNarrow ? 11 : clampValue(radius / 4.5, 12, 15), weight: 700 };
  const size = clampValue(radius / 7, isNarrow ? 10 : 11.5, 15);
  return { text, size, weight: hasPoints(topic) ? 700 : 400 };
};

/** @type {(topic: Topic, kind: LabelKind, box: Box, obstacles: Box[]) => Box | undefined} */
const placeLabel = (topic, kind, box, obstacles) => {
  const radius = topic.radius * camera.scale;
  /** @type {(distances: number[], isOutside: boolean, origin?: Box) => Box | undefined} */
  const search = (distances, isOutside, origin = box) =>
    findFreeBox(origin, { distances, isOutside }, camera, obstacles);
  const searchOutside = () =>
    search(
      LEADER_LENGTHS.map((length) => radius + length),
      true,
    );
  if (kind === "group") {
    const inside = search([0, 0.3 * radius, 0.6 * radius, radius, radius + 14], false);
    return inside ?? (topic.is_featured ? searchOutside() : undefined);
  }
  // The label of a circle with points lies on its top edge, where it hides few of them.
  const origin = hasPoints(topic) ? { ...box, y: box.y - radius + box.height / 6 } : box;
  if (kind === "callout") {
    const isInside = radius > 30 && !hasPoints(topic) && !matches.hasQuery;
    const inside = () => search([0, 0.45 * radius], false);
    return isInside ? (inside() ?? searchOutside()) : (searchOutside() ?? inside());
  }
  const placed = search([0], false, origin) ?? search([0, 0.5 * radius], false);
  // The frame can push a label off a circle that is mostly outside it.
  const offset = placed ? Math.hypot(placed.x - box.x, placed.y - box.y) : 0;
  return offset <= radius ? placed : undefined;
};

/** @type {(topic: Topic, box: Box) => SVGElement[]} */
const createLeaderLine = (topic, box) => {
  const { x, y } = toPixels(topic);
  const x2 = clampValue(x, box.x - box.width / 2, box.x + box.width / 2);
  const y2 = clampValue(y, box.y - box.height / 2, box.y + box.height / 2);
  const fraction = (topic.radius * camera.scale) / Math.hypot(x2 - x, y2 - y);
  if (!(fraction < 1)) return [];
  const [x1, y1] = [x + (x2 - x) * fraction, y + (y2 - y) * fraction];
  return [createSvgElement("line", { x1, y1, x2, y2, stroke: "#1b2430", "stroke-width": 1 })];
};

/** @param {Box[]} controlBoxes The areas of the map that buttons cover. */
export function createLabels(controlBoxes) {
  const candidates = [...listCandidates()];
  // No label may hide a small circle that a callout points to.
  const obstacles = candidates.flatMap(([topic, kind]) => {
    const diameter = 2 * topic.radius * camera.scale;
    const isProtected =
      kind === "callout" && (diameter <= 60 || (matches.hasQuery && !hasPoints(topic)));
    return isProtected ? [{ ...toPixels(topic), width: diameter, height: diameter }] : [];
  });
  obstacles.push(...controlBoxes);
  return candidates.flatMap(([topic, kind]) => {
    const { text, size, weight } = getLabelStyle(topic, kind);
    const { lines, widthEms } = wrapText(text, weight);
    const [width, height] = [widthEms * size + 6, lines.length * LINE_HEIGHT * size + 4];
    const box = placeLabel(topic, kind, { ...toPixels(topic), width, height }, obstacles);
    if (!box) return [];
    obstacles.push(box);
    const spans = lines.map((line, index) => {
      const y = box.y + size * (LINE_HEIGHT * (index - (lines.length - 1) / 2) + 0.35);
      return createSvgElement("tspan", { x: box.x, y }, line);
    });
    const attributes = {
      class: kind,
      "data-topic": topic.topic_id,
      "font-size": size,
      "font-weight": weight,
    };
    const label = createSvgElement("text", attributes, ...spans);
    return kind === "callout" ? [...createLeaderLine(topic, box), label] : [label];
  });
}
