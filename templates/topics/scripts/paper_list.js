// The sortable list of papers in the panel, and its CSV download.
import { getTopic } from "./atlas.js";
import { getGroupColour } from "./colours.js";
import { createDot, createElement, createTopicLink, getElement } from "./dom.js";
import { saveCsv } from "./files.js";
import { formatCount, formatNumber } from "./formats.js";
import { getPaperUrl } from "./papers.js";

const PAGE_SIZE = 40;
const MAX_LISTED_AUTHORS = 4;
const collator = new Intl.Collator("en", { ignorePunctuation: true });

/** @typedef {(left: Paper, right: Paper) => number} Comparator */

/** @type {(key: "title" | "authors" | "journal") => Comparator} */
const compareText = (key) => (left, right) =>
  +!left[key] - +!right[key] || collator.compare(left[key], right[key]);

/** @type {Record<string, Comparator>} Missing values sort last. The default is the given order. */
const COMPARATORS = {
  newest: (left, right) => (right.year ?? 0) - (left.year ?? 0),
  oldest: (left, right) => (left.year ?? 9999) - (right.year ?? 9999),
  title: compareText("title"),
  authors: compareText("authors"),
  journal: compareText("journal"),
};

/** @type {Record<string, (paper: Paper) => string | number | null>} */
const CSV_COLUMNS = {
  title: (paper) => paper.title,
  authors: (paper) => paper.authors,
  year: (paper) => paper.year,
  journal: (paper) => paper.journal,
  institutions: (paper) => paper.institutions,
  citations: (paper) => paper.citationCount,
  is_retracted: (paper) => `${paper.isRetracted}`,
  link: getPaperUrl,
  topic_id: (paper) => paper.topicId,
  topic: (paper) => getTopic(paper.topicId)?.label ?? "",
};

const listElement = getElement("#paper-list");
const sortSelect = getElement("#paper-sort", HTMLSelectElement);
const moreButton = getElement("#more-papers");
let listing = { papers: /** @type {Paper[]} */ ([]), title: "", topicId: 0 };
/** @type {Paper[]} */
let sortedPapers = [];

/** @param {Paper} paper */
export function createPaperSummary(paper) {
  const href = getPaperUrl(paper);
  const title = paper.title || "Untitled";
  const heading = createElement("b");
  if (paper.isRetracted) heading.append(createElement("mark", {}, "Retracted"), " ");
  heading.append(href ? createElement("a", { href, target: "_blank" }, title) : title);
  const authors = paper.authors.split("; ", MAX_LISTED_AUTHORS + 1);
  if (authors.length > MAX_LISTED_AUTHORS) authors[MAX_LISTED_AUTHORS] = "et al.";
  const citations = paper.citationCount !== null && formatCount(paper.citationCount, "citation");
  const details = [authors.join("; "), paper.journal, paper.year, citations].filter(Boolean);
  return [heading, createElement("small", {}, details.join(" · "))];
}

/** @param {Paper} paper */
function createPaperItem(paper) {
  const item = createElement("li", {}, ...createPaperSummary(paper));
  const topic = getTopic(paper.topicId);
  if (!topic) item.append(createElement("small", {}, "Not in a topic"));
  else if (topic.topic_id !== listing.topicId) {
    item.append(
      createElement("small", {}, createDot(getGroupColour(topic)), createTopicLink(topic)),
    );
  }
  return item;
}

/** @param {number} count */
function appendPapers(count) {
  const start = listElement.childElementCount;
  listElement.append(...sortedPapers.slice(start, start + count).map(createPaperItem));
  const remainingCount = sortedPapers.length - listElement.childElementCount;
  moreButton.hidden = remainingCount === 0;
  moreButton.textContent = `Show more (${formatNumber(remainingCount)} left)`;
}

function sortPapers() {
  const comparator = COMPARATORS[sortSelect.value];
  sortedPapers = comparator ? listing.papers.toSorted(comparator) : listing.papers;
  listElement.replaceChildren();
  appendPapers(PAGE_SIZE);
}

/** @param {typeof listing} newListing `title` names the download; `topicId` is the open topic. */
export function showPapers(newListing) {
  listing = newListing;
  getElement("#paper-tools").hidden = !listing.papers.length;
  sortPapers();
}

export function initializePaperList() {
  sortSelect.addEventListener("change", sortPapers);
  moreButton.addEventListener("click", () => appendPapers(5 * PAGE_SIZE));
  getElement("#save-csv").addEventListener("click", () => {
    const getters = Object.values(CSV_COLUMNS);
    const rows = sortedPapers.map((paper) => getters.map((getValue) => getValue(paper)));
    saveCsv([Object.keys(CSV_COLUMNS), ...rows], listing.title);
  });
}
