// The embedded topics and their hierarchy.
import { getElement } from "./dom.js";

/**
 * Parse an element's text, which is JSON compressed with gzip and encoded as base64.
 * @param {Element} element
 */
export function decodeJson(element) {
  const text = atob(element.textContent);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

/** @type {Atlas} */
export const atlas = await decodeJson(getElement("#atlas-data"));
export const drawnTopics = atlas.topics.filter((topic) => topic.is_drawn);
const topicsById = new Map(atlas.topics.map((topic) => [topic.topic_id, topic]));

/** @param {number | string | null} topicId */
export const getTopic = (topicId) => topicsById.get(Number(topicId));

/** @type {(topic: Topic | undefined) => Topic[]} */
const listAncestors = (topic) =>
  topic ? [...listAncestors(getTopic(topic.parent_id)), topic] : [];
const lineages = new Map(atlas.topics.map((topic) => [topic.topic_id, listAncestors(topic)]));

/**
 * A topic's ancestors from the top level down, and the topic itself.
 * @param {number | null} topicId
 */
export const getLineage = (topicId) => lineages.get(topicId ?? 0) ?? [];

/**
 * The drawn topic that is or contains `topicId`.
 * @param {number | null} topicId
 */
export const getDrawnTopic = (topicId) => getLineage(topicId).find((topic) => topic.is_drawn);

/**
 * The drawn topics that represent `topic` on the map.
 * @param {Topic} topic
 */
export function listCircles(topic) {
  const drawnTopic = getDrawnTopic(topic.topic_id);
  if (drawnTopic) return [drawnTopic];
  return drawnTopics.filter(({ topic_id }) => getLineage(topic_id).includes(topic));
}
