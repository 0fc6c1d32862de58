/** An element of `topics` in sql/reports/topics/atlas.sql. */
interface Topic {
  topic_id: number;
  parent_id: number | null;
  label: string;
  short_label: string;
  noun: string;
  size: number;
  colour: number | null;
  x: number;
  y: number;
  radius: number;
  is_drawn: boolean;
  is_group: boolean;
  is_featured: boolean;
  terms: string | null;
  year_counts: [year: number, paperCount: number][] | null;
  growth_class: number | null;
  median_year: number | null;
  impact: number | null;
  open_access_fraction: number | null;
  field: string | null;
}

/** A country, institution or funder, with its fraction of each drawn topic's papers. */
interface Entity {
  kind: string;
  name: string;
  topic_ids: number[];
  fractions: number[];
}

interface Atlas {
  topics: Topic[];
  entities: Entity[];
  fields: string[];
  paper_count: number;
}

/** One index of the columns in sql/reports/topics/paper_chunks.sql. */
interface Paper {
  index: number;
  topicId: number | null;
  title: string;
  authors: string;
  year: number | null;
  journal: string;
  institutions: string;
  citationCount: number | null;
  identifier: number | string | null;
  isRetracted: boolean;
  /** The offset from the centre of its circle, in percent of the radius. */
  x: number;
  y: number;
  searchText: string;
}

/** The centre of the view in map units, and the magnification: 1 fits the whole map. */
interface View {
  x: number;
  y: number;
  zoom: number;
}

/** The parameters in the URL's fragment. An empty string is the default. */
type State = Record<
  "topic" | "paper" | "tab" | "query" | "colour" | "entity" | "from" | "to" | "view",
  string
>;

/** What the query and the year range select. */
interface Matches {
  isActive: boolean;
  hasQuery: boolean;
  papers: Paper[];
  /** The number of selected papers by topic_id, at every level. */
  counts: Map<number, number>;
  /** The topics whose label or key terms match the query. */
  namedTopics: Topic[];
}

interface ColourScale {
  title: string;
  getColour(topic: Topic): string;
  describeValue(topic: Topic): string;
  entries: { label: string; colour: string }[];
}

/** A rectangle in pixels, by its centre. */
interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}
