// Wheel, drag, pinch and keyboard control of the map's view.
import { drawnTopics, getTopic } from "./atlas.js";
import { clampValue, frameCircles, mapElement, panView, toMapPoint, zoomView } from "./camera.js";
import { getElement } from "./dom.js";
import { getMatchCount } from "./matches.js";
import { showTopic } from "./navigation.js";
import { pushState, state } from "./state.js";

const ZOOM_STEP = 1.6;
const PAN_STEP_PIXELS = 80;
const MAX_CLICK_DISTANCE_PIXELS = 6;

/** @type {Map<number, PointerEvent>} The last event of each pressed pointer. */
const pointers = new Map();
let dragDistance = 0;

export const wasDragged = () => dragDistance > MAX_CLICK_DISTANCE_PIXELS;

/** @type {(left: PointerEvent, right: PointerEvent) => number} */
const measureDistance = (left, right) =>
  Math.hypot(left.clientX - right.clientX, left.clientY - right.clientY);

/** @param {PointerEvent} event */
function movePointer(event) {
  const previous = pointers.get(event.pointerId);
  if (!previous) return;
  pointers.set(event.pointerId, event);
  dragDistance += measureDistance(event, previous);
  const other = [...pointers.values()].find((pointer) => pointer !== event);
  if (other) {
    const factor = measureDistance(event, other) / (measureDistance(previous, other) || 1);
    zoomView(factor, toMapPoint(other));
  } else {
    panView(previous.clientX - event.clientX, previous.clientY - event.clientY);
  }
}

/** @param {WheelEvent} event */
function zoomByWheel(event) {
  // Over the unzoomed map the wheel scrolls the page: down, or up until the map's top is visible.
  const isScrolling = event.deltaY >= 0 || mapElement.getBoundingClientRect().top < 0;
  if (!state.view && isScrolling && !event.ctrlKey) return;
  event.preventDefault();
  // A touchpad's pinch arrives as small wheel steps with ctrlKey.
  const exponent = clampValue(-event.deltaY / (event.ctrlKey ? 100 : 300), -0.5, 0.5);
  zoomView(Math.exp(exponent), toMapPoint(event));
}

/** @param {number} step */
function showAdjacentTopic(step) {
  const topics = drawnTopics.filter(getMatchCount);
  const selected = getTopic(state.topic);
  const index = selected ? topics.indexOf(selected) : -1;
  showTopic(topics.at(index < 0 ? Math.min(step, 0) : (index + step) % topics.length));
}

/** @type {Record<string, () => void>} By key. The zoom buttons name theirs in `data-key`. */
const KEY_ACTIONS = {
  "+": () => zoomView(ZOOM_STEP),
  "=": () => zoomView(ZOOM_STEP),
  "-": () => zoomView(1 / ZOOM_STEP),
  0: () => pushState({ view: frameCircles([]) }),
  ArrowLeft: () => panView(-PAN_STEP_PIXELS, 0),
  ArrowRight: () => panView(PAN_STEP_PIXELS, 0),
  ArrowUp: () => panView(0, -PAN_STEP_PIXELS),
  ArrowDown: () => panView(0, PAN_STEP_PIXELS),
  n: () => showAdjacentTopic(1),
  p: () => showAdjacentTopic(-1),
  Enter: () => getElement("#panel-title").focus(),
  Escape: () => showTopic(undefined),
};

export function initializeGestures() {
  mapElement.addEventListener("wheel", zoomByWheel, { passive: false });
  mapElement.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    if (!pointers.size) dragDistance = 0;
    pointers.set(event.pointerId, event);
  });
  addEventListener("pointermove", movePointer);
  addEventListener("pointerup", (event) => pointers.delete(event.pointerId));
  addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  mapElement.addEventListener("keydown", (event) => {
    const action = KEY_ACTIONS[event.key] ?? KEY_ACTIONS[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
  for (const button of getElement("#zoom").querySelectorAll("button")) {
    button.addEventListener("click", KEY_ACTIONS[button.dataset.key ?? ""]);
  }
}
