// The tooltip and the click action of the circle, label or point under the pointer.
import { getLineage, getTopic } from "./atlas.js";
import { camera, clampValue, mapElement, toMapPoint, toPixels } from "./camera.js";
import { createElement, getElement } from "./dom.js";
import { formatCount, formatNumber } from "./formats.js";
import { wasDragged } from "./gestures.js";
import { colourScale } from "./map.js";
import { getMatchCount, matches } from "./matches.js";
import { showTopic } from "./navigation.js";
import { createPaperSummary } from "./paper_list.js";
import { findPaperAt } from "./points.js";
import { pushState, state, subscribe } from "./state.js";

const tooltip = getElement("#tooltip");

/** @param {MouseEvent} event */
function pickTarget(event) {
  const element = event.target instanceof Element ? event.target.closest("[data-topic]") : null;
  const topic = getTopic(element?.getAttribute("data-topic") ?? null);
  return { topic, paper: topic?.is_drawn ? findPaperAt(toMapPoint(event), topic) : undefined };
}

/** @param {Topic} topic */
function createTopicSummary(topic) {
  const prefix = matches.isActive ? `${formatNumber(getMatchCount(topic))} of ` : "";
  const group = getLineage(topic.parent_id).find(({ is_group }) => is_group);
  const lines = [
    `${prefix}${formatCount(topic.size, "paper")}${group ? ` · in ${group.label}` : ""}`,
    colourScale.title &&
      topic.is_drawn &&
      `${colourScale.title}: ${colourScale.describeValue(topic)}`,
  ];
  const details = lines.flatMap((line) => (line ? [createElement("small", {}, line)] : []));
  return [createElement("b", {}, topic.label), ...details];
}

/** @param {PointerEvent} event */
function updateTooltip(event) {
  const { topic, paper } = pickTarget(event);
  tooltip.hidden = !topic || event.buttons > 0 || event.pointerType === "touch";
  if (!topic || tooltip.hidden) return;
  tooltip.replaceChildren(...(paper ? createPaperSummary(paper) : createTopicSummary(topic)));
  const { x, y } = toPixels(toMapPoint(event));
  const top = y > camera.height / 2 ? y - tooltip.offsetHeight - 14 : y + 20;
  const left = clampValue(x + 12, 0, camera.width - tooltip.offsetWidth);
  tooltip.style.translate = `${left}px ${top}px`;
}

/**
 * The first click on a circle selects it and the second zooms to it.
 * @param {MouseEvent} event
 */
function selectTarget(event) {
  if (wasDragged()) return;
  const { topic, paper } = pickTarget(event);
  const topicId = topic ? `${topic.topic_id}` : "";
  if (topic && !paper && (topicId === state.topic || !topic.is_drawn)) showTopic(topic);
  else pushState({ topic: topicId, paper: paper ? `${paper.index}` : "" });
}

export function initializePicking() {
  const hideTooltip = () => {
    tooltip.hidden = true;
  };
  mapElement.addEventListener("pointermove", updateTooltip);
  mapElement.addEventListener("pointerleave", hideTooltip);
  mapElement.addEventListener("click", selectTarget);
  subscribe(["view"], hideTooltip);
}
