// The mapping from map units to pixels, and its animation.
import { drawnTopics } from "./atlas.js";
import { getElement } from "./dom.js";
import { replaceState, state } from "./state.js";

const [MAP_WIDTH, MAP_HEIGHT] = [1000, 640];
const ANIMATION_MS = 400;
// The smallest circle can be magnified to this radius, which has room for its label.
const MAX_ZOOM_RADIUS_PIXELS = 160;
const minRadius = Math.max(0.05, Math.min(40, ...drawnTopics.map(({ radius }) => radius)));
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const mapElement = getElement("#topic-map", SVGSVGElement);
/** The view on screen, the size of the map in pixels, and the pixels per map unit. */
export const camera = {
  x: MAP_WIDTH / 2,
  y: MAP_HEIGHT / 2,
  zoom: 1,
  width: 1,
  height: 1,
  scale: 1,
};
let animationFrame = 0;
let isAnimationRequested = false;

/** @type {(value: number, min: number, max: number) => number} */
export const clampValue = (value, min, max) => Math.min(Math.max(value, min), max);

const getBaseScale = () => Math.min(camera.width / MAP_WIDTH, camera.height / MAP_HEIGHT);

/** @param {number} zoom */
const clampZoom = (zoom) =>
  clampValue(zoom, 1, Math.max(4, MAX_ZOOM_RADIUS_PIXELS / minRadius / getBaseScale()));

/** The map is centred at zoom 1. From zoom 2, any of its points can be at the centre. */
function getTargetView() {
  const [x, y, requestedZoom] = state.view.split("_").map(Number);
  const zoom = clampZoom(requestedZoom || 1);
  const margin = Math.max(0, 1 - zoom / 2);
  return {
    x: clampValue(x || 0, margin * MAP_WIDTH, (1 - margin) * MAP_WIDTH),
    y: clampValue(y || 0, margin * MAP_HEIGHT, (1 - margin) * MAP_HEIGHT),
    zoom,
  };
}

/** @param {View} view */
const formatView = ({ x, y, zoom }) =>
  zoom > 1.001 ? [x, y, zoom].map((value) => value.toFixed(3)).join("_") : "";

/** @type {(point: { x: number, y: number }) => { x: number, y: number }} */
export const toPixels = ({ x, y }) => ({
  x: (x - camera.x) * camera.scale + camera.width / 2,
  y: (y - camera.y) * camera.scale + camera.height / 2,
});

/** @param {{ clientX: number, clientY: number }} pointer */
export function toMapPoint({ clientX, clientY }) {
  const { left, top } = mapElement.getBoundingClientRect();
  return {
    x: camera.x + (clientX - left - camera.width / 2) / camera.scale,
    y: camera.y + (clientY - top - camera.height / 2) / camera.scale,
  };
}

/** @param {Topic} topic */
export function isOnScreen(topic) {
  const reach = topic.radius * camera.scale;
  const { x, y } = toPixels(topic);
  return x > -reach && y > -reach && x < camera.width + reach && y < camera.height + reach;
}

/**
 * Magnify by `factor`, keeping the map point `anchor` fixed on screen.
 * @param {number} factor
 * @param {{ x: number, y: number }} [anchor]
 */
export function zoomView(factor, anchor) {
  const view = getTargetView();
  const { x, y } = anchor ?? view;
  const zoom = clampZoom(view.zoom * factor);
  const ratio = view.zoom / zoom;
  const zoomed = { x: x + (view.x - x) * ratio, y: y + (view.y - y) * ratio, zoom };
  replaceState({ view: formatView(zoomed) });
}

/** @type {(xPixels: number, yPixels: number) => void} */
export const panView = (xPixels, yPixels) => {
  const { x, y, zoom } = getTargetView();
  const scale = zoom * getBaseScale();
  replaceState({ view: formatView({ x: x + xPixels / scale, y: y + yPixels / scale, zoom }) });
};

/**
 * The value of `state.view` that shows `circles`, or the whole map if there are none.
 * The camera's next move is animated.
 * @param {Topic[]} circles
 */
export function frameCircles(circles) {
  isAnimationRequested = true;
  if (!circles.length) return "";
  const [[left, right], [top, bottom]] = /** @type {const} */ (["x", "y"]).map((axis) => [
    Math.min(...circles.map((circle) => circle[axis] - circle.radius)),
    Math.max(...circles.map((circle) => circle[axis] + circle.radius)),
  ]);
  const fillFraction = circles.length === 1 ? 0.42 : 0.8;
  const scale = Math.min(camera.width / (right - left), camera.height / (bottom - top));
  const zoom = clampZoom(Math.max(2, (fillFraction * scale) / getBaseScale()));
  return formatView({ x: (left + right) / 2, y: (top + bottom) / 2, zoom });
}

export function measureMap() {
  const { width, height } = mapElement.getBoundingClientRect();
  Object.assign(camera, { width: width || 1, height: height || 1 });
}

/**
 * Move the camera to `state.view`, calling `drawFrame` in each animation frame.
 * @param {() => void} drawFrame
 */
export function moveCamera(drawFrame) {
  const [start, target, startTime] = [{ ...camera }, getTargetView(), performance.now()];
  const isAnimated = isAnimationRequested && !reducedMotion.matches;
  isAnimationRequested = false;
  const advanceFrame = () => {
    const progress = isAnimated ? Math.min(1, (performance.now() - startTime) / ANIMATION_MS) : 1;
    /** @type {(from: number, to: number) => number} */
    const interpolate = (from, to) => to + (from - to) * (1 - progress) ** 3;
    camera.x = interpolate(start.x, target.x);
    camera.y = interpolate(start.y, target.y);
    camera.zoom = 1 / interpolate(1 / start.zoom, 1 / target.zoom);
    camera.scale = camera.zoom * getBaseScale();
    drawFrame();
    if (progress < 1) animationFrame = requestAnimationFrame(advanceFrame);
  };
  cancelAnimationFrame(animationFrame);
  animationFrame = requestAnimationFrame(advanceFrame);
}
