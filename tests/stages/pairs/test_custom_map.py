"""A custom edge list or classification as the topic map's model."""

import pipeline as topicatlas
from tests.support import run_query

PAPERS_BY_TOPIC = """
    SELECT list(doc_id ORDER BY doc_id) FROM document_topics
    WHERE topic_id IS NOT NULL GROUP BY topic_id ORDER BY 1
"""


def test_custom_files_determine_the_topics(subject_warehouse_copy, tmp_path):
    """Both files put the subjects 1 and 2 together, which no built-in model does."""
    groups = [[*range(100, 130), *range(200, 230)], list(range(300, 330))]
    classes, edges = tmp_path / "classes.csv", tmp_path / "edges.csv"
    class_lines = [f"{pmid},class {group[0]}" for group in (*groups, [400]) for pmid in group]
    classes.write_text("\n".join(["pmid,cluster", *class_lines, "999,not loaded"]))
    edge_lines = [f"{i},{j},1e-15" for group in groups for i in group for j in group if i < j]
    edges.write_text("\n".join(["source,target,weight", *edge_lines, "400,401,0"]))
    models = [{"name": "units", "clusters": str(classes)}, {"name": "links", "edges": str(edges)}]

    for model, expected_groups in {"units": [*groups, [400]], "links": groups}.items():
        settings = {"models": models, "map_model": model, "topics": 2, "study": False}
        handle = topicatlas.run_all(warehouse=subject_warehouse_copy, settings=settings)
        topics = run_query(subject_warehouse_copy, PAPERS_BY_TOPIC)
        assert [doc_ids for (doc_ids,) in topics] == expected_groups
        assert run_query(
            subject_warehouse_copy, "SELECT DISTINCT reason FROM document_topics WHERE doc_id > 400"
        ) == [(f"no class or edge in the file of the model {model}",)]
        [assignment] = handle.assign_topics(texts=["Honey bees, hives and pollen"]).to_pylist()
        assert [(assignment["topic_id"],)] == run_query(
            subject_warehouse_copy, "SELECT topic_id FROM document_topics WHERE doc_id = 300"
        )
        assert "bee" in assignment["label"].lower()
        [page_path] = tmp_path.rglob("topics.html")
        assert f"<code>{model}</code>" in page_path.read_text(encoding="utf-8")
