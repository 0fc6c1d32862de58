import json

from pipeline.stages.sources.loading import load_sources
from tests.readers.files import build_work, fetch_sorted_rows, read_papers, write_file


def test_openalex_abstracts_are_reconstructed_and_references_resolved(tmp_path):
    index = {"the": [0, 2], "<i>bone</i>": [3], "end,": [1]}
    quoted = json.dumps({"IndexLength": 2, "InvertedIndex": {"b": [1], "a": [0]}})
    page = {
        "meta": {},
        "results": [build_work(1, pmid=10, abstract_inverted_index=index, cites=[2, 9])],
    }
    lines = [
        build_work(2, pmid=20, abstract_inverted_index=quoted),
        build_work(3, cites=[1], title="No PMID"),
    ]
    write_file(tmp_path, "page.json", json.dumps(page, indent=1))
    write_file(tmp_path, "part_000", "\n".join(map(json.dumps, lines)))
    write_file(tmp_path, "array.json", [build_work(4, pmid=40, cites=[3])])
    papers = read_papers(tmp_path)
    id_without_pmid = min(papers)
    assert (papers[10]["abstract"], papers[20]["abstract"]) == ("the end, the bone", "a b")
    assert [cited if cited > 0 else "external" for cited in papers[10]["cited"]] == ["external", 20]
    assert (papers[id_without_pmid]["cited"], papers[40]["cited"]) == ([10], [id_without_pmid])


def test_icite_is_read_in_each_of_its_formats(tmp_path):
    older = {"pmid": 1, "authors": "A Ng, B Li", "references": [8], "citation_count": 3}
    newer = {"pmid": 2, "authors": [{"fullName": "Ng, A"}], "citedPmids": [9], "rcr": 1.5}
    write_file(tmp_path, "older.json", {"meta": {}, "data": [older]})
    write_file(tmp_path, "newer.json", {"data": [newer]})
    write_file(tmp_path, "snapshot.csv", 'pmid,authors,cited_by,references\n3,"A Ng, B Li",5,8 9\n')
    names = ("authors", "cited", "citation_count", "relative_citation_ratio")
    assert [[paper[name] for name in names] for paper in read_papers(tmp_path).values()] == [
        [["A Ng", "B Li"], [8], 3, None],
        [["Ng, A"], [9], None, 1.5],
        [["A Ng", "B Li"], [8, 9], None, None],
    ]


def test_elink_scores_exclude_self_links_and_duplicates(warehouse, tmp_path):
    links = "".join(
        f"<Link><Id>{pmid}</Id><Score>{score}</Score></Link>" for pmid, score in [(2, 50), (1, 99)]
    )
    lists = "".join(
        f"<LinkSetDb><LinkName>{name}</LinkName>{links}</LinkSetDb>"
        for name in ("pubmed_pubmed", "pubmed_pubmed_five")
    )
    sets = f"<LinkSet><IdList><Id>1</Id></IdList>{lists}</LinkSet>"
    related = {
        "linkname": "pubmed_pubmed",
        "links": [{"id": "2", "score": 60}, {"id": 7, "score": 5}],
    }
    link_sets = [
        {"dbfrom": "pubmed", "ids": [pmid], "linksetdbs": [related]} for pmid in ("1", "8")
    ]
    write_file(tmp_path, "in/a.xml", f"<eLinkResult>{sets}</eLinkResult>")
    write_file(tmp_path, "in/b.json", {"header": {}, "linksets": link_sets})
    write_file(tmp_path, "in/pmids.txt", "1\n2\n")
    load_sources(warehouse, [tmp_path / "in"])
    assert fetch_sorted_rows(warehouse, "loaded_related_scores") == [(1, 2, 60), (1, 7, 5)]


def test_funder_links_match_papers_by_pmid_or_doi(warehouse, tmp_path):
    project = {"link": [{"rel": "PROJECT", "href": "http://example.org/projects/AB-12"}]}
    awards = [{"id": "0803353", "jrnl": [{"dgtlObjId": "https://doi.org/10.1000/ B"}, {}]}]
    files = {
        "papers.csv": "pmid,doi,title\n1,10.1000/a,One\n2,10.1000/b,Two\n",
        "reporter.json": {"results": [{"coreproject": "R01HL060133", "pmid": 1, "applid": 5}]},
        "exporter.csv": "PMID,PROJECT_NUMBER\n2,R37HL060133\n3,R01CA000001\n",
        "nsf.json": {"response": {"award": awards}},
        "nsf-empty.json": {"response": {"metadata": {"totalCount": 0}}},
        "gtr.json": {"publication": [{"doi": "10.1000/A", "pubMedId": "99", "links": project}]},
        "gtr.csv": "ProjectReference,FundingOrg,Title,DOI,PMID\nEP/T022159/1,EPSRC,Two,,2\n",
    }
    load_sources(
        warehouse, [write_file(tmp_path, name, content) for name, content in files.items()]
    )
    assert fetch_sorted_rows(
        warehouse, "grant_links NATURAL JOIN grants", "grant_id, doc_id, funder"
    ) == [
        ("NIH:HL060133", 1, "NIH"),
        ("NIH:HL060133", 2, "NIH"),
        ("NSF:0803353", 2, "NSF"),
        ("UKRI:AB12", 1, "UKRI"),
        ("UKRI:EPT0221591", 2, "UKRI"),
    ]
