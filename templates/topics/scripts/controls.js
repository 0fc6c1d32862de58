// The search box and the colour and year controls above the map.
import { atlas } from "./atlas.js";
import { getSelectedEntity } from "./colours.js";
import { getElement } from "./dom.js";
import { formatCount, formatNumber } from "./formats.js";
import { papers } from "./papers.js";
import { pushState, replaceState, state, subscribe } from "./state.js";

const searchInput = getElement("#search", HTMLInputElement);
const colourSelect = getElement("#colour", HTMLSelectElement);
const entitySelect = getElement("#entity", HTMLSelectElement);
const fromSelect = getElement("#from-year", HTMLSelectElement);
const toSelect = getElement("#to-year", HTMLSelectElement);

function updateEntityOptions() {
  const entities = atlas.entities.filter(({ kind }) => kind === state.colour);
  entitySelect.replaceChildren(...entities.map(({ name }) => new Option(name, name)));
  entitySelect.hidden = !entities.length;
}

function updateControlValues() {
  if (searchInput.value !== state.query) searchInput.value = state.query;
  colourSelect.value = state.colour;
  entitySelect.value = getSelectedEntity()?.name ?? "";
  fromSelect.value = state.from;
  toSelect.value = state.to;
}

/** The first option of `from` and the last of `to` have an empty value, and set no limit. */
function initializeYearControls() {
  const yearCounts = atlas.topics.flatMap((topic) => topic.year_counts ?? []);
  const years = [...new Set(yearCounts.map(([year]) => year))].sort((left, right) => left - right);
  getElement("#years").hidden = years.length < 2;
  for (const [select, defaultYear] of new Map([
    [fromSelect, years[0]],
    [toSelect, years.at(-1)],
  ])) {
    select.append(
      ...years.map((year) => new Option(`${year}`, year === defaultYear ? "" : `${year}`)),
    );
    select.addEventListener("change", () => {
      const isReversed = fromSelect.selectedIndex > toSelect.selectedIndex;
      if (isReversed) fromSelect.selectedIndex = toSelect.selectedIndex = select.selectedIndex;
      pushState({ from: fromSelect.value, to: toSelect.value });
    });
  }
}

/** State beside the search box which papers it covers. */
export function describeSearchScope() {
  const total = formatCount(atlas.paper_count, "paper");
  const note = getElement("#search-note");
  note.hidden = papers.length === atlas.paper_count;
  note.textContent = papers.length
    ? `To stay small enough to email, this page has each topic’s most cited papers:
      ${formatNumber(papers.length)} of ${total}. Search, lists and points cover only those.`
    : "This page was written without its list of papers. Search covers names and key terms.";
  searchInput.placeholder = papers.length
    ? `Search ${formatCount(papers.length, "paper")}: title, author, institution, journal`
    : "Search topics";
}

export function initializeControls() {
  initializeYearControls();
  subscribe(["colour"], updateEntityOptions);
  subscribe(["query", "colour", "entity", "from", "to"], updateControlValues);
  searchInput.addEventListener("input", () => {
    // Successive keystrokes share one history entry. A new search shows the whole map.
    const isNewSearch = !state.query || !searchInput.value || Boolean(state.topic);
    if (!isNewSearch) replaceState({ query: searchInput.value });
    else pushState({ query: searchInput.value, topic: "", paper: "", tab: "", view: "" });
  });
  colourSelect.addEventListener("change", () =>
    pushState({ colour: colourSelect.value, entity: "" }),
  );
  entitySelect.addEventListener("change", () => pushState({ entity: entitySelect.value }));
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    searchInput.focus();
  });
}
