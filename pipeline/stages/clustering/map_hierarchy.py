"""The Python step that clusters the topic map, level by level."""

from concurrent.futures import Executor
from dataclasses import replace

from ...engine.job import Job
from .blocks import count_blocks, get_edge_limit
from .ensemble_task import EnsembleTask
from .graphs import Graph, drop_cluster_graph, load_graph, measure_graph
from .hierarchy import LEVELS
from .merging import merge_small_clusters
from .requests import Request, create_paper_graph, fetch_requests
from .resolution_search import Target, cluster_to_target
from .tasks import WORKER_BYTES_PER_EDGE, Task, contract_lower_level, create_task, select_executor

QUERIES = "clustering/queries/map"
_SPLIT_PARTITION = "dominant themes"


def cluster_map(job: Job) -> None:
    """Fill map_node_clusters and map_resolutions."""
    requests = [request for level in LEVELS for request in fetch_requests(job, level, is_main=True)]
    if not requests:
        return
    warehouse = job.warehouse
    edge_count, block_pairs = requests[0].pair_count, warehouse.settings["block_pairs"]
    if edge_count > block_pairs:
        edge_count = get_edge_limit(block_pairs)
    worker_count = warehouse.resources.count_workers(WORKER_BYTES_PER_EDGE * edge_count)
    with job.open_process_pool(worker_count) as pool:
        for request in requests:
            job.show_progress(request.label)
            _cluster_level(job, pool, request)
        if len(requests) == len(LEVELS) and _SPLIT_PARTITION not in job.completed_partitions:
            split_dominant_themes(job, pool, requests[1])
            job.commit_partition(_SPLIT_PARTITION)


def _cluster_level(job: Job, pool: Executor, request: Request) -> None:
    warehouse = job.warehouse
    plan = warehouse.fetch_row(f"{QUERIES}/run_plan")
    graph = create_paper_graph(job, request)
    size = measure_graph(warehouse, graph, request.pair_count)
    is_blockwise = count_blocks(size, request.target, warehouse.settings["block_pairs"]) > 1
    if request.level == 1 and is_blockwise and not plan["is_classification"]:
        # The other seeds only measure stability: an ensemble would need the whole graph in memory.
        for run in (request, *fetch_requests(job, request.level, is_main=False)):
            if run.partition not in job.completed_partitions:
                _run_task(create_task(job, pool, run))
    elif request.partition in job.completed_partitions:
        return
    elif request.level > 1:
        graph = contract_lower_level(job, request, graph)
        normalized_graph = _normalize_graph(job, graph)
        _run_task(EnsembleTask(job, pool, request, graph, normalized_graph, plan["seed_count"]))
    elif plan["is_classification"]:
        warehouse.append_query(job.step.name, f"{QUERIES}/class_assignments")
        job.commit_partition(request.partition)
    else:
        seed_count, is_small = plan["seed_count"], plan["is_small"]
        _run_task(
            EnsembleTask(job, pool, request, graph, graph, seed_count, merges_indistinct=is_small)
        )


def _run_task(task: Task) -> None:
    task.store_clustering(task.get_clustering())
    task.job.commit_partition(task.request.partition)


def _normalize_graph(job: Job, graph: Graph) -> Graph:
    job.warehouse.create_relation(
        "TEMP TABLE",
        f"{QUERIES}/normalized_edges",
        nodes_table=graph.nodes_table,
        edges_table=graph.edges_table,
    )
    return replace(graph, edges_table="normalized_edges")


def split_dominant_themes(job: Job, pool: Executor, theme_request: Request) -> None:
    """Divide each level-2 cluster that is nearly all of its level-3 cluster."""
    warehouse = job.warehouse
    themes = warehouse.fetch_rows(f"{QUERIES}/dominant_themes")
    if not themes:
        return
    topic_graph = contract_lower_level(job, theme_request, create_paper_graph(job, theme_request))
    normalized_graph = _normalize_graph(job, topic_graph)
    graph = Graph("theme_nodes", "theme_edges")
    options = theme_request.get_leiden_options(warehouse)
    for theme in themes:
        for table in (graph.nodes_table, graph.edges_table):
            warehouse.create_relation(
                "TEMP TABLE",
                f"{QUERIES}/{table}",
                nodes_table=normalized_graph.nodes_table,
                edges_table=normalized_graph.edges_table,
                theme_id=theme["theme_id"],
            )
        loaded_graph = load_graph(warehouse, graph)
        target = Target("granularity", theme["target_granularity"])
        executor = select_executor(pool, loaded_graph.arrays)
        search = executor.submit(cluster_to_target, loaded_graph.arrays, target, options)
        assignments = merge_small_clusters(
            warehouse,
            graph,
            loaded_graph.to_assignments(search.result().assignments),
            theme_request.min_size,
        )
        warehouse.create_relation(
            "TEMP TABLE", f"{QUERIES}/split_theme_rows", assignments=assignments, **theme
        )
        warehouse.execute_file(f"{QUERIES}/delete_theme", **theme)
        warehouse.db.execute(f"INSERT INTO {job.step.name} BY NAME FROM split_theme_rows")
    drop_cluster_graph(warehouse, topic_graph)
