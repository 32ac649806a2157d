// Matching a query, in English or in either form of Chinese, against the site's pages.
import MiniSearch from "minisearch";

/** What `pyodide_app/pages/search.py` writes. */
export interface Page {
  url: string;
  title: string;
  names: string[];
  summary: string;
  text: string;
}
export interface Index {
  documents: Page[];
  simplified: Record<string, string>;
}

const MOST_RESULTS = 12;
const HAN = /\p{Script=Han}/u;

export function makeFinder({ documents, simplified }: Index): (query: string) => Page[] {
  /** Runs of Chinese characters, and other words, each in one standard form. */
  const runsIn = (text: string): string[] =>
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/\p{Script=Han}/gu, (character) => simplified[character] ?? character)
      .replace(/iz(?=ation|e|ing)/g, "is")
      .match(/\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu) ?? [];

  // Chinese has no spaces. Overlapping pairs of characters find any word without a dictionary.
  const tokenize = (text: string) =>
    runsIn(text).flatMap((run) =>
      HAN.test(run) && run.length > 2 ? [...run.slice(1)].map((next, i) => run[i] + next) : [run],
    );

  const index = new MiniSearch({
    fields: ["title", "names", "summary", "text"],
    tokenize,
    searchOptions: {
      boost: { title: 6, names: 6, summary: 2 },
      combineWith: "AND",
      prefix: true,
      fuzzy: (term) => term.length > 5 && 0.2,
    },
  });
  index.addAll(documents.map((page, id) => ({ ...page, id, names: page.names.join(" ") })));

  return (query) => {
    const asked = runsIn(query).join("");
    if (!asked) return [];
    const named = (name: string) => runsIn(name).join("") === asked;
    const found = [
      ...documents.filter((page) => named(page.title)),
      ...documents.filter((page) => page.names.some(named)),
      ...index.search(query).map(({ id }) => documents[id]),
    ];
    // A Chinese question has pairs that span its words, and no page holds them all.
    if (!found.length && HAN.test(query)) {
      found.push(...index.search(query, { combineWith: "OR" }).map(({ id }) => documents[id]));
    }
    return [...new Set(found)].slice(0, MOST_RESULTS);
  };
}
