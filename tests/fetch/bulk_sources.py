"""Publish small bulk sources on the fake server."""

import gzip

from tests.fetch.fake_server import Response, build_article_set, build_zip, compute_md5

PROJECT_ID = "AAAAAAAA-0000-0000-0000-000000000001"
MISSING_PROJECT_ID = "AAAAAAAA-0000-0000-0000-000000000002"


def publish_pubmed(server, remote_directory, pmids_by_file_number):
    pmids_by_name = {
        f"pubmed27n{number:04}.xml.gz": pmids for number, pmids in pmids_by_file_number.items()
    }
    links = "".join(f'<a href="{name}">{name}</a> <a href="{name}.md5">' for name in pmids_by_name)
    server.files[f"pubmed_files/{remote_directory}/"] = links.encode()
    for name, pmids in pmids_by_name.items():
        content = gzip.compress(build_article_set(pmids).encode())
        server.files[f"pubmed_files/{remote_directory}/{name}"] = content
        server.files[f"pubmed_files/{remote_directory}/{name}.md5"] = (
            f"MD5({name})= {compute_md5(content)}\n"
        )


def publish_citations(server, snapshot_id, file_name):
    """Publish a snapshot with a later date than all previous ones."""
    content = build_zip("open_citation_collection.csv", "citing,referenced\n12,11\n13,11\n98,99\n")
    listing = server.files.setdefault("figshare/collections/4586573/articles", [])
    listing.append({"id": snapshot_id, "published_date": f"2026-0{len(listing) + 1}-03T10:00:00Z"})
    server.files[f"snapshots/{snapshot_id}"] = content
    server.files[f"figshare/articles/{snapshot_id}/files"] = [
        {"name": "icite_metadata.tar.gz"},
        {
            "name": file_name,
            "size": len(content),
            "download_url": f"{server.url}/snapshots/{snapshot_id}",
            "supplied_md5": compute_md5(content),
        },
    ]


def publish_link_tables(server, years):
    server.files["exporter/allFilesInfo"] = [
        {"fy": year, "doc_type_code": "EXPPUBLNK", "doc_key_id": year} for year in years
    ]
    for year in years:
        table = f"PMID,PROJECT_NUMBER\n11,R01CA00{year}\n"
        server.files[f"{year}"] = build_zip(f"RePORTER_PUBLNK_C_FY{year}.csv", table)
    server.routes["exporter/DownloadFromDocService"] = lambda request: Response(
        status=302, headers={"Location": f"{server.url}/{request['KeyId']}"}
    )


def publish_ukri(server):
    """Publish three publications on two pages. Requests for either project return the first."""

    def build_publication(publication_id, project_id, **fields):
        link = {"rel": "PROJECT", "href": f"{server.url}/elsewhere/projects/{project_id}"}
        defaults = {"doi": None, "pubMedId": None}
        return {"id": publication_id, "links": {"link": [link]}, **defaults, **fields}

    pages = [
        [
            build_publication("a", PROJECT_ID, pubMedId="11"),
            build_publication("c", MISSING_PROJECT_ID, pubMedId="13"),
        ],
        [build_publication("b", PROJECT_ID, doi="http://dx.doi.org/10.1000/p12")],
    ]
    project = {
        "id": PROJECT_ID,
        "leadFunder": "MRC",
        "identifiers": {"identifier": [{"type": "RCUK", "value": "MR/T000001/1"}]},
    }
    server.routes["ukri/outcomes/publications"] = lambda request: Response(
        {"publication": pages[int(request["p"]) - 1], "totalPages": 2, "totalSize": 3}
        if request.headers["Accept"].endswith("json-v7")
        else "<publications/>"
    )
    server.files["ukri/projects"] = {"project": [project], "totalPages": 1, "totalSize": 1}
    for project_id in (PROJECT_ID, MISSING_PROJECT_ID):
        server.files[f"ukri/projects/{project_id}"] = project
