// The panel beside the map: a topic's profile and papers, or the results of a search.
import { atlas, drawnTopics, getLineage, getTopic } from "./atlas.js";
import { getGroupColour } from "./colours.js";
import { createDot, createElement, createTopicLink, getElement } from "./dom.js";
import { formatCount, formatNumber } from "./formats.js";
import { getMatchCount, matches } from "./matches.js";
import { showTopic } from "./navigation.js";
import { createPaperSummary, showPapers } from "./paper_list.js";
import { papers } from "./papers.js";
import { getProfileElement } from "./profiles.js";
import { replaceState, state, subscribe } from "./state.js";

const panel = getElement("#panel");
const tabButtons = [...getElement("#tabs").querySelectorAll("button")];

/**
 * A heading and one bar per topic. Rows after `openCount` are created on request.
 * @param {string} heading
 * @param {Topic[]} topics
 * @param {(topic: Topic) => number} getCount
 * @param {number} [openCount]
 */
function createTopicBars(heading, topics, getCount, openCount = 6) {
  if (!topics.length) return [];
  const sorted = topics.toSorted((left, right) => getCount(right) - getCount(left));
  const createRow = (/** @type {Topic} */ topic) => {
    const percent = (100 * getCount(topic)) / (getCount(sorted[0]) || 1);
    const style = `--bar:${percent}%;--topic-colour:${getGroupColour(topic)}`;
    const count = createElement("span", {}, formatNumber(getCount(topic)));
    return createElement("li", { style }, createTopicLink(topic), count);
  };
  const rows = sorted.slice(0, openCount).map(createRow);
  const list = createElement("ul", { class: "bars" }, ...rows);
  const button = createElement(
    "button",
    { class: "link" },
    `Show all ${formatNumber(sorted.length)}`,
  );
  button.hidden = sorted.length <= openCount;
  button.addEventListener("click", () => {
    list.append(...sorted.slice(openCount).map(createRow));
    list.querySelectorAll("a")[openCount].focus();
    button.remove();
  });
  return [createElement("h3", {}, heading), list, button];
}

function showSearchResults() {
  const topics = drawnTopics.filter(getMatchCount);
  const count = formatCount(matches.papers.length, "paper");
  const spread = topics.length ? ` in ${formatCount(topics.length, topics[0].noun)}` : "";
  getElement("#panel-title").textContent = papers.length
    ? `${count}${spread}`
    : formatCount(matches.namedTopics.length, "result");
  const hint = "Nothing matches. Every word must start a word of the same paper; try fewer words.";
  const isEmpty = !matches.papers.length && !matches.namedTopics.length;
  getElement("#panel-body").replaceChildren(
    ...(isEmpty ? [createElement("p", { class: "note" }, hint)] : []),
    ...createTopicBars("Where they are", topics, getMatchCount),
    ...createTopicBars("Name or key term matches", matches.namedTopics, ({ size }) => size, 2),
  );
  getElement("#panel-papers").hidden = false;
  showPapers({ papers: matches.papers, title: `papers ${state.query}`, topicId: 0 });
}

/**
 * A copy of the topic's static profile, if the page has one, with its subtopics after the summary.
 * @param {Topic} topic
 */
function createProfile(topic) {
  const source = getProfileElement(topic.topic_id);
  const [summary, ...sections] = source?.cloneNode(true).childNodes ?? [
    createElement("p", {}, `This ${topic.noun} has ${formatCount(topic.size, "paper")}.`),
  ];
  const children = atlas.topics.filter(({ parent_id }) => parent_id === topic.topic_id);
  const bars = createTopicBars(`Its ${children[0]?.noun}s`, children, getMatchCount);
  return createElement("div", { class: `profile c${topic.colour}` }, summary, ...bars, ...sections);
}

/** @param {Topic} topic */
function showTopicDetails(topic) {
  const tab = papers.length ? state.tab || (matches.hasQuery ? "papers" : "profile") : "profile";
  const topicPapers = matches.papers.filter((paper) => getLineage(paper.topicId).includes(topic));
  const prefix = topicPapers.length < topic.size ? `${formatNumber(topicPapers.length)} of ` : "";
  getElement("#panel-title").replaceChildren(createDot(getGroupColour(topic)), topic.label);
  getElement("#tabs [value=papers]").textContent = prefix + formatCount(topic.size, "paper");
  for (const button of tabButtons) button.ariaPressed = `${button.value === tab}`;
  getElement("#panel-body").replaceChildren(tab === "papers" ? "" : createProfile(topic));
  getElement("#panel-papers").hidden = tab !== "papers";
  showPapers({ papers: topicPapers, title: topic.label, topicId: topic.topic_id });
}

function updatePanel() {
  const topic = getTopic(state.topic);
  const paper = state.paper ? papers[Number(state.paper)] : undefined;
  panel.hidden = !topic && !matches.hasQuery;
  getElement("#tabs").hidden = !topic || !papers.length;
  getElement("#selected-paper").replaceChildren(...(paper ? createPaperSummary(paper) : []));
  getElement("#panel-back").textContent = topic && matches.hasQuery ? "All results" : "Overview";
  getElement("#ancestors").replaceChildren(
    ...getLineage(topic?.parent_id ?? null).map(createTopicLink),
  );
  if (topic) showTopicDetails(topic);
  else if (matches.hasQuery) showSearchResults();
  panel.scrollTop = 0;
  const status = panel.hidden ? "" : getElement("#panel-title").textContent;
  getElement("#status").textContent = status;
}

export function initializePanel() {
  subscribe(["topic", "paper", "tab", "query", "from", "to"], updatePanel);
  for (const button of tabButtons) {
    button.addEventListener("click", () => replaceState({ tab: button.value }));
  }
  getElement("#panel-back").addEventListener("click", () => {
    const hadTopic = Boolean(getTopic(state.topic));
    showTopic(undefined);
    if (!hadTopic) replaceState({ query: "" });
    if (panel.hidden) getElement("#topic-map", SVGSVGElement).focus({ preventScroll: true });
  });
}
