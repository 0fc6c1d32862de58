// The profiles that a large page holds in compressed form, and has only an excerpt of as HTML.
import { decodeJson } from "./atlas.js";
import { getElement } from "./dom.js";

/** @type {Record<string, string>} HTML from the page's own template, by topic_id. */
let compressedProfiles = {};

/**
 * The element with a topic's complete profile, or null if the topic has no card.
 * @param {number | string} topicId
 */
export function getProfileElement(topicId) {
  const element = document.querySelector(`.card > #t${topicId}`);
  if (element && topicId in compressedProfiles) {
    element.innerHTML = compressedProfiles[topicId];
    delete compressedProfiles[topicId];
  }
  return element;
}

export async function loadProfiles() {
  compressedProfiles = await decodeJson(getElement("#profile-data"));
  for (const topicId of Object.keys(compressedProfiles)) {
    const card = getElement(`#t${topicId}`).parentElement;
    card?.addEventListener("toggle", () => getProfileElement(topicId));
  }
}
