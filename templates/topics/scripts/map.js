// Draws the interactive map in place of the static one.
import { drawnTopics, getDrawnTopic, getTopic, listCircles } from "./atlas.js";
import { camera, isOnScreen, mapElement, measureMap, moveCamera, toPixels } from "./camera.js";
import { createColourScale } from "./colours.js";
import { createDot, createElement, createSvgElement, getElement, setAttributes } from "./dom.js";
import { LABEL_FONT } from "./label_layout.js";
import { createLabels } from "./labels.js";
import { getMatchCount, matches } from "./matches.js";
import { papers } from "./papers.js";
import { clearPointCache, createPoints, hasPoints, locatePaper } from "./points.js";
import { state, subscribe } from "./state.js";

const INK_COLOUR = "#1b2430";
const MATCH_COLOUR = "#34527a";
const NO_MATCH_COLOUR = "#e4e7eb";
const MIN_MATCH_RADIUS_PIXELS = 3.5;

export let colourScale = createColourScale();
/** @type {Map<Topic, SVGElement>} */
const circleElements = new Map(
  drawnTopics.map((topic) => {
    const { topic_id, x, y, radius } = topic;
    const attributes = { "data-topic": topic_id, cx: x, cy: y, r: radius };
    return [topic, createSvgElement("circle", attributes)];
  }),
);
const haloLayer = mapElement.querySelector(".halos") ?? createSvgElement("g");
const circleLayer = createSvgElement("g", { class: "circles" }, ...circleElements.values());
const markLayer = createSvgElement("g", { class: "marks", "pointer-events": "none" });
const zoomedLayer = createSvgElement("g", {}, haloLayer, circleLayer, markLayer);
const labelLayer = createSvgElement("g", {
  class: "labels",
  fill: "#161d27",
  stroke: "#fff",
  "stroke-opacity": 0.85,
  "stroke-width": 3,
  "stroke-linejoin": "round",
  "paint-order": "stroke",
  "text-anchor": "middle",
  "font-family": LABEL_FONT,
});

/**
 * A disc whose area is the selected fraction of the circle's papers.
 * @param {Topic} topic
 */
function createMatchDisc(topic) {
  const minRadius = matches.hasQuery ? MIN_MATCH_RADIUS_PIXELS / camera.scale : 0;
  return createSvgElement("circle", {
    class: "match",
    cx: topic.x,
    cy: topic.y,
    r: Math.max(topic.radius * Math.sqrt(getMatchCount(topic) / topic.size), minRadius),
    fill: colourScale.getColour(topic),
    stroke: INK_COLOUR,
    "stroke-width": (matches.hasQuery ? 1.2 : 0.3) / camera.scale,
  });
}

/** A ring around the point of the selected paper. */
function createPaperRing() {
  const paper = state.paper ? papers[Number(state.paper)] : undefined;
  const circle = paper && getDrawnTopic(paper.topicId);
  if (!paper || !circle) return [];
  const { x: cx, y: cy } = locatePaper(paper, circle);
  const style = { fill: "none", stroke: INK_COLOUR, "stroke-width": 2.5 / camera.scale };
  return [createSvgElement("circle", { cx, cy, r: 10 / camera.scale, ...style })];
}

function drawCircles() {
  const selected = getTopic(state.topic);
  const selectedCircles = new Set(selected ? listCircles(selected) : []);
  const namedTopics = new Set(matches.namedTopics);
  const marks = [];
  for (const [topic, element] of circleElements) {
    if (!isOnScreen(topic)) continue;
    const [colour, matchCount] = [colourScale.getColour(topic), getMatchCount(topic)];
    const isSelected = selectedCircles.has(topic);
    const isOutlined = isSelected || (topic.is_featured && !selected && !matches.isActive);
    const showsPoints = hasPoints(topic);
    if (showsPoints) marks.push(createPoints(topic, matches.hasQuery ? MATCH_COLOUR : colour));
    else if (matches.isActive && matchCount) marks.push(createMatchDisc(topic));
    setAttributes(element, {
      fill: matchCount || namedTopics.has(topic) ? colour : NO_MATCH_COLOUR,
      "fill-opacity": showsPoints || matches.isActive ? 0.35 : 1,
      stroke: INK_COLOUR,
      "stroke-opacity": isOutlined ? 1 : 0.2,
      "stroke-width": (isSelected ? 2 : isOutlined ? 1.2 : 0.7) / camera.scale,
    });
  }
  markLayer.replaceChildren(...marks, ...createPaperRing());
}

/** @returns {Box} */
function measureZoomButtons() {
  const { offsetLeft, offsetTop, offsetWidth: width, offsetHeight: height } = getElement("#zoom");
  return { x: offsetLeft + width / 2, y: offsetTop + height / 2, width, height };
}

function drawMap() {
  const controlBoxes = [measureZoomButtons()];
  const origin = toPixels({ x: 0, y: 0 });
  const transform = `translate(${origin.x} ${origin.y}) scale(${camera.scale})`;
  const hasHalos = !colourScale.title && !matches.isActive && camera.zoom < 2;
  setAttributes(mapElement, { viewBox: `0 0 ${camera.width} ${camera.height}` });
  setAttributes(zoomedLayer, { transform });
  setAttributes(haloLayer, { display: hasHalos ? "inline" : "none" });
  mapElement.classList.toggle("zoomed", camera.zoom > 1.01);
  drawCircles();
  labelLayer.replaceChildren(...createLabels(controlBoxes));
  if (!labelLayer.isConnected) mapElement.replaceChildren(zoomedLayer, labelLayer);
}

function updateColourScale() {
  colourScale = createColourScale();
  const items = colourScale.entries.map(({ label, colour }) =>
    createElement("li", {}, createDot(colour), label),
  );
  const legend = getElement("#scale-legend");
  legend.replaceChildren(createElement("li", { class: "title" }, colourScale.title), ...items);
  legend.hidden = !colourScale.title;
  getElement("#map-key").hidden = !legend.hidden;
}

export function initializeMap() {
  const redrawMap = () => moveCamera(drawMap);
  measureMap();
  subscribe(["colour", "entity"], updateColourScale);
  subscribe(["query", "from", "to"], clearPointCache);
  subscribe(["topic", "paper", "query", "colour", "entity", "from", "to", "view"], redrawMap);
  new ResizeObserver(() => {
    measureMap();
    redrawMap();
  }).observe(getElement("#map-frame"));
}
