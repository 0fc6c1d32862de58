// Selection of topics, and the links that lead to them.
import { getTopic, listCircles } from "./atlas.js";
import { frameCircles } from "./camera.js";
import { getElement } from "./dom.js";
import { pushState } from "./state.js";

/**
 * Select `topic` and move the map to it. Without a topic, show the whole map.
 * @param {Topic | undefined} topic
 */
export function showTopic(topic) {
  const view = frameCircles(topic ? listCircles(topic) : []);
  pushState({ topic: topic ? `${topic.topic_id}` : "", paper: "", view });
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey) return;
  // The fragment holds the state, so a link to a section scrolls without changing it.
  event.preventDefault();
  const anchor = link.getAttribute("href")?.slice(1) ?? "";
  const topic = /^t\d+$/.test(anchor) && getTopic(anchor.slice(1));
  if (topic) showTopic(topic);
  const target = topic ? getElement("#panel-title") : document.getElementById(anchor);
  if (!target) return;
  if (topic) getElement("#map").scrollIntoView({ block: "nearest" });
  else target.scrollIntoView();
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

export function initializeNavigation() {
  document.addEventListener("click", followLink);
}
