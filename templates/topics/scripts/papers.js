// The embedded papers.
import { decodeJson } from "./atlas.js";
import { toSearchText } from "./text_search.js";

/** @type {Paper[]} By descending citation count, then year; empty until `loadPapers` resolves. */
export let papers = [];

/** @param {Element} element */
async function decodeChunk(element) {
  const columns = await decodeJson(element);
  element.remove();
  return /** @type {string[]} */ (columns.title).map((title, row) => {
    const [authors, journal] = [columns.authors[row], columns.journal[row]];
    const institutions = /** @type {number[]} */ (columns.institutions[row])
      .map((index) => columns.institution_names[index])
      .join("; ");
    return {
      index: 0,
      topicId: columns.topic_id[row],
      title,
      authors,
      year: columns.year[row],
      journal,
      institutions,
      citationCount: columns.times_cited[row],
      identifier: columns.pmid[row] ?? columns.doi[row],
      isRetracted: columns.is_retracted[row],
      x: columns.x[row],
      y: columns.y[row],
      searchText: [title, authors, journal, institutions].map(toSearchText).join(" "),
    };
  });
}

export async function loadPapers() {
  const elements = [...document.querySelectorAll(".paper-data")];
  const loaded = (await Promise.all(elements.map(decodeChunk))).flat();
  loaded.sort(
    (left, right) =>
      (right.citationCount ?? -1) - (left.citationCount ?? -1) ||
      (right.year ?? 0) - (left.year ?? 0),
  );
  for (const [index, paper] of loaded.entries()) paper.index = index;
  papers = loaded;
}

const hasSyntheticIdentifiers = document.querySelector("#explorer[data-synthetic]") !== null;

/**
 * The paper's page at PubMed or doi.org, or an empty string.
 * @param {Paper} paper
 */
export function getPaperUrl({ identifier }) {
  if (identifier === null || hasSyntheticIdentifiers) return "";
  if (typeof identifier === "number") return `https://pubmed.ncbi.nlm.nih.gov/${identifier}/`;
  return `https://doi.org/${encodeURIComponent(identifier).replaceAll("%2F", "/")}`;
}
