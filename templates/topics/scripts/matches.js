// The papers and topics that the query and the year range select.
import { atlas, getLineage } from "./atlas.js";
import { papers } from "./papers.js";
import { state } from "./state.js";
import { createMatcher, splitWords, toSearchText } from "./text_search.js";

const MAX_RERANKED_PAPERS = 1000;
const topicTexts = atlas.topics.map(({ label, terms }) => toSearchText(`${label} ${terms ?? ""}`));

/** @type {Matches} */
export let matches = {
  isActive: false,
  hasQuery: false,
  papers: [],
  counts: new Map(),
  namedTopics: [],
};

/** @param {number | null} year */
function isInYearRange(year) {
  if (!state.from && !state.to) return true;
  return year !== null && year >= Number(state.from) && year <= Number(state.to || Infinity);
}

/** @param {Paper[]} selectedPapers */
function countPapersByTopic(selectedPapers) {
  const counts = new Map();
  for (const [topicId, group] of Map.groupBy(selectedPapers, (paper) => paper.topicId)) {
    for (const { topic_id } of getLineage(topicId)) {
      counts.set(topic_id, (counts.get(topic_id) ?? 0) + group.length);
    }
  }
  return counts;
}

/**
 * The year counts cover all papers, including those that the page omits.
 * @param {Topic} topic
 */
const sumYearCounts = (topic) =>
  (topic.year_counts ?? []).reduce((sum, [year, count]) => sum + +isInYearRange(year) * count, 0);

/**
 * Move the papers whose whole title is the query to the front.
 * @param {Paper[]} selectedPapers
 * @param {string[]} words
 */
function rankExactTitlesFirst(selectedPapers, words) {
  if (selectedPapers.length > MAX_RERANKED_PAPERS) return selectedPapers;
  const { exact = [], other = [] } = Object.groupBy(selectedPapers, ({ title }) =>
    splitWords(title).join() === words.join() ? "exact" : "other",
  );
  return [...exact, ...other];
}

export function updateMatches() {
  const words = splitWords(state.query);
  const hasQuery = words.length > 0;
  const isMatch = createMatcher(words);
  const selected = papers.filter((paper) => isInYearRange(paper.year) && isMatch(paper.searchText));
  matches = {
    isActive: hasQuery || Boolean(state.from || state.to),
    hasQuery,
    papers: hasQuery ? rankExactTitlesFirst(selected, words) : selected,
    counts: hasQuery
      ? countPapersByTopic(selected)
      : new Map(atlas.topics.map((topic) => [topic.topic_id, sumYearCounts(topic)])),
    namedTopics: hasQuery ? atlas.topics.filter((_, index) => isMatch(topicTexts[index])) : [],
  };
}

/** @param {Topic} topic */
export const getMatchCount = (topic) =>
  matches.isActive ? (matches.counts.get(topic.topic_id) ?? 0) : topic.size;
