"""Give each topic the stable key of the matching previous topic, or a new key."""

from ...engine.job import Job

QUERIES = "topics/queries/history"


def assign_topic_keys(job: Job) -> None:
    """The step reads the history that it writes: `mark_changed` would leave it always stale."""
    warehouse = job.warehouse
    version = warehouse.fetch_row(f"{QUERIES}/current_version")
    if version["is_new"]:
        warehouse.append_query("topic_history", f"{QUERIES}/matched_topics", **version)
    warehouse.append_query("topic_keys", f"{QUERIES}/current_keys", **version)
    if version["is_new"]:
        warehouse.create_relation("TEMP TABLE", f"{QUERIES}/obsolete_keys")
        warehouse.execute_file(f"{QUERIES}/delete_key_members")
        warehouse.append_query("topic_key_members", f"{QUERIES}/current_members")
