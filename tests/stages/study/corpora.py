"""Small corpora, loaded through the real readers, and a reference implementation of the models."""

import csv
import itertools
import random
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from pipeline.engine.setting_overrides import store_settings
from pipeline.stages.sources.loading import load_sources

CITATION_FRACTIONS = {"edc_ra_80": 0.8, "edc_ra_67": 0.667, "edc_ra_50": 0.5, "dc_ra": 0.5}


@dataclass
class Corpus:
    papers: list
    citations: set
    scores: dict  # (paper, neighbor) -> score
    grants: set = field(default_factory=set)
    authors: dict = field(default_factory=dict)

    def write(self, directory, shuffle_seed=None):
        directory.mkdir(exist_ok=True)
        tables = {
            "documents": (
                ["id", "title", "year", "journal", "authors"],
                [
                    (i, f"Paper {i}", 2000 + i % 20, f"Journal {i % 4}", self.authors.get(i, ""))
                    for i in self.papers
                ],
            ),
            "citations": (["citing", "referenced"], sorted(self.citations)),
            "scores": (["id", "neighbor", "score"], [(*k, v) for k, v in self.scores.items()]),
            "grants": (["grant", "id"], sorted(self.grants)),
        }
        for name, (header, rows) in tables.items():
            if shuffle_seed:
                random.Random(shuffle_seed).shuffle(rows)
            if rows:
                with (directory / f"{name}.csv").open("w", newline="", encoding="utf-8") as file:
                    csv.writer(file).writerows([header, *rows])
        return directory

    def load_into(self, warehouse, **settings):
        load_sources(warehouse, [self.write(warehouse.path.parent / "corpus")])
        store_settings(warehouse, {"topic_map": False, "seeds": 1} | settings)

    def get_references(self, paper):
        return {cited for citing, cited in self.citations if citing == paper}

    def select_corpus(self, min_count):
        score_counts = Counter(paper for paper, _ in self.scores)
        return {
            i
            for i in self.papers
            if len(self.get_references(i)) >= min_count and score_counts[i] >= min_count
        }

    def compute_edges(self, corpus):
        """Edge weights of the paper's seven models, computed independently of the SQL."""
        citation_counts = Counter(j for i, j in self.citations if i in corpus)
        edc, citers = defaultdict(float), defaultdict(list)
        for i, j in self.citations:
            if i in corpus and (j in corpus or citation_counts[j] >= 2):
                edc[make_pair(i, j)] += 1 / len(self.get_references(i)) / 2
                citers[make_pair(i, j)].append(i)
        dc = {edge: weight for edge, weight in edc.items() if set(edge) <= corpus}
        neighbor_scores = {i: {j: s for (k, j), s in self.scores.items() if k == i} for i in corpus}
        max_score = max(s for i in corpus for j, s in neighbor_scores[i].items() if j in corpus)

        def get_text_weight(edge):
            known_scores = [
                neighbor_scores[i][j]
                for i, j in (edge, edge[::-1])
                if j in neighbor_scores.get(i, ())
            ]
            imputed_scores = [min(neighbor_scores[i].values()) / 2 for i in citers[edge]]
            return (
                max(known_scores) if known_scores else sum(imputed_scores) / len(imputed_scores)
            ) / max_score

        ra = {
            make_pair(i, j): get_text_weight(make_pair(i, j))
            for i in corpus
            for j in sorted(
                neighbor_scores[i].keys() & corpus, key=lambda j: (-neighbor_scores[i][j], j)
            )[:20]
        }
        models = {"dc": dc, "edc": dict(edc), "ra": ra}
        for model, citation_fraction in CITATION_FRACTIONS.items():
            citation_weights = dc if model == "dc_ra" else dict(edc)
            text_weights = {
                edge: get_text_weight(edge) for edge in citation_weights.keys() | ra.keys()
            }
            text_scale = sum(citation_weights.values()) / sum(text_weights.values())
            models[model] = {
                edge: citation_fraction * citation_weights.get(edge, 0)
                + (1 - citation_fraction) * text_scale * value
                for edge, value in text_weights.items()
            }
        return models


def make_pair(first_id, second_id):
    return min(first_id, second_id), max(first_id, second_id)


def find_pairs_with_common_group(memberships, corpus):
    groups = defaultdict(list)
    for group, paper in sorted(memberships):
        if paper in corpus:
            groups[group].append(paper)
    return {ids for papers in groups.values() for ids in itertools.combinations(papers, 2)}


def make_random_corpus(seed, size=240):
    """Noisy topics of 20 papers, with tied scores, asymmetric neighbors and mutual citations."""
    rng = random.Random(seed)
    papers = list(range(1, size + 1))

    def draw_neighbor(paper):
        if rng.random() < 0.55:
            return (paper - 1) // 20 * 20 + rng.randint(1, 20)
        return rng.randint(1, size + 150)

    citations = {(i, draw_neighbor(i)) for i in papers for _ in range(rng.choice([3, 14, 20, 45]))}
    scores = {
        (i, draw_neighbor(i)): rng.randint(5, 30)
        for i in papers
        for _ in range(70 if i % 25 else 4)  # Loaded scores must cover 90% of the papers.
    }
    return Corpus(
        papers,
        {(i, j) for i, j in citations if i != j},
        {(i, j): score for (i, j), score in scores.items() if i != j},
        {(f"G-{draw_neighbor(i) // 5:05}", i) for i in papers for _ in range(3)},
        {i: f"Author{draw_neighbor(i) // 4}, A; Author{draw_neighbor(i) // 4}, B" for i in papers},
    )
